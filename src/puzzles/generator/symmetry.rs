//! Tells when two positions are the same puzzle.

use crate::{Cell, Game, Placement};

/// The pieces of a position and its legal moves, in a form that its mirror images and rotations share.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct PositionKey(Vec<(usize, usize, Content)>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Content {
    Own,
    Opponents,
    Playable,
}

impl PositionKey {
    /// In five in a row, the same stones further along the board have the same key too.
    pub(super) fn of(game: &Game) -> Self {
        let (grid, is_movable) = (game.rules().grid(), game.rules().is_five_in_a_row());
        let content = |mark| match mark == game.turn() {
            true => Content::Own,
            false => Content::Opponents,
        };
        let pieces = game.pieces().map(|(cell, mark)| (cell, content(mark)));
        // In Ultimate, like boards differ by where the player was sent.
        let playable =
            (game.legal_moves().filter(|_| !is_movable)).map(|cell| (cell, Content::Playable));
        let cells: Vec<(Cell, Content)> = pieces.chain(playable).collect();

        let image = |symmetry: u8| {
            let place = |&(cell, content): &(Cell, Content)| {
                let (col, row) = grid.locate(cell);
                let col = if symmetry & 1 == 0 {
                    col
                } else {
                    grid.cols() - 1 - col
                };
                let row = if symmetry & 2 == 0 {
                    row
                } else {
                    grid.rows() - 1 - row
                };
                if symmetry & 4 == 0 {
                    (col, row, content)
                } else {
                    (row, col, content)
                }
            };
            let mut image: Vec<_> = cells.iter().map(place).collect();
            if is_movable {
                let left = image.iter().map(|&(col, ..)| col).min().unwrap_or(0);
                let top = image.iter().map(|&(_, row, _)| row).min().unwrap_or(0);
                image
                    .iter_mut()
                    .for_each(|(col, row, _)| (*col, *row) = (*col - left, *row - top));
            }
            image.sort_unstable();
            image
        };
        let symmetries = match game.rules().placement() {
            Placement::Gravity => 2,
            Placement::Free => 8,
        };
        Self((0..symmetries).map(image).min().unwrap_or_default())
    }
}
