//! What wins and what may be played: one trait, and a file for each strategy.

mod line_counters;
mod magic_square;
mod misere;
mod outward_scan;
mod pattern_table;
mod points;
mod renju;
pub(crate) mod ultimate;

use crate::board::{Board, Cell, Mark, Run};
use crate::rules::{Goal, Refusal, Rules};
use line_counters::LineCounters;
use magic_square::MagicSquare;
use misere::Misere;
use outward_scan::OutwardScan;
use pattern_table::PatternTable;
use points::Points;
use renju::Renju;
use ultimate::Ultimate;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One player won.
    Won {
        /// The winner.
        winner: Mark,
        /// The runs that ended the game. A win on points has none.
        runs: Vec<Run>,
    },
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// A win for `mark`, if it has made any run.
    fn by_runs(mark: Mark, runs: Vec<Run>) -> Option<Self> {
        (!runs.is_empty()).then_some(Self::Won { winner: mark, runs })
    }
}

/// Why a point is forbidden.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Foul {
    /// The rule that a piece there would break.
    pub kind: FoulKind,
    /// The pieces of each line that breaks it, from one end to the other, with the point itself.
    pub lines: Vec<Vec<Cell>>,
}

/// What a player may not make. Where several apply, the first listed here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FoulKind {
    /// A run of more than five.
    Overline,
    /// Two fours at once.
    DoubleFour,
    /// Two threes at once.
    DoubleThree,
}

/// A part of the board that is won on its own, such as a small board of Ultimate tic-tac-toe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// Its cells, in reading order.
    pub cells: Vec<Cell>,
    /// Who has won it.
    pub holder: Option<Mark>,
    /// Whether it is still in play.
    pub is_open: bool,
}

/// Decides what may be played, when a game is over, and who won it. It is told of each move and each undo.
///
/// Any `Clone + Send + Sync` type may implement it, and be given to
/// [`Game::with_strategy`](crate::Game::with_strategy).
pub trait WinningStrategy: BoxedClone + Send + Sync {
    /// `mark` was just put on `cell`, and `board` shows it. Returns the outcome if that ends the game.
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome>;

    /// The latest move was just taken back, and `board` no longer shows it.
    fn removed(&mut self, _board: &Board, _cell: Cell, _mark: Mark) {}

    /// Why `mark` may not play on an empty cell where a piece would land. `last` is the latest move.
    fn refusal(
        &self,
        _board: &Board,
        _last: Option<Cell>,
        _cell: Cell,
        _mark: Mark,
    ) -> Option<Refusal> {
        None
    }

    /// What is behind a [`Refusal::Forbidden`].
    fn foul(&self, _board: &Board, _cell: Cell, _mark: Mark) -> Option<Foul> {
        None
    }

    /// Whether a player may pass. A strategy that can leave a player with no cell must allow it, or
    /// else end the game there. It is not told of a pass.
    fn allows_passing(&self) -> bool {
        false
    }

    /// The parts of the board that are won one by one, in a game that has them.
    fn regions(&self, _board: &Board) -> Vec<Region> {
        Vec::new()
    }

    /// The outcome when the board fills, or every player passes, and no move has ended the game.
    fn filled(&self, _board: &Board) -> Outcome {
        Outcome::Draw
    }

    /// Each player's score, in a game that keeps one.
    fn scores(&self) -> &[u16] {
        &[]
    }

    /// The runs that earn those scores.
    fn scoring_runs(&self, _board: &Board) -> Vec<Run> {
        Vec::new()
    }

    /// Whether the result of a game depends only on the board and the side to move, and never on
    /// the order of the moves. If so, the computer may search each position once, which is faster.
    fn is_positional(&self) -> bool {
        false
    }
}

/// Lets a game be cloned with its strategy. Every `Clone` strategy has it.
pub trait BoxedClone {
    fn boxed_clone(&self) -> Box<dyn WinningStrategy>;

    #[cfg(test)]
    fn name(&self) -> &'static str;
}

impl<S: WinningStrategy + Clone + 'static> BoxedClone for S {
    fn boxed_clone(&self) -> Box<dyn WinningStrategy> {
        Box::new(self.clone())
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<S>()
    }
}

impl Clone for Box<dyn WinningStrategy> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}

/// The cheapest strategy that serves these rules.
pub(crate) fn strategy_for(rules: &Rules) -> Box<dyn WinningStrategy> {
    let length = rules.length();
    match rules.goal() {
        Goal::Line => line_strategy(rules, usize::MAX),
        Goal::ExactLine => line_strategy(rules, length),
        Goal::Misere => Box::new(Misere(line_strategy(rules, usize::MAX))),
        Goal::ExactMisere => Box::new(Misere(line_strategy(rules, length))),
        Goal::Points => Box::new(Points::new(length, rules.players())),
        Goal::Fifteen => Box::new(MagicSquare::default()),
        Goal::Renju => Box::new(Renju),
        Goal::Ultimate => Box::new(Ultimate),
    }
}

/// A strategy in which a run wins if it has from the rules' length up to `longest` marks.
fn line_strategy(rules: &Rules, longest: usize) -> Box<dyn WinningStrategy> {
    let (cols, rows, length) = (rules.grid().cols(), rules.grid().rows(), rules.length());
    // A line as long as both sides cannot be too long, so `longest` changes nothing there.
    match (cols == length && rows == length, length) {
        (true, 3) => Box::new(PatternTable),
        (true, _) => Box::new(LineCounters::new(length)),
        (false, _) => Box::new(OutwardScan::new(length..=longest)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_strategy_serves_its_rules() {
        for (rules, name) in [
            ("tic-tac-toe", "PatternTable"),
            ("4x4-4", "LineCounters"),
            ("26x26-26-exact-4p", "LineCounters"),
            ("connect-four", "OutwardScan"),
            ("4x3-3", "OutwardScan"),
            ("gomoku-exact", "OutwardScan"),
            ("fifteen", "MagicSquare"),
            ("3x3-3-points", "Points"),
            ("connect-four-misere", "Misere"),
            ("renju", "Renju"),
            ("ultimate", "Ultimate"),
        ] {
            let strategy = strategy_for(&rules.parse().unwrap()).name();
            assert!(strategy.ends_with(name), "{rules} uses {strategy}");
        }
    }
}
