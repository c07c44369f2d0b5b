//! What an engine offers, and how it says which rules it serves.

use std::pin::Pin;

use fastrand::Rng;

use super::analysis::{Analysis, Line, Purpose, Shape};
use super::budget::Budget;
use super::settings::{Data, Settings};
use super::value::{Precision, Value};
use crate::level::Level;
use crate::{Cell, Game, Rules};

/// An engine's entry in the list of engines.
#[derive(Clone, Copy)]
pub(super) struct EngineSpec {
    pub(super) capabilities: Capabilities,
    /// The file that it reads under these rules.
    pub(super) data: fn(&Rules) -> Option<Data>,
    /// Makes the engine, for rules that it serves. `None` if it cannot play without its data.
    pub(super) build: fn(&Rules, &Settings) -> Option<Box<dyn Engine>>,
}

/// The rules that an engine serves, and how well.
#[derive(Clone, Copy)]
pub(super) struct Capabilities {
    /// It must match on the goal with no catch-all arm. Then a new goal does not compile until
    /// someone has decided whether the engine's proofs hold for it.
    pub(super) serves: fn(&Rules) -> bool,
    /// Whether it proves the result of any position soon enough to wait for. Where it does, it
    /// ignores a budget's aim rather than guess.
    pub(super) is_perfect: fn(&Rules) -> bool,
    /// Whether it can prove any value, given the time. If not, the next engine helps it.
    pub(super) is_complete: bool,
}

/// A search that may pause before it answers. `None` leaves the question to the next engine.
pub(super) type Answer<'a, T> = Pin<Box<dyn Future<Output = Option<T>> + 'a>>;

/// Told of the best answer so far, as a search deepens.
pub(super) type Report<'a> = &'a mut dyn FnMut(&Analysis);

/// An engine for one set of rules. It is only ever given a game that is not over.
///
/// A search may be dropped at any pause, so each question starts by setting up its position. An
/// engine need not answer any question that has a default: `None` passes it on down the list.
pub(super) trait Engine: Send {
    /// The best move and line that the budget can find, picked by `rng` among equals.
    fn analyse<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
        report: Report<'a>,
    ) -> Answer<'a, Analysis>;

    /// The move of [`Level::Best`], for which no value or line is needed.
    fn best_move<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
    ) -> Answer<'a, Cell> {
        Box::pin(async move { Some(self.analyse(game, budget, rng, &mut |_| ()).await?.best) })
    }

    /// A proof for a two-player game, or `None` if the budget ends first.
    fn solve<'a>(
        &'a mut self,
        game: &'a Game,
        precision: Precision,
        budget: Budget,
    ) -> Answer<'a, Value>;

    /// Whether the player who makes the last of the next `plies` can force a win within them, in a
    /// line game for two. `None` if the budget ends first.
    fn forces_win<'a>(&'a mut self, _: &'a Game, _plies: u16, _: Budget) -> Answer<'a, bool> {
        Box::pin(std::future::ready(None))
    }

    /// The best of the moves `among`, by one search to `depth`, or `None` if the budget ends first.
    /// A loss means that they all lose within that many plies.
    ///
    /// The moves come likeliest first, and none ends the game. The depth is from 1 to the number
    /// of empty cells.
    fn best_line<'a>(
        &'a mut self,
        _: &'a Game,
        _among: &'a [Cell],
        _depth: u32,
        _: Budget,
    ) -> Answer<'a, Line> {
        Box::pin(std::future::ready(None))
    }

    /// The move of `easy`, `medium` or `hard`. Unless `cap` cuts it short, it depends on the game
    /// and `rng` alone.
    fn level_move(&mut self, _: &Game, _: Level, _cap: &Budget, _: &mut Rng) -> Option<Cell> {
        None
    }

    /// A move that no search could improve on, such as the only block.
    fn forced_move(&mut self, _: &Game) -> Option<Cell> {
        None
    }

    /// The legal moves, each with a priority: the higher, the more it deserves a look.
    fn move_priorities(&mut self, _: &Game) -> Option<Vec<(Cell, i32)>> {
        None
    }

    /// What a move to the cell would make.
    fn describe(&mut self, _: &Game, _: Cell) -> Option<Shape> {
        None
    }

    /// Whose lines the cell matters to most.
    fn purpose(&mut self, _: &Game, _: Cell) -> Option<Purpose> {
        None
    }

    /// Forgets all that earlier searches stored.
    fn clear(&mut self);

    /// The positions visited since the engine was made.
    fn nodes(&self) -> u64;
}
