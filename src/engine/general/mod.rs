//! The engine for line and points games of any size, with gravity, exact length or more players.

mod alpha_beta;
mod easy;
mod endgame;
mod evaluate;
mod line;
mod margin;
mod pairing;
mod position;
mod proof;
mod prospects;
mod root;
mod symmetry;
#[cfg(test)]
mod tests;
mod threats;
mod trap;
mod windows;

use fastrand::Rng;

use super::analysis::{Analysis, Purpose};
use super::budget::Budget;
use super::interface::{Answer, Engine, Listing, Report, Scope};
use super::level::Level;
use super::meter::{Meter, Metered};
use super::move_stack::MoveStack;
use super::pause::block_on;
use super::table::Table;
use super::value::{Precision, Value};
use crate::{Cell, Game, Goal, Mark, Placement, Rules};
use pairing::Pairing;
use position::Position;
use prospects::POINT;
use root::Task;

pub(super) const LISTING: Listing = Listing {
    scope: Scope {
        serves,
        is_perfect,
        is_complete: true,
    },
    data: None,
    build: |rules, settings| Some(Box::new(General::new(rules, settings.table_bytes))),
};

fn serves(rules: &Rules) -> bool {
    match rules.goal() {
        // The triples that add to 15 are the lines of the magic square.
        Goal::Line | Goal::ExactLine | Goal::Points | Goal::Fifteen => true,
        Goal::Misere | Goal::ExactMisere => false,
    }
}

fn is_perfect(rules: &Rules) -> bool {
    rules.players() == 2 && rules.grid().area() <= 16
}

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

pub(super) struct General {
    position: Position,
    table: Table,
    level_table: Table,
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
    pub(super) fn new(rules: &Rules, table_bytes: usize) -> Self {
        let area = rules.grid().area();
        Self {
            position: Position::new(rules),
            table: Table::new(rules, table_bytes),
            level_table: Table::for_levels(rules),
            moves: MoveStack::default(),
            meter: Meter::batched(128),
            hero: 0,
            horizon: None,
            potentials: [vec![0; area], vec![0; area]],
            pairing: Pairing::default(),
        }
    }

    /// The engine's own board, set to a game.
    fn position(&mut self, game: &Game) -> &Position {
        self.position.follow(game);
        &self.position
    }

    fn start(&mut self, game: &Game, budget: Budget) {
        self.position.follow(game);
        self.table.start_search();
        self.meter.start(&if is_perfect(game.rules()) {
            budget.without_aim()
        } else {
            budget
        });
    }
}

impl Metered for General {
    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}

impl Engine for General {
    fn analyse<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
        report: Report<'a>,
    ) -> Answer<'a, Analysis> {
        Box::pin(async move {
            self.start(game, budget);
            let before = self.meter.nodes();
            let depth = budget.depth.map(|plies| plies as usize);
            let root = self
                .think(Task::Play { depth, blur: BLUR }, rng, report)
                .await;
            self.meter.start(&Budget::default().with_nodes(LINE_NODES));
            Some(Analysis {
                best: Cell::new(root.best),
                value: root.value,
                line: self.line(&root).into_iter().map(Cell::new).collect(),
                nodes: self.meter.nodes() - before,
            })
        })
    }

    fn best_move<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
    ) -> Answer<'a, Cell> {
        Box::pin(async move {
            self.start(game, budget);
            Some(Cell::new(
                self.think(Task::Win, rng, &mut |_| ()).await.best,
            ))
        })
    }

    fn solve<'a>(
        &'a mut self,
        game: &'a Game,
        precision: Precision,
        budget: Budget,
    ) -> Answer<'a, Value> {
        Box::pin(async move {
            self.start(game, budget);
            let root = self
                .think(Task::Solve(precision), &mut Rng::with_seed(0), &mut |_| ())
                .await;
            let is_enough = match root.value {
                Value::Win(_) | Value::Loss(_) => root.is_sharp || precision == Precision::Result,
                value => value.is_proof(),
            };
            is_enough.then_some(root.value)
        })
    }

    fn level_move(
        &mut self,
        game: &Game,
        level: Level,
        cap: &Budget,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let rules = game.rules();
        let area = rules.grid().area();
        let is_points_game = rules.goal() == Goal::Points;
        let (depth, blur) = match (level, rules.placement()) {
            (Level::Easy, _) => return easy::choose(self.position(game), rng),
            (Level::Medium, _) if is_points_game => (2, MEDIUM_BLUR_IN_POINTS),
            (Level::Medium, _) if area <= 9 => (1, MEDIUM_BLUR_ON_NINE_CELLS),
            (Level::Medium, Placement::Gravity) => (3, MEDIUM_BLUR),
            (Level::Medium, Placement::Free) => (2, MEDIUM_BLUR),
            _ => (12, BLUR),
        };
        // A node costs more on a larger board.
        let nodes = 6_000_000 / area.max(60) as u64;
        self.level_table.clear();
        std::mem::swap(&mut self.table, &mut self.level_table);
        self.start(game, cap.with_nodes(nodes));
        let depth = Some(depth);
        let root = block_on(self.think(Task::Play { depth, blur }, rng, &mut |_| ()));
        std::mem::swap(&mut self.table, &mut self.level_table);
        Some(Cell::new(root.best))
    }

    fn forced_move(&mut self, game: &Game) -> Option<Cell> {
        match self.position(game).urgent_cells()[..] {
            [cell] => Some(Cell::new(cell)),
            _ => None,
        }
    }

    fn move_priorities(&mut self, game: &Game) -> Option<Vec<(Cell, i32)>> {
        let position = self.position(game);
        let urgent = position.urgent_cells();
        let priority = |cell| {
            if urgent.contains(&cell) {
                i32::MAX
            } else {
                position.urgency(cell)
            }
        };
        Some(
            game.legal_moves()
                .map(|cell| (cell, priority(cell.index())))
                .collect(),
        )
    }

    fn purpose(&mut self, game: &Game, cell: Cell) -> Option<Purpose> {
        let position = self.position(game);
        let weight = |mark: Mark| position.heat(mark.index(), cell.index());
        let most_affected = *game
            .rules()
            .marks()
            .iter()
            .max_by_key(|&&mark| weight(mark))?;
        Some(match weight(game.turn()) {
            own if own < weight(most_affected) => Purpose::Obstruct(most_affected),
            0 => Purpose::Wait,
            _ => Purpose::Build,
        })
    }

    fn clear(&mut self) {
        self.table.clear();
    }

    fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}
