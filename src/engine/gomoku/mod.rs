//! The engine for two-player five in a row without gravity, and Renju. docs/gomoku.md gives the design.
#![allow(
    missing_docs,
    reason = "only the trainer sees these items from outside"
)]

mod aspiration;
mod best_line;
mod casual;
mod fouls;
mod lines;
mod moves;
mod network;
mod node;
mod order;
mod parallel;
mod pattern;
mod point_state;
mod points;
mod position;
mod proof;
mod root;
mod search;
mod shapes;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod tuning;
mod variation;
mod vcf;

/// What the trainer needs.
pub mod training {
    pub use super::lines::{LINE_KINDS, NO_LINES, swapped_features, unless_blank};
    pub use super::network::displacements::displacement;
    pub use super::network::{places, weights};
    pub use super::pattern::Rule;
    pub use super::points::Point;
    pub use super::position::Position;
    pub use super::root::{ScoredMove, Task};
    pub use super::search::Search;
    pub use super::tactics::{forced_block, likely, static_result};
    pub use super::tuning::Tuning;
    pub use super::vcf::Vcf;
}

use fastrand::Rng;

use super::analysis::{Analysis, Line, Purpose, Shape};
use super::budget::Budget;
use super::interface::{Answer, Capabilities, Engine, EngineSpec, Report};
use super::pause::block_on;
use super::score::{is_proof, value};
use super::settings::{Data, Settings, data_file};
use super::threads::HAS_THREADS;
use super::value::{Precision, Value};
use crate::level::Level;
use crate::{Cell, Game, Goal, Rules};
use network::weights::Weights;
use order::History;
use pattern::Rule;
use points::cell_of;
use position::Position;
use proof::ProofSearch;
use root::{ScoredMove, Task};
use search::Search;
use table::Table;

pub(super) const SPEC: EngineSpec = EngineSpec {
    capabilities: Capabilities {
        serves,
        is_perfect: |_| false,
        // It proves wins and losses, but no draws.
        is_complete: false,
    },
    data: |rules| Some(data(rules)),
    build: |rules, settings| Some(Box::new(Gomoku::new(rules, settings)?)),
};

/// A second's search on one thread fills no more than this, and a table that fits the cache is faster.
const TABLE_BYTES_PER_SECOND: usize = 16 << 20;
const LEVEL_TABLE_BYTES: usize = 256 << 10;
/// With this few empty points the next engine searches to the end, and so can prove a draw.
const ENDING_POINTS: usize = 14;

fn serves(rules: &Rules) -> bool {
    rule(rules).is_some()
}

fn rule(rules: &Rules) -> Option<Rule> {
    let rule = match rules.goal() {
        Goal::Line => Rule::Freestyle,
        Goal::ExactLine => Rule::Exact,
        Goal::Renju => Rule::Renju,
        Goal::Points | Goal::Fifteen | Goal::Misere | Goal::ExactMisere | Goal::Ultimate => {
            return None;
        }
    };
    rules.is_five_in_a_row().then_some(rule)
}

fn data(rules: &Rules) -> Data {
    let is_readable = |bytes: &[u8]| Weights::from_bytes(bytes).is_some();
    match rule(rules) {
        Some(Rule::Renju) => data_file!("renju.weights", is_readable),
        _ => data_file!("gomoku.weights", is_readable),
    }
}

struct Gomoku {
    search: Search,
}

impl Gomoku {
    /// `None` without readable weights.
    fn new(rules: &Rules, settings: &Settings) -> Option<Self> {
        let weights = Weights::from_bytes(settings.bytes(data(rules))?)?;
        let position = Position::new(rules.grid().cols(), rules.grid().rows(), rule(rules)?);
        let seconds = (settings.search_ms / 1000.0).ceil().max(1.0) as usize;
        let useful_bytes = (TABLE_BYTES_PER_SECOND * settings.threads).saturating_mul(seconds);
        let helper = |_| Search::new(position.clone(), &weights, 0);
        let helpers = (1..settings.threads)
            .filter(|_| HAS_THREADS)
            .map(helper)
            .collect();
        let mut search = Search::new(position, &weights, settings.table_bytes.min(useful_bytes));
        search.helpers = helpers;
        Some(Self { search })
    }

    /// The search, set to a game.
    fn search_of(&mut self, game: &Game) -> &mut Search {
        self.search.position.follow(game);
        &mut self.search
    }

    /// As [`Self::search_of`], but `None` in an ending, which is left to the next engine. In Renju
    /// that is plain search, which is too slow for any but the ending in which Black must pass.
    fn search_unless_ending(&mut self, game: &Game) -> Option<&mut Search> {
        let is_ending = match game.can_pass() {
            true => game.legal_moves().next().is_none(),
            false => game.empty_cells() <= ENDING_POINTS,
        };
        (!is_ending).then(|| self.search_of(game))
    }

    /// The position, for the questions that under any other rule are left to the general engine.
    fn renju_position(&mut self, game: &Game) -> Option<&Position> {
        let is_renju = self.search.position.rule() == Rule::Renju;
        is_renju.then(|| &self.search_of(game).position)
    }

    /// Searches on one thread with an empty table of a fixed size, so that the answer is repeatable.
    fn analyse_afresh(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Analysis {
        let search = self.search_of(game);
        let table = std::mem::replace(&mut search.table, Table::new(LEVEL_TABLE_BYTES));
        let helpers = std::mem::take(&mut search.helpers);
        search.history = History::new();
        let analysis = block_on(analyse(search, budget, rng, &mut |_| ()));
        (search.table, search.helpers) = (table, helpers);
        analysis
    }
}

impl Engine for Gomoku {
    fn analyse<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
        report: Report<'a>,
    ) -> Answer<'a, Analysis> {
        Box::pin(async move {
            Some(analyse(self.search_unless_ending(game)?, &budget, rng, report).await)
        })
    }

    fn best_move<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
    ) -> Answer<'a, Cell> {
        Box::pin(async move {
            let search = self.search_unless_ending(game)?;
            search.randomise_history(rng);
            let choice = search.think(&budget, Task::Move, &mut |_, _| ()).await;
            Some(cell_of(search.or_pass(choice).point))
        })
    }

    fn solve<'a>(
        &'a mut self,
        game: &'a Game,
        precision: Precision,
        budget: Budget,
    ) -> Answer<'a, Value> {
        Box::pin(async move {
            game.legal_moves().next()?;
            let search = self.search_of(game);
            let choice = search.think(&budget, Task::Score, &mut |_, _| ()).await;
            let score = choice.score;
            match precision {
                _ if !is_proof(score) => None,
                Precision::Weak => Some(value(score)),
                Precision::Strong => ProofSearch::new(search).exact_score(score).await.map(value),
            }
        })
    }

    fn forces_win<'a>(
        &'a mut self,
        game: &'a Game,
        plies: u16,
        budget: Budget,
    ) -> Answer<'a, bool> {
        Box::pin(async move {
            let search = self.search_of(game);
            search.begin(&budget);
            let mut proof = ProofSearch::new(search);
            let holds = proof.is_decided_within(plies.into()).await;
            (!search.stopped).then_some(holds)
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
            let search = self.search_unless_ending(game)?;
            let among: Vec<_> = among.iter().map(|cell| cell.index()).collect();
            let choice = search.best_among(&among, depth, &budget).await?;
            let moves = search.line(choice).into_iter().map(cell_of).collect();
            Some(Line::new(moves, Some(value(choice.score))))
        })
    }

    /// Only `hard` searches: even one ply of this engine is too strong for a casual player.
    fn level_move(
        &mut self,
        game: &Game,
        level: Level,
        cap: &Budget,
        rng: &mut Rng,
    ) -> Option<Cell> {
        game.legal_moves().next()?;
        let budget = cap.with_depth(3).with_nodes(400);
        match level {
            Level::Easy => casual::easy_move(self.renju_position(game)?, rng).map(Cell::new),
            Level::Medium => casual::medium_move(self.renju_position(game)?, rng).map(Cell::new),
            _ => Some(self.analyse_afresh(game, &budget, rng).best),
        }
    }

    fn move_priorities(&mut self, game: &Game) -> Option<Vec<(Cell, i32)>> {
        let position = self.renju_position(game)?;
        let (legal, likely) = (position.legal(*position.empty()), tactics::likely(position));
        let ranked = self.search.ranked(&legal).into_iter().zip(0..);
        let priority = |point, rank: i32| i32::from(likely.contains(point)) * 1000 - rank;
        Some(
            ranked
                .map(|(point, rank)| (Cell::new(point), priority(point, rank)))
                .collect(),
        )
    }

    fn purpose(&mut self, game: &Game, cell: Cell) -> Option<Purpose> {
        Some(casual::purpose(self.renju_position(game)?, cell.index()))
    }

    fn describe(&mut self, game: &Game, cell: Cell) -> Option<Shape> {
        shapes::describe(&self.search_of(game).position, cell.index())
    }

    fn clear(&mut self) {
        self.search.clear();
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

async fn analyse(
    search: &mut Search,
    budget: &Budget,
    rng: &mut Rng,
    report: Report<'_>,
) -> Analysis {
    let first_node = search.nodes();
    let analysis = |search: &mut Search, choice: ScoredMove| Analysis {
        best: cell_of(choice.point),
        value: value(choice.score),
        line: search.line(choice).into_iter().map(cell_of).collect(),
        nodes: search.nodes() - first_node,
    };
    search.randomise_history(rng);
    let on_depth = &mut |search: &mut Search, choice| report(&analysis(search, choice));
    let choice = search.think(budget, Task::ScoreAndMove, on_depth).await;
    let choice = search.or_pass(choice);
    analysis(search, choice)
}

/// An array made on the heap, since some are too large for the stack of a wasm module.
fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N]
        .try_into()
        .unwrap_or_else(|_| unreachable!("the vector has N items"))
}
