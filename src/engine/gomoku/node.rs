//! Principal variation search: what is done at one node.
//!
//! The search prunes and reduces freely, yet its wins and losses are proofs. Two invariants hold
//! for the score that any node returns:
//!
//! - a win above alpha is a win against every defence, within that many plies;
//! - a loss below beta is a loss whatever is played, within that many plies.
//!
//! A node that skipped a move therefore never reports a loss, and a node whose window asks whether
//! it is lost skips nothing. Reductions do no harm, since a proof holds at any depth.
//!
//! The search is `async` all the way down, so that it carries on from the very node at which it
//! paused. The other engines start a step again from its root, but this search is so selective that
//! it would then take another path, and the table would give little of its work back.

use super::search::Search;
use super::table::{Entry, NewEntry};
use super::tactics::{forced_block, is_threatened, static_result};
use super::vcf::Vcf;
use crate::engine::meter::Metered;
use crate::engine::pause::block_on;
use crate::engine::score::{Score, from_earlier, is_loss, is_proof, is_win, win_in};
use crate::engine::table::Bound;

/// Below this depth a search takes a small part of a slice.
const PAUSABLE_DEPTH: f32 = 5.0;

/// What is asked of a node.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: f32,
    /// Whether this is a cut node: one that is expected to fail high.
    pub cut: bool,
}

impl Node {
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether nothing short of a proof can fall below the window, so that every move counts.
    pub fn asks_if_lost(self) -> bool {
        is_loss(self.alpha)
    }

    /// A null window for the opponent, which asks only whether the score is above `alpha`.
    pub fn null_window(alpha: Score, depth: f32, cut: bool) -> Self {
        Self {
            alpha: -alpha - 1,
            beta: -alpha,
            depth,
            cut,
        }
    }

    pub fn child(self, depth: f32) -> Self {
        let cut = !self.is_pv() && !self.cut;
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            cut,
        }
    }

    /// Whether `entry`, whose score from the root is `score`, answers this node.
    fn is_answered_by(self, entry: Entry, score: Score) -> bool {
        if entry.is_proof() {
            return if is_win(score) {
                score > self.alpha
            } else {
                score < self.beta
            };
        }
        let is_outside = if score >= self.beta {
            entry.is_lower_bound()
        } else {
            entry.is_upper_bound()
        };
        is_outside && !self.is_pv() && entry.reaches(self.depth)
    }
}

impl Search {
    /// The current position's score, which means nothing once the search has stopped.
    pub(super) async fn score(&mut self, alpha: Score, beta: Score, depth: f32) -> Score {
        self.search(Node {
            alpha,
            beta,
            depth,
            cut: false,
        })
        .await
    }

    /// The score of the current position. Only a deep node can pause, since a future that is kept
    /// across a pause needs an allocation. A shallow one is searched on the stack.
    pub(super) async fn search(&mut self, node: Node) -> Score {
        if node.depth < PAUSABLE_DEPTH {
            return self.visit_without_pause(node);
        }
        self.meter().pause_if_due().await;
        Box::pin(self.visit(node)).await
    }

    fn visit_without_pause(&mut self, node: Node) -> Score {
        block_on(self.visit(node))
    }

    async fn visit(&mut self, mut node: Node) -> Score {
        let height = self.height();
        let from_root = |score| from_earlier(score, height as Score);

        // 1. What the threats settle at once, and mate distance pruning.
        if let Some(result) = static_result(&self.position) {
            return from_root(result.score);
        }
        if self.position.empty_count() == 0 || self.must_stop() {
            return 0;
        }
        if node.alpha >= win_in(height + 5) {
            return win_in(height + 5);
        }
        if node.beta <= -win_in(height + 4) {
            return -win_in(height + 4);
        }

        // 2. A forced block costs no depth and no table entry.
        if let Some(block) = forced_block(&self.position) {
            self.play(block);
            let score = -self.search(node.child(node.depth)).await;
            self.position.undo();
            return score;
        }

        // 3. The table.
        let key = self.position.key();
        let entry = self.table.find(key);
        let stored = entry
            .filter(|_| height > 0)
            .map(|entry| (entry, from_root(entry.score())));
        if let Some((entry, score)) = stored
            && node.is_answered_by(entry, score)
        {
            return score;
        }
        let proof = stored
            .filter(|(entry, _)| entry.is_proof())
            .map(|(_, score)| score);

        // 4. The evaluation, and a quick VCF search unless one has already failed.
        let estimate = entry.map_or_else(
            || self.network.evaluate(&self.position),
            |entry| entry.estimate(),
        );
        let leaf = |score, bound, best| NewEntry {
            score,
            bound,
            estimate,
            best,
            depth: 0.0,
        };
        let threatened = is_threatened(&self.position);
        let at_horizon = node.depth + f32::from(threatened) * self.tuning.threat_horizon <= 0.0;
        let has_tried_vcf = proof.is_some() || entry.is_some_and(|entry| entry.is_upper_bound());
        let tries_vcf = height > 0 && estimate < node.beta && !has_tried_vcf;
        if tries_vcf && let Some((point, score)) = Vcf::new(self).quick() {
            self.table
                .store(key, leaf(score, Bound::Lower, Some(point)));
            if from_root(score) > node.alpha || at_horizon {
                return from_root(score);
            }
        }
        if at_horizon {
            if entry.is_none() {
                let bound = if tries_vcf {
                    Bound::Exact
                } else {
                    Bound::Lower
                };
                self.table.store(key, leaf(estimate, bound, None));
            }
            return proof.unwrap_or(estimate);
        }
        node.depth = node.depth.max(0.0);

        // 5. Forward pruning, where the evaluation is far outside the window.
        if height > 0 && !node.is_pv() && !is_proof(node.alpha) && !is_proof(node.beta) {
            let refined = entry.and_then(|entry| entry.refinement());
            if let Some(score) = self
                .prune(node, refined.unwrap_or(estimate), threatened)
                .await
            {
                return score;
            }
        }

        // 6. Internal iterative reduction: a node with no table move is unlikely to matter.
        if node.depth >= 4.0
            && height > 0
            && node.cut
            && entry.is_none_or(|entry| entry.best().is_none())
        {
            node.depth -= self.tuning.internal_reduction;
        }

        // 7. The moves.
        let so_far = self.try_moves(node, entry, estimate).await;
        if self.stopped {
            return 0;
        }
        let bound = Bound::of(so_far.score, node.alpha, node.beta);
        let best = so_far
            .best
            .filter(|_| bound != Bound::Upper || is_loss(so_far.score));
        let score = from_earlier(so_far.score, -(height as Score));
        self.table.store(
            key,
            NewEntry {
                score,
                bound,
                estimate,
                best,
                depth: node.depth,
            },
        );

        // Finding no shorter win does not undo the proof that the table already had.
        match proof {
            Some(proof) if is_win(proof) => so_far.score.max(proof),
            Some(proof) => so_far.score.min(proof),
            None => so_far.score,
        }
    }

    /// An estimate in place of a search, by reverse futility pruning, razoring or a null move.
    async fn prune(&mut self, node: Node, expected: Score, threatened: bool) -> Option<Score> {
        let (tuning, lead) = (&self.tuning, (expected - node.beta) as f32);
        // The evaluation is least accurate far from zero, so the margins grow there.
        let growth = tuning.margin_growth * node.beta.abs() as f32;
        let risk = f32::from(threatened) * tuning.futility_threat;
        if lead >= tuning.futility_base + tuning.futility_margin * node.depth + risk + growth {
            return Some((expected + node.beta) / 2);
        }
        if -lead > tuning.razor_base + tuning.razor_margin * node.depth + growth {
            return Some(expected);
        }
        let just_passed = self.position.recent()[0].is_none();
        if lead < tuning.null_move_margin || node.depth < 2.0 || threatened || just_passed {
            return None;
        }
        let depth = node.depth * 0.75 - tuning.null_move_reduction;
        self.position.pass();
        let score = -self.search(node.child(depth)).await;
        self.position.undo();
        (score >= node.beta).then_some(node.beta)
    }
}
