//! Tic-tac-toe: look at each of the eight ways to win.

use super::{Outcome, WinningStrategy};
use crate::board::{Board, Cell, Mark, Run};

pub(crate) const PATTERNS: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [6, 4, 2],
];

#[derive(Clone)]
pub(super) struct PatternTable;

impl WinningStrategy for PatternTable {
    fn placed(&mut self, board: &Board, _cell: Cell, mark: Mark) -> Option<Outcome> {
        let runs = PATTERNS
            .iter()
            .map(|pattern| pattern.map(Cell::new))
            .filter(|cells| cells.iter().all(|&cell| board.get(cell) == Some(mark)))
            .map(|cells| Run {
                mark,
                cells: cells.to_vec(),
            });
        Outcome::by_runs(mark, runs.collect())
    }

    fn is_positional(&self) -> bool {
        true
    }
}
