//! The moves that keep a proved result, and the shortest way to name them.

use super::regions::has_regions;
use crate::{Cell, Game, Goal, Placement};

/// Moves that are equally good.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Choice {
    /// One move, with every other proved worse.
    Only { cell: Cell },
    /// Every move but the one that was played.
    AnyOther,
    /// Every empty corner.
    AnyCorner,
    /// Every empty cell of the edge, without the corners.
    AnyEdge,
    /// `best` or any of `others`. There may be more.
    Listed { best: Cell, others: Vec<Cell> },
}

/// The moves that are proved to keep a result.
pub(super) struct GoodMoves {
    /// The best first. There is at least one.
    pub(super) cells: Vec<Cell>,
    /// Whether every other move is proved worse.
    pub(super) is_complete: bool,
}

impl GoodMoves {
    /// Fewer moves than this are listed, even if they are all of one kind.
    const SMALLEST_GROUP: usize = 3;

    pub(super) fn is_single(&self) -> bool {
        self.is_complete && self.cells.len() == 1
    }

    /// These moves as alternatives to a mistake that was made in `game`.
    pub(super) fn choice(&self, game: &Game) -> Choice {
        let best = self.cells[0];
        if self.is_single() {
            return Choice::Only { cell: best };
        }
        self.group(game).unwrap_or_else(|| Choice::Listed {
            best,
            others: self.cells[1..].to_vec(),
        })
    }

    fn group(&self, game: &Game) -> Option<Choice> {
        if self.cells.len() < Self::SMALLEST_GROUP {
            return None;
        }
        if self.cells.len() + 1 == game.legal_moves().count() {
            return Some(Choice::AnyOther);
        }
        let group = region(game, self.cells[0])?;
        let is_member = |&cell: &Cell| region(game, cell).as_ref() == Some(&group);
        let is_whole = game.legal_moves().filter(is_member).count() == self.cells.len();
        (is_whole && self.cells.iter().all(is_member)).then_some(group)
    }
}

/// The group that a cell belongs to. Players who choose a column or a number, or who play within
/// small boards, see no such groups.
fn region(game: &Game, cell: Cell) -> Option<Choice> {
    let (rules, grid) = (game.rules(), game.rules().grid());
    if rules.placement() == Placement::Gravity || rules.goal() == Goal::Fifteen || has_regions(game)
    {
        return None;
    }
    let (col, row) = grid.locate(cell);
    let is_outer = |at: usize, count: usize| at == 0 || at + 1 == count;
    match (is_outer(col, grid.cols()), is_outer(row, grid.rows())) {
        (true, true) => Some(Choice::AnyCorner),
        (false, false) => None,
        _ => Some(Choice::AnyEdge),
    }
}
