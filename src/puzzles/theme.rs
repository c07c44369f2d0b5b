//! Names the idea behind a forced win.

use crate::engine::internals::{Engines, Shape};
use crate::review::regions::{has_free_move, has_regions};
use crate::review::tactics::winning_cells;
use crate::{Cell, Game};

/// How a forced win works. The order is that of the files of puzzles, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Theme {
    /// One move ends the game.
    WinInOne,
    /// It ends with two threats at once.
    Fork,
    /// It ends with a threat whose block opens a win in the cell above.
    StackedThreats,
    /// It ends with no threat to block, and no safe move.
    Zugzwang,
    /// An open three becomes an open four.
    OpenThree,
    /// One stone makes two fours.
    DoubleFour,
    /// One stone makes a four and an open three.
    FourThree,
    /// One stone makes two open threes.
    DoubleThree,
    /// Every move makes a four: VCF.
    ContinuousFours,
    /// It starts with a three or a four, and not every move is a four.
    ContinuousThreats,
    /// It starts with a stone that makes neither a four nor an open three.
    QuietMove,
    /// In Renju, Black's only block is forbidden.
    ForcedFoul,
    /// In Ultimate, the opponent has to give a free move.
    FreeMove,
    /// In Ultimate, the opponent is allowed to win a small board.
    Sacrifice,
    /// In Ultimate, the opponent has to send the winner to the board that decides the game.
    Sending,
}

/// One of the winner's moves.
struct Attack {
    shape: Option<Shape>,
    /// The cells where the winner could then win at once.
    threats: usize,
    /// Whether the loser may not play on one of those cells.
    forces_foul: bool,
    /// Whether the loser has won a region since the start.
    follows_sacrifice: bool,
}

impl Theme {
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) const ALL: [Self; 15] = [
        Self::WinInOne,
        Self::Fork,
        Self::StackedThreats,
        Self::Zugzwang,
        Self::OpenThree,
        Self::DoubleFour,
        Self::FourThree,
        Self::DoubleThree,
        Self::ContinuousFours,
        Self::ContinuousThreats,
        Self::QuietMove,
        Self::ForcedFoul,
        Self::FreeMove,
        Self::Sacrifice,
        Self::Sending,
    ];

    /// The theme of a `line` that the player to move wins with its last move.
    pub(super) fn of(engines: &mut Engines, start: &Game, line: &[Cell]) -> Self {
        let (mut game, winner, loser) = (start.clone(), start.turn(), start.next_turn());
        let mut attacks = Vec::new();
        for &[cell, reply] in line.as_chunks().0 {
            let shape = engines.describe(&game, cell);
            game.play(cell).expect("the line is legal");
            let threats = winning_cells(&game, winner);
            attacks.push(Attack {
                shape,
                forces_foul: matches!(threats[..], [block] if game.foul(block).is_some()),
                threats: threats.len(),
                follows_sacrifice: game.regions_held(loser) > start.regions_held(loser),
            });
            game.play(reply).expect("the line is legal");
        }
        match attacks.last() {
            None => Self::WinInOne,
            Some(last) if last.follows_sacrifice => Self::Sacrifice,
            Some(_) if has_free_move(&game) => Self::FreeMove,
            Some(_) if has_regions(&game) => Self::Sending,
            Some(last) if last.forces_foul => Self::ForcedFoul,
            Some(_) if game.rules().is_five_in_a_row() => Self::of_five_in_a_row(&attacks),
            Some(Attack { threats: 0, .. }) => Self::Zugzwang,
            Some(Attack { threats: 1, .. }) => Self::StackedThreats,
            Some(_) => Self::Fork,
        }
    }

    fn of_five_in_a_row(attacks: &[Attack]) -> Self {
        let are_fours = attacks.iter().all(|attack| attack.threats > 0);
        match (attacks.len(), attacks[0].shape) {
            (1, Some(Shape::OpenFour)) => Self::OpenThree,
            (1, Some(Shape::DoubleFour)) => Self::DoubleFour,
            (1, _) => Self::Fork,
            (2, Some(Shape::FourThree)) => Self::FourThree,
            (_, Some(Shape::DoubleThree)) => Self::DoubleThree,
            _ if are_fours => Self::ContinuousFours,
            (_, Some(Shape::OpenThree)) => Self::ContinuousThreats,
            _ if attacks[0].threats > 0 => Self::ContinuousThreats,
            _ => Self::QuietMove,
        }
    }
}
