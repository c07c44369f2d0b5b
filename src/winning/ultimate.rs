//! Ultimate tic-tac-toe: nine small boards in one. A move's place in its small board sends the
//! opponent to the small board in that place, and three won boards in a row win.

pub(crate) use super::pattern_table::PATTERNS;
use super::{Outcome, Region, WinningStrategy};
use crate::board::{Board, Cell, Mark, Run};
use crate::rules::Refusal;

#[derive(Clone)]
pub(super) struct Ultimate;

/// The cell at a place in a small board. Both count from 0, in reading order.
pub(crate) const fn cell_at(small: usize, place: usize) -> Cell {
    Cell::new(small / 3 * 27 + small % 3 * 3 + place / 3 * 9 + place % 3)
}

/// A cell's small board, and its place there.
pub(crate) const fn locate(cell: Cell) -> (usize, usize) {
    let (col, row) = (cell.index() % 9, cell.index() / 9);
    (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3)
}

impl WinningStrategy for Ultimate {
    fn placed(&mut self, board: &Board, _: Cell, mark: Mark) -> Option<Outcome> {
        // A small board may be in two winning lines, and has one run all the same.
        let mut in_lines = 0;
        for line in PATTERNS {
            if line.iter().all(|&small| holder(board, small) == Some(mark)) {
                in_lines |= 1 << line[0] | 1 << line[1] | 1 << line[2];
            }
        }
        let mut runs = Vec::new();
        for small in 0..9 {
            if in_lines >> small & 1 == 1
                && let Some(run) = run_in(board, small, mark)
            {
                runs.push(run);
            }
        }
        let has_moves = (0..9).any(|small| is_open(board, small));
        Outcome::by_runs(mark, runs).or((!has_moves).then_some(Outcome::Draw))
    }

    fn refusal(&self, board: &Board, last: Option<Cell>, cell: Cell, _: Mark) -> Option<Refusal> {
        let (small, _) = locate(cell);
        let sent_to = last.map_or(small, |last| locate(last).1);
        let is_allowed = (sent_to == small || !is_open(board, sent_to)) && is_open(board, small);
        (!is_allowed).then_some(Refusal::WrongBoard)
    }

    fn regions(&self, board: &Board) -> Vec<Region> {
        let region = |small| Region {
            cells: (0..9).map(|place| cell_at(small, place)).collect(),
            holder: holder(board, small),
            is_open: is_open(board, small),
        };
        (0..9).map(region).collect()
    }
}

fn line_in(board: &Board, small: usize, mark: Mark) -> Option<[usize; 3]> {
    let is_held = |&place: &usize| board.get(cell_at(small, place)) == Some(mark);
    PATTERNS.into_iter().find(|line| line.iter().all(is_held))
}

fn run_in(board: &Board, small: usize, mark: Mark) -> Option<Run> {
    let cells = line_in(board, small, mark)?.map(|place| cell_at(small, place));
    let cells = cells.to_vec();
    Some(Run { mark, cells })
}

/// A set-up can give both players a line in one small board, which is then nobody's.
fn holder(board: &Board, small: usize) -> Option<Mark> {
    match [Mark::X, Mark::O].map(|mark| line_in(board, small, mark)) {
        [Some(_), None] => Some(Mark::X),
        [None, Some(_)] => Some(Mark::O),
        _ => None,
    }
}

fn is_open(board: &Board, small: usize) -> bool {
    (0..9).any(|place| board.get(cell_at(small, place)).is_none())
        && line_in(board, small, Mark::X).is_none()
        && line_in(board, small, Mark::O).is_none()
}
