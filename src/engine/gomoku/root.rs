//! Choosing a move: iterative deepening, and what to do with the time once the result is proved.

use super::aspiration::Aspiration;
use super::parallel::SOLO_DEPTH;
use super::pattern::Rule;
use super::points::{PASS, Point};
use super::search::Search;
use super::table::NewEntry;
use super::tactics::{forced_block, is_threatened, partial_block, playable, static_result};
use super::vcf::{Vcf, Win};
use crate::engine::budget::Budget;
use crate::engine::pause::block_on;
use crate::engine::score::{Score, WIN, is_loss, is_proof, is_win, plies, win_in};
use crate::engine::table::Bound;

const MAX_DEPTH: u32 = 60;
/// How much deeper than a proof's length the search for a shorter one goes, since moves are
/// reduced.
pub(super) const SPARE_DEPTH: u32 = 8;
/// The nodes for a VCF before the search, and for the shortest VCF once a win is known.
pub(super) const VCF_NODES: [u64; 2] = [12_000, 60_000];

/// A move and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    pub point: Point,
    pub score: Score,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A score, stopping at the first proof.
    Score,
    /// The shortest win or the longest loss, with no search if the move is forced.
    Move,
    /// A score, and the shortest win or the longest loss.
    ScoreAndMove,
}

/// Told of the best move so far, each time that a depth ends with an estimate.
pub type OnDepth<'a> = &'a mut dyn FnMut(&mut Search, ScoredMove);

impl Search {
    /// The best move that `budget` can find. There must be a legal point, and no five yet.
    pub async fn think(
        &mut self,
        budget: &Budget,
        task: Task,
        on_depth: OnDepth<'_>,
    ) -> ScoredMove {
        self.begin(budget);
        self.table.start_search();
        if let Some(result) = static_result(&self.position) {
            return ScoredMove {
                point: (self.position.legal_or_any(result.point)).expect("a point is legal"),
                score: result.score,
            };
        }
        let moves = self.ranked(&playable(&self.position));
        let Some(&first_choice) = moves.first() else {
            let point = partial_block(&self.position).expect("only a threat leaves no move");
            return ScoredMove {
                point,
                score: -win_in(4),
            };
        };
        let mut choice = ScoredMove {
            point: first_choice,
            score: self.estimate(),
        };
        if self.position.near().iter().next().is_none() {
            let centre = self.position.centre();
            let point = if moves.contains(&centre) {
                centre
            } else {
                first_choice
            };
            return ScoredMove { point, ..choice };
        }
        if task == Task::Move && moves.len() == 1 {
            return choice;
        }

        let max_depth = budget
            .depth
            .map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH));
        let share = budget.nodes.map_or(u64::MAX, |nodes| nodes / 16);
        match self.known_win(VCF_NODES[0].min(share)) {
            Some((point, score)) => choice = ScoredMove { point, score },
            None => self.deepen(&mut choice, max_depth, on_depth).await,
        }
        if is_win(choice.score) {
            if task != Task::Score {
                self.shorten_win(&mut choice, max_depth).await;
            }
            self.remember_win((choice.point, choice.score));
        } else if is_loss(choice.score) {
            if task != Task::Score {
                self.lengthen_loss(&mut choice, &moves, max_depth).await;
            }
        } else if self.loss_after(choice.point).is_some() {
            // The budget ended between refuting the best move and finding the next best.
            let other = moves
                .iter()
                .copied()
                .find(|&point| self.loss_after(point).is_none());
            choice.point = other.unwrap_or(choice.point);
        }
        choice
    }

    /// In Renju, a score that is no loss for a stone that is proved to lose is that of a pass.
    pub fn or_pass(&mut self, choice: ScoredMove) -> ScoredMove {
        let needs_pass = self.position.rule() == Rule::Renju
            && !is_proof(choice.score)
            && !is_threatened(&self.position)
            && self.loss_after(choice.point).is_some();
        let point = if needs_pass { PASS } else { choice.point };
        ScoredMove { point, ..choice }
    }

    /// Runs [`Self::think`] to its end, within this many nodes.
    pub fn think_for(&mut self, nodes: u64, task: Task) -> ScoredMove {
        let budget = Budget::default().with_nodes(nodes);
        block_on(self.think(&budget, task, &mut |_, _| ()))
    }

    fn estimate(&mut self) -> Score {
        // The network is not trained on positions with a four in them.
        let Some(block) = forced_block(&self.position) else {
            return self.network.evaluate(&self.position);
        };
        self.position.play(block);
        let score = -self.estimate();
        self.position.undo();
        score
    }

    /// The win that an earlier search proved, or else a VCF.
    pub(super) fn known_win(&mut self, nodes: u64) -> Option<Win> {
        let entry = self
            .table
            .find(self.position.key())
            .filter(|entry| entry.is_proof());
        let stored = entry.and_then(|entry| Some((entry.best()?, entry.score())));
        let quick = forced_block(&self.position)
            .is_none()
            .then(|| Vcf::new(self).quick())
            .flatten();
        let wins = stored
            .into_iter()
            .chain(quick)
            .filter(|&(_, score)| is_win(score));
        wins.max_by_key(|&(_, score)| score)
            .or_else(|| Vcf::new(self).shortest(usize::MAX, nodes))
    }

    fn remember_win(&mut self, (point, score): Win) {
        let (estimate, best) = (self.estimate(), Some(point));
        let entry = NewEntry {
            score,
            bound: Bound::Lower,
            estimate,
            best,
            depth: 30.0,
        };
        self.table.store(self.position.key(), entry);
    }

    /// The loss that is already proved to follow a move.
    pub(super) fn loss_after(&mut self, point: Point) -> Option<Score> {
        self.position.play(point);
        let stored = self
            .table
            .find(self.position.key())
            .filter(|entry| entry.is_proof());
        let score = static_result(&self.position).map(|result| result.score);
        self.position.undo();
        score
            .or(stored.map(|entry| entry.score()))
            .filter(|&score| is_win(score))
            .map(|win| 1 - win)
    }

    /// Iterative deepening, until something is proved. The helpers join in after the first depths.
    async fn deepen(&mut self, choice: &mut ScoredMove, max_depth: u32, on_depth: OnDepth<'_>) {
        for depth in 1..=max_depth {
            if self.has_helpers() && depth > SOLO_DEPTH {
                return self.deepen_on_all_threads(choice, max_depth, on_depth);
            }
            self.search_depth(choice, depth).await;
            if self.stopped || is_proof(choice.score) {
                return;
            }
            on_depth(self, *choice);
        }
    }

    /// Searches one depth with aspiration windows. Even a search that is stopped may find a better move.
    pub(super) async fn search_depth(&mut self, choice: &mut ScoredMove, depth: u32) {
        let mut aspiration = Aspiration::around(choice.score, &self.tuning);
        self.root_best = None;
        loop {
            let (alpha, beta) = aspiration.window();
            let score = self.score(alpha, beta, depth as f32).await;
            choice.point = self.root_best.unwrap_or(choice.point);
            if self.stopped {
                return;
            }
            choice.score = score;
            if is_proof(score) || !aspiration.widen(score) {
                return;
            }
        }
    }

    async fn shorten_win(&mut self, choice: &mut ScoredMove, max_depth: u32) {
        if let Some(win) = Vcf::new(self).shortest(plies(choice.score) - 2, VCF_NODES[1]) {
            (choice.point, choice.score) = win;
        }
        let mut depth = 1;
        while plies(choice.score) > 5
            && depth <= max_depth.min(plies(choice.score) as u32 + SPARE_DEPTH)
        {
            let score = self
                .score(choice.score, choice.score + 1, depth as f32)
                .await;
            if self.stopped {
                return;
            } else if score > choice.score {
                (choice.point, choice.score) = (self.root_best.unwrap_or(choice.point), score);
            } else {
                depth += 1;
            }
        }
    }

    /// Keeps searching for a faster win against whichever move holds out longest.
    async fn lengthen_loss(&mut self, choice: &mut ScoredMove, moves: &[Point], max_depth: u32) {
        let entry = self.table.find(self.position.key());
        choice.point = entry.and_then(|entry| entry.best()).unwrap_or(choice.point);
        // Reversed, so that the last of equals, which `max_by_key` takes, is the network's choice.
        let known = |&point: &Point| {
            (
                point,
                self.loss_after(point).unwrap_or(WIN).min(choice.score),
            )
        };
        let mut losses: Vec<(Point, Score)> = moves.iter().rev().map(known).collect();
        let mut depth = 1;
        while let Some(longest) = losses.iter_mut().max_by_key(|(_, score)| *score) {
            // The first rounds only sort out the moves whose losses the table had dropped.
            if depth > 1 {
                (choice.point, choice.score) = *longest;
            }
            if depth > max_depth.min(plies(longest.1) as u32 + SPARE_DEPTH) {
                return;
            }
            self.play(longest.0);
            let score = -self.score(-longest.1, 1 - longest.1, depth as f32).await;
            self.position.undo();
            if self.stopped {
                return;
            } else if score < longest.1 {
                longest.1 = score;
            } else {
                depth += 1;
            }
        }
    }
}
