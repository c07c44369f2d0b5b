//! What every searching engine offers to the levels, the review and the command line.

use fastrand::Rng;

use super::{Budget, Level, Value};
use crate::{Cell, Game};

/// How much a proof must say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Win, draw or loss.
    Result,
    /// The result, with the exact distance or margin.
    Exact,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub(crate) best: Cell,
    pub(crate) value: Value,
    /// The expected play, starting with `best`.
    pub(crate) line: Vec<Cell>,
    pub(crate) nodes: u64,
}

/// An engine for one set of rules. It is only ever given a game that is not over.
pub(crate) trait Engine: Send {
    /// The best move that the budget can find, picked by `rng` among equals. `None` leaves the
    /// position to the general engine.
    fn analyse(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Option<Analysis>;

    /// A proof, or `None` if the budget ends first.
    fn solve(&mut self, game: &Game, precision: Precision, budget: &Budget) -> Option<Value>;

    /// The depth and nodes of `medium` or `hard`. `None` leaves that level to the general engine.
    fn level_budget(&self, _level: Level) -> Option<Budget> {
        None
    }

    /// What a move to `cell` would make, in the game's own words: "an open three".
    fn describe(&mut self, _game: &Game, _cell: Cell) -> Option<&'static str> {
        None
    }

    /// Forgets all that earlier searches stored.
    fn clear(&mut self);

    /// The positions visited since the engine was made.
    fn nodes(&self) -> u64;
}
