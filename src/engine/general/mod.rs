//! The engine for every standard rule set: any size, gravity, exact length, points, more players.

mod alpha_beta;
mod endgame;
mod evaluate;
mod line;
mod margin;
mod moves;
mod pairing;
mod position;
mod proof;
mod prospects;
mod root;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod trap;
mod windows;

pub(crate) use position::Position;

use fastrand::Rng;

use super::budget::Meter;
use super::search::{Analysis, Engine};
use super::{Budget, Level, Precision, Value};
use crate::{Cell, Game, Goal, Placement, Rules};
use moves::MoveStack;
use pairing::Pairing;
use prospects::POINT;
use root::Task;
use table::Table;

/// Scores this close count as equal, so that games differ.
const BLUR: i32 = 40;
/// `medium` tells fewer scores apart. In a line game a blur must stay under the worth of a ply, so
/// that a win is never confused with a slower one.
const MEDIUM_BLUR: i32 = 8 * BLUR;
/// Wide enough that it doesn't always take the centre, without which it could never be beaten.
const MEDIUM_BLUR_ON_NINE_CELLS: i32 = alpha_beta::PLY / 2;
/// The guess in a points game is so good that two clear-sighted plies would be close to perfect.
const MEDIUM_BLUR_IN_POINTS: i32 = POINT / 2;
/// The nodes that may go into spelling out a forced win, beyond the budget of the search.
const LINE_NODES: u64 = 20_000;

pub(crate) struct General {
    position: Position,
    table: Table,
    moves: MoveStack,
    meter: Meter,
    /// The player to move at the root.
    hero: usize,
    /// The last ply that the search sees, while it stands in for a short-sighted opponent.
    horizon: Option<usize>,
    /// Room for a proof's survey of each player's windows.
    potentials: [Vec<u64>; 2],
    pairing: Pairing,
}

impl General {
    pub(crate) fn new(rules: &Rules, table_bytes: usize) -> Self {
        let area = rules.grid().area();
        // A small board has too few positions to fill a large table, which is slow to clear.
        let useful_bytes = 1_usize << (area + 7).min(usize::BITS as usize - 1);
        Self {
            position: Position::new(rules),
            table: Table::new(table_bytes.min(useful_bytes)),
            moves: MoveStack::default(),
            meter: Meter::default(),
            hero: 0,
            horizon: None,
            potentials: [vec![0; area], vec![0; area]],
            pairing: Pairing::default(),
        }
    }

    /// The engine's own board, set to a game.
    pub(crate) fn position(&mut self, game: &Game) -> &Position {
        self.position.follow(game);
        &self.position
    }

    /// The move of `medium` or `hard`. It depends on the game and the seed alone.
    pub(crate) fn play(&mut self, game: &Game, level: Level, cap: &Budget, rng: &mut Rng) -> Cell {
        let rules = game.rules();
        let area = rules.grid().area();
        let is_points_game = rules.goal() == Goal::Points;
        let (depth, blur) = match (level, rules.placement()) {
            (Level::Medium, _) if is_points_game => (2, MEDIUM_BLUR_IN_POINTS),
            (Level::Medium, _) if area <= 9 => (1, MEDIUM_BLUR_ON_NINE_CELLS),
            (Level::Medium, Placement::Gravity) => (3, MEDIUM_BLUR),
            (Level::Medium, Placement::Free) => (2, MEDIUM_BLUR),
            _ => (12, BLUR),
        };
        // A node costs more on a larger board.
        let nodes = 6_000_000 / area.max(60) as u64;
        self.table.clear();
        self.start(game, &cap.with_nodes(nodes));
        let depth = Some(depth);
        Cell::new(self.think(Task::Play { depth, blur }, rng).best)
    }

    /// The move of `best`.
    pub(crate) fn play_to_win(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Cell {
        self.start(game, budget);
        Cell::new(self.think(Task::Win, rng).best)
    }

    fn start(&mut self, game: &Game, budget: &Budget) {
        self.position.follow(game);
        self.table.start_search();
        // Where `best` is called perfect, it thinks longer rather than guess.
        let is_small = super::level::is_small(game.rules());
        self.meter.start(&if is_small {
            budget.without_aim()
        } else {
            *budget
        });
    }
}

impl Engine for General {
    fn analyse(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Option<Analysis> {
        self.start(game, budget);
        let before = self.meter.nodes();
        let depth = budget.depth.map(|plies| plies as usize);
        let root = self.think(Task::Play { depth, blur: BLUR }, rng);
        self.meter.start(&Budget::default().with_nodes(LINE_NODES));
        Some(Analysis {
            best: Cell::new(root.best),
            value: root.value,
            line: self.line(&root).into_iter().map(Cell::new).collect(),
            nodes: self.meter.nodes() - before,
        })
    }

    fn solve(&mut self, game: &Game, precision: Precision, budget: &Budget) -> Option<Value> {
        self.start(game, budget);
        let root = self.think(Task::Solve(precision), &mut Rng::with_seed(0));
        let is_enough = match root.value {
            Value::Win(_) | Value::Loss(_) => root.is_sharp || precision == Precision::Result,
            value => value.is_proof(),
        };
        is_enough.then_some(root.value)
    }

    fn clear(&mut self) {
        self.table.clear();
    }

    fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}
