//! k in a row on any board: step out from the last move, both ways along each direction.

use std::ops::RangeInclusive;

use super::{Outcome, WinningStrategy};
use crate::board::{Board, Cell, Direction, Mark};

#[derive(Clone)]
pub(super) struct OutwardScan {
    winning_lengths: RangeInclusive<usize>,
}

impl OutwardScan {
    pub(super) fn new(winning_lengths: RangeInclusive<usize>) -> Self {
        Self { winning_lengths }
    }
}

impl WinningStrategy for OutwardScan {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let runs = Direction::ALL
            .into_iter()
            .filter(|&direction| {
                let (behind, ahead) = board.reach(cell, direction, mark);
                self.winning_lengths.contains(&(behind + 1 + ahead))
            })
            .map(|direction| board.run_through(cell, direction, mark));
        Outcome::by_runs(mark, runs.collect())
    }

    fn is_positional(&self) -> bool {
        true
    }
}
