//! An exact solver for four in a row with gravity, on any board that fits in 128 bits.
//!
//! docs/connect-four.md describes the search and gives its figures.

mod bits;
mod book;
#[cfg(any(test, feature = "generators"))]
pub mod book_maker;
mod branch;
mod choice;
mod follow_up;
mod key;
mod machine;
mod meter;
mod order;
mod player;
mod position;
mod rack;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use super::search::{Analysis, Engine};
use super::{Budget, Precision, Settings, Value};
use crate::{Game, Goal, Placement, Rules};
use rack::{Custom, Standard};
use search::Search;

/// Up to this many cells, any position is solved in a moment, with no book.
const SMALL_AREA: usize = 30;

/// The search, built for the narrowest word that holds the board.
pub(crate) struct ConnectFour(Box<dyn Engine>);

impl ConnectFour {
    /// Whether this engine plays these rules.
    pub(crate) fn serves(rules: &Rules) -> bool {
        let (width, height) = size(rules);
        rules.placement() == Placement::Gravity
            && rules.goal() == Goal::Line
            && rules.length() == 4
            && rules.players() == 2
            && Custom::<u128>::new(width, height).is_some()
    }

    /// Whether `analyse` always keeps the result, running over its aim if it must.
    pub(crate) fn is_perfect(rules: &Rules) -> bool {
        *rules == Rules::CONNECT_FOUR || (Self::serves(rules) && rules.grid().area() <= SMALL_AREA)
    }

    /// An engine for rules that it [serves](Self::serves).
    pub(crate) fn new(rules: &Rules, settings: &Settings) -> Self {
        let (width, height) = size(rules);
        let bytes = settings.table_bytes;
        Self(if *rules == Rules::CONNECT_FOUR {
            let mut search = Search::new(Standard, bytes);
            // Without a readable book the answers are the same, and the opening is slower.
            let book = settings.book.as_deref().and_then(book::Book::read);
            search.book = book.unwrap_or_default();
            Box::new(search)
        } else if let Some(rack) = Custom::<u64>::new(width, height) {
            Box::new(Search::new(rack, bytes))
        } else {
            let rack = Custom::<u128>::new(width, height).expect("a served board fits");
            Box::new(Search::new(rack, bytes))
        })
    }
}

fn size(rules: &Rules) -> (u32, u32) {
    (rules.grid().cols() as u32, rules.grid().rows() as u32)
}

impl Engine for ConnectFour {
    fn analyse(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Option<Analysis> {
        self.0.analyse(game, budget, rng)
    }

    fn solve(&mut self, game: &Game, precision: Precision, budget: &Budget) -> Option<Value> {
        self.0.solve(game, precision, budget)
    }

    fn clear(&mut self) {
        self.0.clear();
    }

    fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}
