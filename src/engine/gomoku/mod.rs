//! The engine for two-player five in a row without gravity. docs/gomoku.md gives the design.
//!
//! What is public here is for the trainer and the Gomocup protocol, and is not a stable interface.
#![allow(missing_docs)]

mod fours;
mod lines;
mod moves;
mod network;
mod node;
mod order;
mod outlook;
mod pattern;
mod points;
mod position;
mod proof;
mod root;
mod score;
mod search;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod tuning;
mod words;

pub mod weights;

pub use {
    lines::swapped_features,
    pattern::{Pattern, Threat},
    points::Point,
    position::Position,
    root::{Choice, Goal},
    score::{Score, is_loss, is_proof, is_win, plies},
    search::Search,
    tactics::{forced_block, is_threatened, playable, verdict},
    tuning::Tuning,
};

use fastrand::Rng;

use super::search::{Analysis, Engine};
use super::{Budget, Level, Precision, Settings, Value};
use crate::{Cell, Game, Placement, Rules};
use order::History;
use table::Table;
use weights::{SCORE_SCALE, Weights};

/// A second's search fills no more than this, and a table that fits the cache is faster.
const MAX_TABLE_BYTES: usize = 16 << 20;

/// With this few empty points the general engine searches to the end, and so can prove a draw.
const ENDING_POINTS: usize = 14;
const LEVEL_TABLE_BYTES: usize = 256 << 10;

pub(crate) struct Gomoku {
    /// `None` without valid weights, which leaves every position to the general engine.
    search: Option<Search>,
}

impl Gomoku {
    pub(crate) fn serves(rules: &Rules) -> bool {
        let is_line = matches!(rules.goal(), crate::Goal::Line | crate::Goal::ExactLine);
        is_line
            && rules.length() == 5
            && rules.players() == 2
            && rules.placement() == Placement::Free
    }

    pub(crate) fn new(rules: &Rules, settings: &Settings) -> Self {
        let weights = settings.weights.as_deref().and_then(Weights::from_bytes);
        let search = weights.map(|weights| {
            let (grid, exact) = (rules.grid(), rules.goal() == crate::Goal::ExactLine);
            let position = Position::new(grid.cols(), grid.rows(), exact);
            Search::new(
                position,
                &weights,
                settings.table_bytes.min(MAX_TABLE_BYTES),
            )
        });
        Self { search }
    }

    fn search_of(&mut self, game: &Game) -> Option<&mut Search> {
        let search = self.search.as_mut()?;
        search
            .position
            .set(game.moves().iter().map(|cell| Some(cell.index())));
        Some(search)
    }
}

impl Engine for Gomoku {
    fn analyse(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Option<Analysis> {
        let search = self.search_of(game)?;
        if budget.depth.is_none() {
            let is_ending = search.position.empty_count() <= ENDING_POINTS;
            return (!is_ending).then(|| analysis(search, budget, rng));
        }
        // A level plays alike on every device and after any search, so it starts from nothing.
        let table = std::mem::replace(&mut search.table, Table::new(LEVEL_TABLE_BYTES));
        search.history = History::new();
        let analysis = analysis(search, budget, rng);
        search.table = table;
        Some(analysis)
    }

    fn solve(&mut self, game: &Game, precision: Precision, budget: &Budget) -> Option<Value> {
        let search = self.search_of(game)?;
        let score =
            Some(search.think(budget, Goal::Score).score).filter(|&score| is_proof(score))?;
        match precision {
            Precision::Result => Some(value(score)),
            Precision::Exact => search.exact_score(score).map(value),
        }
    }

    /// `medium` is left to the general engine: one ply of this one is too much for a casual player.
    fn level_budget(&self, level: Level) -> Option<Budget> {
        let budget = Budget::default().with_depth(3).with_nodes(400);
        (level == Level::Hard && self.search.is_some()).then_some(budget)
    }

    fn describe(&mut self, game: &Game, cell: Cell) -> Option<&'static str> {
        words::describe(&self.search_of(game)?.position, cell.index())
    }

    fn clear(&mut self) {
        self.search.iter_mut().for_each(Search::clear);
    }

    fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, Search::nodes)
    }
}

fn analysis(search: &mut Search, budget: &Budget, rng: &mut Rng) -> Analysis {
    let first_node = search.nodes();
    search.vary(rng);
    let choice = search.think(budget, Goal::Both);
    let line = search.line(choice).into_iter().map(Cell::new).collect();
    let nodes = search.nodes() - first_node;
    Analysis {
        best: Cell::new(choice.point),
        value: value(choice.score),
        line,
        nodes,
    }
}

fn value(score: Score) -> Value {
    if is_proof(score) {
        let plies = Some(plies(score) as u16);
        return if is_win(score) {
            Value::Win(plies)
        } else {
            Value::Loss(plies)
        };
    }
    // The expected result is tanh of half the log-odds. This fraction is within 0.03 of it, and
    // gives the same digits on every platform.
    let half = (score as f32 / SCORE_SCALE / 2.0).clamp(-3.0, 3.0);
    Value::Estimate((999.0 * half * (27.0 + half * half) / (27.0 + 9.0 * half * half)) as i32)
}

/// An array made on the heap, since some are too large for the stack of a wasm module.
fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N]
        .try_into()
        .unwrap_or_else(|_| unreachable!("the vector has N items"))
}
