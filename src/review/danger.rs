//! What to draw on the board, so that a mistake is seen before it is told.

use super::tactics::after;
use super::threats::{Threat, ThreatKind, is_five_in_a_row, threats_of};
use crate::{Cell, Direction, Game, Mark};

/// Threats, and the move that makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Danger {
    /// The next move, which makes the threats or scores them. There is none if they stand already.
    pub reply: Option<Cell>,
    /// They include `reply` among their stones, or in a points game as their cell.
    pub threats: Vec<Threat>,
}

impl Danger {
    /// The threats of one kind that `mark` can complete at once, if there are any.
    pub(super) fn standing(game: &Game, mark: Mark, kind: ThreatKind) -> Option<Self> {
        let mut threats = threats_of(game, mark);
        for threat in &mut threats {
            threat.cells = threat.playable().collect();
            threat.unplayable.clear();
        }
        threats.retain(|threat| threat.kind == kind && !threat.cells.is_empty());
        let reply = None;
        (!threats.is_empty()).then_some(Self { reply, threats })
    }

    /// What the player to move does by playing `cell`.
    pub(super) fn of_move(game: &Game, cell: Cell) -> Option<Self> {
        let (mark, next) = (game.turn(), after(game, cell)?);
        let mut threats = threats_of(game, mark);
        let gains = [ThreatKind::Score, ThreatKind::Region];
        threats.retain(|threat| gains.contains(&threat.kind) && threat.cells == [cell]);
        if threats.is_empty() {
            if next.winner() == Some(mark) {
                return Self::standing(game, mark, ThreatKind::Win);
            }
            threats = made_by(&next, mark, cell);
        }
        let reply = Some(cell);
        Some(Self { reply, threats })
    }

    /// Every cell of it that a move could take.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.threats.iter().flat_map(Threat::playable);
        self.reply.into_iter().chain(cells)
    }
}

/// The threats that matter once `mark` has played `cell`, which gave `game`.
fn made_by(game: &Game, mark: Mark, cell: Cell) -> Vec<Threat> {
    // Under misère rules, the danger is the cells that the other player must avoid.
    let mut threats = threats_of(game, game.turn());
    threats.retain(|threat| threat.kind == ThreatKind::Lose);

    let own = threats_of(game, mark);
    let wins = own.iter().filter(|threat| threat.kind == ThreatKind::Win);
    let urgent: Vec<_> = wins.flat_map(Threat::playable).collect();
    let is_urgent = |&cell: &Cell| {
        let below = game.rules().grid().step(cell, Direction::Down, 1);
        urgent.contains(&cell) || below.is_some_and(|below| urgent.contains(&below))
    };
    let is_new = |threat: &Threat| threat.stones.contains(&cell);
    threats.extend(own.into_iter().filter(|threat| match threat.kind {
        ThreatKind::Win => threat.cells.iter().any(is_urgent) || is_new(threat) && urgent.len() < 2,
        ThreatKind::OpenThree => urgent.len() < 2 && (is_new(threat) || is_five_in_a_row(game)),
        ThreatKind::Score | ThreatKind::Region => is_new(threat),
        ThreatKind::Lose => false,
    }));
    threats
}
