//! Renju: White wins with five or more. Black needs exactly five, and some points are forbidden to
//! Black. This is the rule as it reads; the Gomoku engine has a fast twin.

use super::outward_scan::OutwardScan;
use super::{Foul, FoulKind, Outcome, WinningStrategy};
use crate::board::{Board, Cell, Direction, Mark};
use crate::rules::Refusal;

const BLACK: Mark = Mark::X;

#[derive(Clone)]
pub(super) struct Renju;

impl WinningStrategy for Renju {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let longest = if mark == BLACK { 5 } else { usize::MAX };
        OutwardScan::new(5..=longest).placed(board, cell, mark)
    }

    fn refusal(&self, board: &Board, _: Option<Cell>, cell: Cell, mark: Mark) -> Option<Refusal> {
        self.foul(board, cell, mark).map(|_| Refusal::Forbidden)
    }

    fn foul(&self, board: &Board, cell: Cell, mark: Mark) -> Option<Foul> {
        (mark == BLACK).then(|| foul(board, cell))?
    }

    fn allows_passing(&self) -> bool {
        true
    }
}

/// What forbids a black stone on an empty point.
fn foul(board: &Board, cell: Cell) -> Option<Foul> {
    if makes_five(board, cell) {
        return None;
    }
    let board = &with_stone(board, cell);
    let (mut overlines, mut fours, mut threes) = (Vec::new(), Vec::new(), Vec::new());
    for direction in Direction::ALL {
        // The line through `cell` as far as one more stone on `end` would join it up.
        let line = |end| {
            let run = with_stone(board, end).run_through(cell, direction, BLACK);
            run.cells
        };
        let length = length(board, cell, direction);
        if length > 5 {
            overlines.push(line(cell));
        }
        for end in ends(board, cell, direction) {
            let joined = self::length(board, end, direction);
            let (found, is_whole_line) = match joined {
                // A straight four has two ways to make five, and is still one four.
                5 => (&mut fours, length == 4),
                4 if makes_straight_four(board, end, direction) => (&mut threes, true),
                _ => continue,
            };
            let mut stones = line(end);
            stones.retain(|&stone| stone != end);
            found.push(stones);
            if is_whole_line {
                break;
            }
        }
    }
    let (kind, lines) = match (overlines.len(), fours.len(), threes.len()) {
        (1.., _, _) => (FoulKind::Overline, overlines),
        (_, 2.., _) => (FoulKind::DoubleFour, fours),
        (_, _, 2..) => (FoulKind::DoubleThree, threes),
        _ => return None,
    };
    Some(Foul { kind, lines })
}

/// Whether Black may play on `cell`, and so turn a run of four into one with two ways to make five.
/// As in the RIF's rules, a stone that makes five in another direction doesn't count.
fn makes_straight_four(board: &Board, cell: Cell, direction: Direction) -> bool {
    let after = with_stone(board, cell);
    let fives = ends(&after, cell, direction).filter(|&end| length(&after, end, direction) == 5);
    fives.count() == 2 && !makes_five(board, cell) && foul(board, cell).is_none()
}

fn makes_five(board: &Board, cell: Cell) -> bool {
    (Direction::ALL.into_iter()).any(|direction| length(board, cell, direction) == 5)
}

/// The length of Black's run through a point, with a stone there.
fn length(board: &Board, cell: Cell, direction: Direction) -> usize {
    let (behind, ahead) = board.reach(cell, direction, BLACK);
    behind + 1 + ahead
}

/// The empty points at the two ends of that run.
fn ends(board: &Board, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    let (behind, ahead) = board.reach(cell, direction, BLACK);
    let steps = [-1 - behind as isize, 1 + ahead as isize].into_iter();
    steps
        .filter_map(move |steps| board.grid().step(cell, direction, steps))
        .filter(|&end| board.get(end).is_none())
}

fn with_stone(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.set(cell, Some(BLACK));
    board
}
