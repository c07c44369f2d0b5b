//! Where a piece lands.

use super::{Board, Cell, Direction};

/// How a chosen cell becomes the cell that is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placement {
    /// A piece stays where it is put.
    Free,
    /// A piece falls to the lowest empty cell of its column.
    Gravity,
}

impl Placement {
    /// Where a piece aimed at a cell of the board lands, if there is room.
    pub(crate) fn landing(self, board: &Board, aim: Cell) -> Option<Cell> {
        let is_empty = |cell: &Cell| board.get(*cell).is_none();
        match self {
            Self::Free => Some(aim).filter(is_empty),
            Self::Gravity => {
                let grid = board.grid();
                let (col, _) = grid.locate(aim);
                (0..grid.rows())
                    .rev()
                    .filter_map(|row| grid.cell(col, row))
                    .find(is_empty)
            }
        }
    }

    /// Whether a piece on this cell stays there.
    pub(crate) fn supports(self, board: &Board, cell: Cell) -> bool {
        match self {
            Self::Free => true,
            Self::Gravity => (board.grid().step(cell, Direction::Down, 1))
                .is_none_or(|below| board.get(below).is_some()),
        }
    }

    /// Every cell where a piece can land, once each.
    pub(crate) fn landings(self, board: &Board) -> impl Iterator<Item = Cell> {
        let aims = match self {
            Self::Free => board.grid().area(),
            Self::Gravity => board.grid().cols(),
        };
        (0..aims).filter_map(move |aim| self.landing(board, Cell::new(aim)))
    }
}
