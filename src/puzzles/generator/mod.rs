//! Finds the shipped puzzles in games between the levels. Every search has a budget of nodes, so a
//! seed gives the same puzzles on every machine.

mod check;
mod difficulty;
mod games;
mod plan;
mod quality;
mod symmetry;

use std::collections::HashSet;

use fastrand::Rng;

use super::prover::{Proof, Prover};
use super::{Collection, Entry, Puzzle};
use crate::Game;
use crate::engine::internals::{Engines, Settings};
pub use check::{Checker, Fault, forces_win_by_plain_search};
use plan::Plan;
use symmetry::PositionKey;

/// The nodes that the proof of one puzzle may take.
const PROOF_NODES: u64 = 3_000_000;
/// The nodes within which any one try must be proved right or wrong, so that the page answers in time.
const ANSWER_NODES: u64 = 300_000;
/// The nodes of the search that says whether a position has a win worth proving.
const SCREENING_NODES: u64 = 6_000;
/// The table is emptied for each game, so a small one is faster.
const TABLE_BYTES: usize = 8 << 20;

/// Adds to a collection until its plan is met.
pub struct Generator {
    collection: Collection,
    seed: u64,
    plan: Plan,
    keys: HashSet<PositionKey>,
    engines: Engines,
}

impl Generator {
    /// Carries on with a collection, which may be empty. `None` if its game has no plan.
    pub fn resume(collection: Collection, seed: u64) -> Option<Self> {
        let mut plan = Plan::of(collection.rules)?;
        for entry in &collection.entries {
            plan.count(&entry.puzzle);
        }
        let settings = Settings {
            table_bytes: TABLE_BYTES,
            ..Settings::default()
        };
        Some(Self {
            keys: (collection
                .entries
                .iter()
                .map(|entry| PositionKey::of(&entry.game)))
            .collect(),
            engines: Engines::new(collection.rules, settings),
            collection,
            seed,
            plan,
        })
    }

    /// The puzzles so far.
    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// How many puzzles are still to find.
    pub fn missing(&self) -> usize {
        self.plan.missing()
    }

    /// Plays the next game. It gives at most one puzzle, so that no two are alike.
    pub fn play_game(&mut self) {
        let number = u64::from(self.collection.games_played);
        let rng = &mut Rng::with_seed(self.seed.rotate_left(32) ^ number);
        self.collection.games_played += 1;
        self.engines.clear();
        let mut positions = games::positions(&mut self.engines, self.plan.pieces(), rng);
        rng.shuffle(&mut positions);
        for game in positions {
            let key = PositionKey::of(&game);
            if !self.keys.contains(&key)
                && let Ok(Some(puzzle)) = self.wanted_puzzle(&game)
                && let Ok(difficulty) =
                    difficulty::of(&mut prover(&mut self.engines), &game, &puzzle)
            {
                self.plan.count(&puzzle);
                self.keys.insert(key);
                self.collection.entries.push(Entry {
                    game,
                    puzzle,
                    difficulty,
                });
                return;
            }
        }
    }

    /// The cheap reasons to pass a position over come first.
    fn wanted_puzzle(&mut self, game: &Game) -> Proof<Option<Puzzle>> {
        let prover = &mut prover(&mut self.engines);
        let Some(plies) = prover.short_win(game, SCREENING_NODES)? else {
            if !self.plan.may_want_defence() {
                return Ok(None);
            }
            let has_draws = self.collection.has_drawn_defences();
            return Ok(prover.defence_puzzle(game)?.filter(|defence| {
                self.plan.wants(defence)
                    && quality::is_good_defence(prover, game, defence, has_draws)
            }));
        };
        if !self.plan.may_want_win(plies) || !quality::has_choice(game, plies) {
            return Ok(None);
        }
        let win = prover.fastest_win(game, plies)?;
        if !self.plan.wants(&win)
            || !quality::is_direct(game, &win)
            || !quality::is_sharp(prover, game, &win)
        {
            return Ok(None);
        }
        let win = prover.with_all_answers(game, win)?;
        Ok(win.filter(|win| win.answers.len() <= quality::MOST_SHIPPED_ANSWERS))
    }
}

fn prover(engines: &mut Engines) -> Prover<'_> {
    let mut prover = Prover::new(engines, PROOF_NODES);
    prover.question_nodes = ANSWER_NODES;
    prover
}
