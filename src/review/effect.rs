//! What a hinted move does on the board.

use super::regions::{self, has_regions};
use super::tactics::{after, is_scored, points, winning_cells, wins_at_once};
use crate::engine::internals::{Purpose, Shape};
use crate::{Cell, Game, Mark};

/// What a move does, whatever it is worth. A threat is a cell where the player could then win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Effect {
    /// It takes a cell where `mark` could win, and makes `threats`, which may be 0.
    Blocks { mark: Mark, threats: usize },
    /// It makes one or more `threats`.
    Threatens { threats: usize },
    /// It makes or blocks a `shape` that has a name in this game.
    Shape { shape: Shape },
    /// It scores `points`, on a cell where the next player would score `denied`. One may be 0.
    Scores { points: u16, denied: u16 },
    /// It adds to the player's unfinished lines.
    Builds,
    /// It takes more from the unfinished lines of `mark` than it adds to the player's.
    Hinders { mark: Mark },
    /// No line can be made through it.
    Waits,
    /// It wins its region.
    WinsRegion,
    /// It takes a cell where the opponent would win its region.
    BlocksRegion,
    /// It sends the opponent to one region, which they can't win with their move.
    SendsSafely,
}

impl Effect {
    /// What a move does at once, if anything. `shape` is the engine's name for it.
    pub(super) fn immediate(game: &Game, cell: Cell, shape: Option<Shape>) -> Option<Self> {
        if is_scored(game) {
            let denied = points(game, game.next_turn(), cell);
            let points = points(game, game.turn(), cell);
            return (points + denied > 0).then_some(Self::Scores { points, denied });
        }
        if has_regions(game) {
            return regions::effect(game, cell);
        }
        let threats = winning_cells(&after(game, cell)?, game.turn()).len();
        let is_blocked = |&&mark: &&Mark| mark != game.turn() && wins_at_once(game, mark, cell);
        match (game.rules().marks().iter().find(is_blocked), shape) {
            (Some(&mark), _) => Some(Self::Blocks { mark, threats }),
            (None, Some(shape)) => Some(Self::Shape { shape }),
            (None, None) => (threats > 0).then_some(Self::Threatens { threats }),
        }
    }

    /// What a quiet move does, from the engine's view of the unfinished lines.
    pub(super) fn positional(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Build => Self::Builds,
            Purpose::Hinder(mark) => Self::Hinders { mark },
            Purpose::Wait => Self::Waits,
        }
    }
}
