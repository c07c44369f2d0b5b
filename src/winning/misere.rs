//! Misère, for two players: the move that would win under another strategy loses.

use super::{Outcome, WinningStrategy};
use crate::board::{Board, Cell, Mark};

#[derive(Clone)]
pub(super) struct Misere(pub(super) Box<dyn WinningStrategy>);

impl WinningStrategy for Misere {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let mut outcome = self.0.placed(board, cell, mark)?;
        if let Outcome::Won { winner, .. } = &mut outcome {
            *winner = if *winner == Mark::X { Mark::O } else { Mark::X };
        }
        Some(outcome)
    }

    fn removed(&mut self, board: &Board, cell: Cell, mark: Mark) {
        self.0.removed(board, cell, mark);
    }

    fn is_positional(&self) -> bool {
        self.0.is_positional()
    }
}
