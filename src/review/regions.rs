//! What a move does in a game that is played in regions, as Ultimate is in its small boards. There a
//! move also decides where the opponent may answer.

use super::Effect;
use super::tactics::{after, supposing};
use crate::{Cell, Game, Mark};

/// What was wrong with a mistake, on the face of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Slip {
    /// It sent the opponent to a region that they could win.
    SentToWin,
    /// It let the opponent play in any region.
    FreeMove,
    /// It passed over a region that the player could win.
    MissedRegion,
}

impl Slip {
    /// The first slip that `played` makes and `better` doesn't.
    pub(super) fn of(game: &Game, played: Cell, better: Cell) -> Option<Self> {
        let slips = |cell| {
            let next = after(game, cell).filter(has_regions)?;
            let is_free = has_free_move(&next);
            Some([
                !is_free && can_capture(&next),
                is_free,
                !captures(game, game.turn(), cell),
            ])
        };
        let (made, avoided) = (slips(played)?, slips(better)?);
        let place = (0..made.len()).find(|&place| made[place] && !avoided[place])?;
        Some([Self::SentToWin, Self::FreeMove, Self::MissedRegion][place])
    }
}

pub(crate) fn has_regions(game: &Game) -> bool {
    !game.regions().is_empty()
}

/// What a legal move does in its region, or else where it sends the opponent.
pub(super) fn effect(game: &Game, cell: Cell) -> Option<Effect> {
    let next = after(game, cell)?;
    if captures(game, game.turn(), cell) {
        Some(Effect::WinsRegion)
    } else if captures(game, game.next_turn(), cell) {
        Some(Effect::BlocksRegion)
    } else {
        (!has_free_move(&next) && !can_capture(&next)).then_some(Effect::SendsSafely)
    }
}

/// Whether `mark` would win an open region with a piece on one of its empty cells.
pub(super) fn captures(game: &Game, mark: Mark, cell: Cell) -> bool {
    supposing(&mut game.clone(), mark, cell, |next| {
        next.regions_held(mark)
    }) > game.regions_held(mark)
}

fn can_capture(game: &Game) -> bool {
    game.legal_moves()
        .any(|cell| captures(game, game.turn(), cell))
}

/// Whether the player to move has a choice of regions.
pub(crate) fn has_free_move(game: &Game) -> bool {
    let mut regions = game.regions();
    regions.retain(|region| region.cells.iter().any(|&cell| game.landing(cell).is_ok()));
    regions.len() > 1
}
