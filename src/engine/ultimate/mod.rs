//! The engine for Ultimate tic-tac-toe. docs/ultimate.md gives the design.
#![allow(
    missing_docs,
    reason = "only the trainer sees these items from outside"
)]

mod easy;
mod network;
mod position;
mod root;
mod search;
#[cfg(test)]
mod tests;
mod weights;

/// What the trainer needs.
pub mod training {
    pub use super::Ultimate;
    pub use super::position::{Point, Position};
    pub use super::weights::*;
    pub use crate::engine::bits::bits;
}

use fastrand::Rng;

use super::analysis::{Analysis, Line};
use super::budget::Budget;
use super::interface::{Answer, Capabilities, Engine, EngineSpec, Report};
use super::meter::Metered;
use super::pause::block_on;
use super::score::Score;
use super::settings::{Data, data_file};
use super::table::Table;
use super::value::{Precision, Value};
use crate::level::Level;
use crate::{Cell, Game, Goal, Rules};
use network::Network;
use position::{Point, Position, cell_of, point_of};
use root::Root;
use search::Search;
use weights::Weights;

pub(super) const SPEC: EngineSpec = EngineSpec {
    capabilities: Capabilities {
        serves,
        is_perfect: |_| false,
        is_complete: true,
    },
    data: |_| Some(WEIGHTS),
    build: |_, settings| {
        let weights = Weights::from_bytes(settings.bytes(WEIGHTS)?)?;
        Some(Box::new(Ultimate::new(&weights, settings.table_bytes)))
    },
};

const WEIGHTS: Data = data_file!("ultimate.weights", |bytes| Weights::from_bytes(bytes)
    .is_some());

/// Estimates closer than this count as equal, so that games differ.
const NOISE: Score = 6;
/// The depth and the noise of each level that searches to a fixed depth.
const MEDIUM: (u32, Score) = (2, 250);
const HARD: (u32, Score) = (4, 30);

fn serves(rules: &Rules) -> bool {
    match rules.goal() {
        Goal::Ultimate => true,
        Goal::Line
        | Goal::ExactLine
        | Goal::Points
        | Goal::Fifteen
        | Goal::Misere
        | Goal::ExactMisere
        | Goal::Renju => false,
    }
}

pub struct Ultimate {
    search: Search,
    /// It stands in for the search's table while `medium` or `hard` searches.
    level_table: Table,
}

impl Ultimate {
    pub fn new(weights: &Weights, table_bytes: usize) -> Self {
        let table = Table::new(&Rules::ULTIMATE, table_bytes);
        Self {
            search: Search::new(Network::new(weights), table),
            level_table: Table::for_levels(&Rules::ULTIMATE),
        }
    }

    /// The best move that so many nodes can find, and its score.
    pub fn think_for(&mut self, position: Position, nodes: u64, rng: &mut Rng) -> (Point, Score) {
        let mut root = self.root(position, &Budget::default().with_nodes(nodes), NOISE, rng);
        block_on(root.deepen(None, &mut |_| ())).ok();
        (root.best(), root.score)
    }

    pub fn forget(&mut self) {
        self.search.table.clear();
    }

    fn root(
        &mut self,
        position: Position,
        budget: &Budget,
        noise: Score,
        rng: &mut Rng,
    ) -> Root<'_> {
        self.search.table.start_search();
        self.search.meter.start(budget);
        Root::new(&mut self.search, position, noise, rng)
    }
}

impl Engine for Ultimate {
    fn analyse<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
        report: Report<'a>,
    ) -> Answer<'a, Analysis> {
        Box::pin(async move {
            let mut root = self.root(Position::of(game), &budget, NOISE, rng);
            if root.deepen(budget.depth, report).await.is_ok() && budget.depth.is_none() {
                root.resumable(Root::prove_distance).await.ok();
                root.resumable(Root::set_trap).await.ok();
            }
            Some(root.into_analysis())
        })
    }

    fn solve<'a>(
        &'a mut self,
        game: &'a Game,
        precision: Precision,
        budget: Budget,
    ) -> Answer<'a, Value> {
        Box::pin(async move {
            let mut root = self.root(Position::of(game), &budget, 0, &mut Rng::with_seed(0));
            root.solve(precision).await
        })
    }

    fn forces_win<'a>(
        &'a mut self,
        game: &'a Game,
        plies: u16,
        budget: Budget,
    ) -> Answer<'a, bool> {
        Box::pin(async move {
            let mut root = self.root(Position::of(game), &budget, 0, &mut Rng::with_seed(0));
            root.resumable(|root| root.forces_win(plies)).await.ok()
        })
    }

    fn best_line<'a>(
        &'a mut self,
        game: &'a Game,
        among: &'a [Cell],
        depth: u32,
        budget: Budget,
    ) -> Answer<'a, Line> {
        Box::pin(async move {
            let mut root = self.root(Position::of(game), &budget, 0, &mut Rng::with_seed(0));
            root.search_among(among.iter().copied().map(point_of), depth)
                .await
                .ok()?;
            let Analysis { line, value, .. } = root.into_analysis();
            Some(Line::new(line, Some(value)))
        })
    }

    fn level_move(
        &mut self,
        game: &Game,
        level: Level,
        cap: &Budget,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let position = Position::of(game);
        let (depth, noise) = match level {
            Level::Random | Level::Easy => return easy::easy_move(&position, rng).map(cell_of),
            Level::Medium => MEDIUM,
            Level::Hard | Level::Best => HARD,
        };
        self.level_table.clear();
        std::mem::swap(&mut self.search.table, &mut self.level_table);
        let mut root = self.root(position, cap, noise, rng);
        block_on(root.deepen(Some(depth), &mut |_| ())).ok();
        let best = root.best();
        std::mem::swap(&mut self.search.table, &mut self.level_table);
        Some(cell_of(best))
    }

    fn forced_move(&mut self, game: &Game) -> Option<Cell> {
        let position = Position::of(game);
        let only = position
            .moves()
            .next()
            .filter(|_| position.moves().count() == 1);
        position.winning_move().or(only).map(cell_of)
    }

    fn move_priorities(&mut self, game: &Game) -> Option<Vec<(Cell, i32)>> {
        let node = self.search.network.node(Position::of(game));
        let priority = |point| (cell_of(point), self.search.first_look(&node, point));
        Some(node.position.moves().map(priority).collect())
    }

    fn clear(&mut self) {
        self.forget();
    }

    fn nodes(&self) -> u64 {
        self.search.meter.nodes()
    }
}
