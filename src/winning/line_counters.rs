//! A full line on n x n: count each player's marks in every row, column and diagonal.

use super::{Outcome, WinningStrategy};
use crate::board::{Board, Cell, Direction, Mark};

#[derive(Clone)]
pub(super) struct LineCounters {
    side: usize,
    /// For the rows, then the columns, then the two diagonals: a count for each mark.
    counts: Vec<[u8; Mark::ALL.len()]>,
}

impl LineCounters {
    pub(super) fn new(side: usize) -> Self {
        let counts = vec![Default::default(); 2 * side + 2];
        Self { side, counts }
    }
}

/// The full lines through a cell, each with its place among the counts.
fn lines_through(board: &Board, cell: Cell) -> impl Iterator<Item = (Direction, usize)> {
    let side = board.grid().cols();
    let (col, row) = board.grid().locate(cell);
    [
        Some((Direction::Across, row)),
        Some((Direction::Down, side + col)),
        (col == row).then_some((Direction::Falling, 2 * side)),
        (col + row == side - 1).then_some((Direction::Rising, 2 * side + 1)),
    ]
    .into_iter()
    .flatten()
}

impl WinningStrategy for LineCounters {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let mut runs = Vec::new();
        for (direction, line) in lines_through(board, cell) {
            let count = &mut self.counts[line][mark.index()];
            *count += 1;
            if usize::from(*count) == self.side {
                runs.push(board.run_through(cell, direction, mark));
            }
        }
        Outcome::by_runs(mark, runs)
    }

    fn removed(&mut self, board: &Board, cell: Cell, mark: Mark) {
        for (_, line) in lines_through(board, cell) {
            self.counts[line][mark.index()] -= 1;
        }
    }

    fn is_positional(&self) -> bool {
        true
    }
}
