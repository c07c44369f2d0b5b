//! Fifteen: three held numbers that add to 15.

use super::{Outcome, WinningStrategy};
use crate::board::{Board, Cell, Mark, Run};
use crate::rules::MAGIC_SQUARE;

const TARGET: u8 = 15;

#[derive(Clone, Default)]
pub(super) struct MagicSquare {
    /// For each mark, bit n is set while it holds the number n.
    held: [u16; Mark::ALL.len()],
}

impl WinningStrategy for MagicSquare {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let taken = MAGIC_SQUARE[cell.index()];
        let before = self.held[mark.index()];
        self.held[mark.index()] |= 1 << taken;

        let rest = TARGET - taken;
        let runs = (1..rest.div_ceil(2))
            .map(|low| [low, rest - low, taken])
            .filter(|&[low, high, _]| before >> low & before >> high & 1 == 1)
            .map(|numbers| {
                // Three numbers that add to 15 are a line of the square.
                let on_line = |cell: &Cell| numbers.contains(&MAGIC_SQUARE[cell.index()]);
                let cells = board.grid().cells().filter(on_line).collect();
                Run { mark, cells }
            });
        Outcome::by_runs(mark, runs.collect())
    }

    fn removed(&mut self, _board: &Board, cell: Cell, mark: Mark) {
        self.held[mark.index()] &= !(1 << MAGIC_SQUARE[cell.index()]);
    }

    fn is_positional(&self) -> bool {
        true
    }
}
