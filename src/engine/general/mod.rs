//! The engine for line and points games of any size, with gravity, exact length or more players.

// The board, and what is kept up as moves are made on it.
mod evaluate;
mod position;
mod threats;
mod window_counts;
mod windows;
mod zobrist;

// The three searches, and what they share.
mod alpha_beta;
mod endgame;
mod pairing;
mod proof;
mod workspace;

// Combining them into a move.
mod levels;
mod margin;
mod root;
mod trap;

#[cfg(test)]
mod tests;

use fastrand::Rng;

use super::analysis::{Analysis, Line, Purpose};
use super::budget::Budget;
use super::interface::{Answer, Capabilities, Engine, EngineSpec, Report};
use super::pause::block_on;
use super::table::Table;
use super::value::{Precision, Value};
use crate::level::Level;
use crate::{Cell, Game, Goal, Mark, Rules};
use position::Position;
use root::{NOISE, Root, Task};
use workspace::Workspace;

pub(super) const SPEC: EngineSpec = EngineSpec {
    capabilities: Capabilities {
        serves,
        is_perfect,
        is_complete: true,
    },
    data: |_| None,
    build: |rules, settings| Some(Box::new(General::new(rules, settings.table_bytes))),
};

fn serves(rules: &Rules) -> bool {
    match rules.goal() {
        // The triples that add to 15 are the lines of the magic square.
        Goal::Line | Goal::ExactLine | Goal::Points | Goal::Fifteen => true,
        Goal::Misere | Goal::ExactMisere | Goal::Renju | Goal::Ultimate => false,
    }
}

fn is_perfect(rules: &Rules) -> bool {
    rules.players() == 2 && rules.grid().area() <= 16
}

pub(super) struct General {
    workspace: Workspace,
    /// It stands in for the workspace's table while `medium` or `hard` searches.
    level_table: Table,
}

impl General {
    pub(super) fn new(rules: &Rules, table_bytes: usize) -> Self {
        Self {
            workspace: Workspace::new(rules, table_bytes),
            level_table: Table::for_levels(rules),
        }
    }

    /// The engine's own board, set to a game.
    fn position(&mut self, game: &Game) -> &Position {
        self.workspace.position.follow(game);
        &self.workspace.position
    }

    /// The workspace, ready for a search of a game.
    fn start(&mut self, game: &Game, budget: Budget) -> &mut Workspace {
        let budget = if is_perfect(game.rules()) {
            budget.without_aim()
        } else {
            budget
        };
        self.workspace.position.follow(game);
        self.workspace.table.start_search();
        self.workspace.meter.start(&budget);
        &mut self.workspace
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
            let (depth, noise) = (budget.depth.map(|plies| plies as usize), NOISE);
            let task = Task::Analyse { depth, noise };
            let root = Root::search(self.start(game, budget), task, rng, report).await;
            Some(root.into_analysis())
        })
    }

    fn best_move<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
    ) -> Answer<'a, Cell> {
        Box::pin(async move {
            let root = Root::search(self.start(game, budget), Task::Play, rng, &mut |_| ()).await;
            Some(Cell::new(root.best))
        })
    }

    fn solve<'a>(
        &'a mut self,
        game: &'a Game,
        precision: Precision,
        budget: Budget,
    ) -> Answer<'a, Value> {
        Box::pin(async move {
            let (task, rng) = (Task::Solve(precision), &mut Rng::with_seed(0));
            let root = Root::search(self.start(game, budget), task, rng, &mut |_| ()).await;
            let is_enough = match root.value {
                Value::Win(_) | Value::Loss(_) => root.is_exact || precision == Precision::Weak,
                value => value.is_proof(),
            };
            is_enough.then_some(root.value)
        })
    }

    fn best_line<'a>(
        &'a mut self,
        game: &'a Game,
        among: &'a [Cell],
        depth: u32,
        budget: Budget,
    ) -> Answer<'a, Line> {
        let workspace = &mut self.workspace;
        workspace.position.follow(game);
        match depth {
            1 => workspace.table.start_search(),
            _ => workspace.table.continue_search(),
        }
        workspace.meter.start(&budget);
        Box::pin(Root::best_line(workspace, among, depth as usize))
    }

    fn level_move(
        &mut self,
        game: &Game,
        level: Level,
        cap: &Budget,
        rng: &mut Rng,
    ) -> Option<Cell> {
        if level == Level::Easy {
            return levels::easy_move(self.position(game), rng);
        }
        let (task, nodes) = (
            levels::task(level, game.rules()),
            levels::nodes(game.rules()),
        );
        self.level_table.clear();
        std::mem::swap(&mut self.workspace.table, &mut self.level_table);
        let workspace = self.start(game, cap.with_nodes(nodes));
        let best = block_on(Root::search(workspace, task, rng, &mut |_| ())).best;
        std::mem::swap(&mut self.workspace.table, &mut self.level_table);
        Some(Cell::new(best))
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
                position.priority(cell)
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
        let weight = |mark: Mark| position.weight(mark.index(), cell.index());
        let most_affected = *game
            .rules()
            .marks()
            .iter()
            .max_by_key(|&&mark| weight(mark))?;
        Some(match weight(game.turn()) {
            own if own < weight(most_affected) => Purpose::Hinder(most_affected),
            0 => Purpose::Wait,
            _ => Purpose::Build,
        })
    }

    fn clear(&mut self) {
        self.workspace.table.clear();
    }

    fn nodes(&self) -> u64 {
        self.workspace.meter.nodes()
    }
}
