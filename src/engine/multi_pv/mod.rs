//! Multi-PV: the best lines of a position, for any game.
//!
//! The search goes in rounds. Each is one ply deeper than the last, and then tries to prove results
//! and exact distances with about as many nodes as that depth took. A game that is played perfectly
//! needs no estimates. Its rounds are of proofs alone, each with twice the nodes of the last, so
//! that one hard proof does not hold up the easy ones.

mod pace;
mod ranking;

use super::analysis::Lines;
use super::budget::Budget;
use super::engines::Engines;
use super::value::{Precision, Value};
use crate::level::Level;
use crate::{Cell, Game};
pub use pace::paced;
use ranking::Ranking;
pub(super) use ranking::RecentRankings;

const MAX_DEPTH: u32 = 60;
/// With more empty cells than this, a search to the end is left until the depths have run out.
const PROVABLE_EMPTIES: u32 = 64;
/// The fewest nodes that a round gives to each kind of proof.
const LEAST_EFFORT: u64 = 20_000;
const LEAST_PERFECT_EFFORT: u64 = 500_000;

impl Engines {
    /// The best `count` moves with their expected play, and where the moves are few, all the others
    /// too. It searches until they are settled or the budget ends, and `report` is told at the
    /// start and of each change. A recent position carries on from where it was left. `None` if
    /// the game is over.
    pub async fn lines(
        &mut self,
        game: &Game,
        count: usize,
        budget: &Budget,
        report: &mut dyn FnMut(Lines),
    ) -> Option<Lines> {
        if game.is_over() {
            return None;
        }
        let count = count.max(1);
        let ranking = match self.recent_rankings.find(game, count) {
            Some(ranking) => ranking.clone(),
            None => Ranking::new(game, count, &self.ranked_moves(game)),
        };
        let mut search = MultiPv {
            first_node: self.nodes(),
            earlier_nodes: ranking.nodes,
            is_perfect: game.is_standard() && Level::Best.is_perfect(game.rules()),
            engines: self,
            game,
            budget,
            ranking,
            report,
        };
        search.publish();
        search.run().await;
        search.ranking.nodes = search.earlier_nodes + search.nodes();
        Some(search.ranking.to_lines())
    }
}

/// One call of [`Engines::lines`]. Its steps return `None` once the budget has ended.
struct MultiPv<'a> {
    engines: &'a mut Engines,
    game: &'a Game,
    budget: &'a Budget,
    is_perfect: bool,
    ranking: Ranking,
    first_node: u64,
    /// The nodes of earlier calls about this position.
    earlier_nodes: u64,
    report: &'a mut dyn FnMut(Lines),
}

impl MultiPv<'_> {
    async fn run(&mut self) -> Option<()> {
        let rules = self.game.rules();
        let empties = self.game.empty_cells() as u32;
        let mut effort = if self.is_perfect {
            LEAST_PERFECT_EFFORT
        } else {
            LEAST_EFFORT
        };
        while !self.ranking.is_settled {
            if (self.budget.depth).is_some_and(|limit| self.ranking.depth >= limit.max(1)) {
                return None;
            }
            let deepens = !self.is_perfect
                && self.ranking.depth < empties.min(MAX_DEPTH)
                && self.ranking.needs_estimates();
            if deepens {
                let start = self.nodes();
                self.deepen().await?;
                effort = effort.max(self.nodes() - start);
            } else {
                effort = effort.saturating_mul(2);
            }
            self.ranking.is_settled = if rules.players() == 2 {
                if !deepens || self.ranking.values_all() && empties <= PROVABLE_EMPTIES {
                    self.prove(Precision::Weak, effort).await?;
                }
                self.prove(Precision::Strong, effort).await?;
                // In a perfect game the values are wanted first, and are not long in coming.
                let has_values = self.ranking.open_lines().is_empty();
                let has_lines =
                    (has_values || !self.is_perfect) && self.finish_lines(effort).await?;
                has_values && has_lines
            } else {
                !deepens
            };
        }
        self.publish();
        Some(())
    }

    /// Searches one ply deeper: for the best move, then the best of the others, and so on. A proof
    /// is shown at once. The estimates wait for one another, so that all come from one depth.
    async fn deepen(&mut self) -> Option<()> {
        let (depth, mut among) = (self.ranking.depth + 1, self.ranking.searchable());
        let (mut estimates, mut found) = (Vec::new(), 0);
        while !among.is_empty() {
            let budget = self.allow(u64::MAX)?;
            let moves = if self.ranking.values_all() {
                &among[..1]
            } else {
                &among[..]
            };
            let mut line = (self.engines.best_line(self.game, moves, depth, &budget)).await?;
            let (cell, value) = (line.cell, line.value?);
            if value.is_proof() {
                // Part of a line could not be carried on once the exact distance is known.
                if !self.after(&line.moves).is_over() {
                    line.moves.truncate(1);
                }
                self.ranking.record_search(line, moves);
                self.publish();
                found += 1;
            } else if !self.ranking.is_proved(cell) {
                estimates.push(line);
                found += 1;
            }
            among.retain(|&other| other != cell);
            if self.ranking.has_enough(found, value) {
                break;
            }
        }
        self.ranking.record_depth(estimates);
        self.publish();
        Some(())
    }

    /// Shares `effort` nodes among the moves whose results, or exact distances, are still open.
    async fn prove(&mut self, precision: Precision, effort: u64) -> Option<()> {
        let is_strong = precision == Precision::Strong;
        let mut cells = self.ranking.open_lines();
        cells.retain(|&cell| self.ranking.is_proved(cell) == is_strong);
        for &cell in &cells {
            let (next, budget) = (
                self.after(&[cell]),
                self.allow(effort / cells.len() as u64)?,
            );
            if let Some(value) = self.engines.solve(&next, precision, &budget).await {
                // A perfect game shows no bound, since the exact distance is about to follow.
                let value = match value.one_ply_earlier() {
                    Value::Win(_) if self.is_perfect && !is_strong => Value::Win(None),
                    Value::Loss(_) if self.is_perfect && !is_strong => Value::Loss(None),
                    value => value,
                };
                self.ranking.record_solution(cell, value, precision);
                self.publish();
            }
        }
        Some(())
    }

    /// Follows each of the best lines that has an exact value to the end of the game, with best
    /// play on both sides. Returns whether `effort` nodes for each step were enough.
    async fn finish_lines(&mut self, effort: u64) -> Option<bool> {
        let mut are_finished = true;
        for place in 0..self.ranking.best_lines().len() {
            let line = &self.ranking.best_lines()[place];
            let Some(value) = line.value.filter(|_| line.is_exact) else {
                continue;
            };
            // A win against a weak defence stays on show until the whole line can replace it.
            let mut moves = line.moves.clone();
            let is_short = value
                .plies()
                .is_some_and(|plies| moves.len() < plies.into())
                && self.after(&moves).is_over();
            if is_short {
                moves.truncate(1);
            }
            while !self.after(&moves).is_over() {
                if !self.extend(&mut moves, value, effort).await? {
                    are_finished = false;
                    break;
                }
                if !is_short || self.after(&moves).is_over() {
                    self.ranking.record_moves(place, moves.clone());
                    self.publish();
                }
            }
        }
        Some(are_finished)
    }

    /// Adds one move or more to a line, if they are shown to keep its exact `value`.
    async fn extend(&mut self, moves: &mut Vec<Cell>, value: Value, effort: u64) -> Option<bool> {
        let keeps_value = |found: Value, moves: &[Cell]| {
            moves.iter().fold(found, |found, _| found.one_ply_earlier()) == value
        };
        let (mut end, start) = (self.after(moves), self.nodes());
        let budget = self.allow(effort)?;
        let analysis = self.engines.analyse(&end, &budget).await?;
        if analysis.value.plies() == Some(analysis.line.len() as u16)
            && keeps_value(analysis.value, moves)
            && !budget.is_spent(self.nodes() - start)
        {
            moves.extend(analysis.line);
            return Some(true);
        }
        // An engine that runs short of nodes may give a move that keeps only the result.
        let (mover, budget) = (end.turn(), self.allow(effort)?);
        end.play(analysis.best).expect("an engine's move is legal");
        let proof = match end.is_over() {
            true => Some(Value::of_last_move(&end, mover)),
            false => (self.engines.solve(&end, Precision::Strong, &budget).await)
                .map(Value::one_ply_earlier),
        };
        let is_best = proof.is_some_and(|proof| keeps_value(proof, moves));
        moves.extend(is_best.then_some(analysis.best));
        Some(is_best)
    }

    /// The budget for a step of up to `nodes`.
    fn allow(&self, nodes: u64) -> Option<Budget> {
        if self.budget.is_spent(self.nodes()) {
            return None;
        }
        let left = (self.budget.nodes).map_or(u64::MAX, |limit| limit - self.nodes());
        let mut budget = self.budget.with_nodes(nodes.min(left));
        budget.depth = None;
        Some(budget)
    }

    fn nodes(&self) -> u64 {
        self.engines.nodes() - self.first_node
    }

    #[inline(never)]
    fn after(&self, moves: &[Cell]) -> Game {
        let mut game = self.game.clone();
        for &cell in moves {
            game.play(cell).expect("a line is legal");
        }
        game
    }

    /// Reports the lines, and keeps them in case the search is dropped.
    fn publish(&mut self) {
        self.ranking.nodes = self.earlier_nodes + self.nodes();
        self.engines.recent_rankings.keep(self.game, &self.ranking);
        (self.report)(self.ranking.to_lines());
    }
}
