//! The loop over a node's moves: late move pruning, late move reductions and singular extensions.
//!
//! A move's *gap* is how far its log-probability in the network's policy is below the best move's.

use super::node::Node;
use super::pattern::{Rule, Threat};
use super::points::{PASS, Point};
use super::search::Search;
use super::table::Entry;
use super::tactics::{is_threatened, playable};
use crate::engine::score::{MAX_ESTIMATE, SCORE_SCALE, Score, WIN, is_loss, is_proof, win_in};

/// The best of the moves that a node has tried so far.
pub struct BestSoFar {
    pub score: Score,
    pub best: Option<Point>,
    pub tried: u32,
}

impl BestSoFar {
    pub const EMPTY: Self = Self {
        score: -WIN,
        best: None,
        tried: 0,
    };
}

impl Search {
    /// Searches the table's move, and then the others in the network's order.
    pub(super) async fn try_moves(
        &mut self,
        mut node: Node,
        entry: Option<Entry>,
        estimate: Score,
    ) -> BestSoFar {
        let mut so_far = BestSoFar::EMPTY;
        let first = entry.and_then(|entry| entry.best());
        if let Some((entry, point)) = entry.zip(first) {
            let extension = self.singular_extension(node, entry, point).await;
            self.try_move(&mut node, &mut so_far, point, -extension)
                .await;
            if self.stopped {
                return so_far;
            }
            if so_far.score >= node.beta {
                self.history
                    .record_cutoff(&self.position, point, &[], node.depth);
                return so_far;
            }
        }
        self.try_others(node, so_far, first, estimate).await
    }

    /// Adds to `so_far` the likely moves other than `done`.
    async fn try_others(
        &mut self,
        mut node: Node,
        mut so_far: BestSoFar,
        done: Option<Point>,
        estimate: Score,
    ) -> BestSoFar {
        let tuning = self.tuning;
        let mut is_complete = node.asks_if_lost() || is_threatened(&self.position);
        let mut points = if is_complete {
            playable(&self.position)
        } else {
            self.position.legal(self.position.near())
        };
        // Where the evaluation is above alpha, a good move is likely to be left, so more are tried.
        let lead = ((estimate - node.alpha) as f32 / SCORE_SCALE).clamp(-2.0, 2.0);
        let max_gap =
            tuning.gap_base + tuning.gap_per_ply * node.depth + tuning.gap_per_lead * lead;
        let max_gap = max_gap + f32::from(node.is_pv()) * tuning.gap_on_pv;
        let max_gap = if self.height() == 0 {
            max_gap + tuning.gap_at_root
        } else {
            max_gap.max(0.0)
        };
        let max_moves = tuning.count_base + tuning.count_per_ply * node.depth;
        let start = self.candidates.len();
        let top = self.stack_candidates(&points, if is_complete { f32::INFINITY } else { max_gap });
        let (mut index, mut may_widen) = (start, !is_complete);
        while let Some(top) = top {
            let Some(candidate) = self.pick(index) else {
                // The unlikely moves are costly to rate, so they wait until the likely ones have lost.
                if !std::mem::take(&mut may_widen) || !is_loss(so_far.score) {
                    break;
                }
                (self.candidates[start..].iter()).for_each(|listed| points.toggle(listed.point()));
                self.stack_candidates(&points, tuning.gap_when_lost);
                continue;
            };
            index += 1;
            if Some(candidate.point()) == done {
                continue;
            }
            let gap = candidate.gap(top);
            let is_pruned = if is_loss(so_far.score) {
                gap > max_gap + tuning.gap_when_lost || so_far.tried as f32 >= 3.0 * max_moves
            } else {
                gap > max_gap || so_far.tried as f32 >= max_moves
            };
            if is_pruned && !node.asks_if_lost() {
                is_complete = false;
                break;
            }
            let reduction = self.reduction(node, gap, so_far.tried);
            self.try_move(&mut node, &mut so_far, candidate.point(), reduction)
                .await;
            if self.stopped {
                break;
            }
            if so_far.score >= node.beta {
                let tried = &self.candidates[start..index];
                self.history
                    .record_cutoff(&self.position, candidate.point(), tried, node.depth);
                break;
            }
        }
        self.candidates.truncate(start);

        // A move that ignores a threat loses in four plies. One that was pruned may not lose.
        so_far.score = so_far.score.max(-win_in(self.height() + 4));
        if is_loss(so_far.score) && is_complete && so_far.score < node.beta {
            so_far.score = so_far.score.max(self.score_of_pass(node).await);
        }
        if is_loss(so_far.score) && !is_complete {
            so_far.score =
                (node.alpha - tuning.lost_margin as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        }
        so_far
    }

    /// In Renju a stone can harm its owner, so a side is lost only if a pass loses too. A pass
    /// gains no more than a draw, which the opponent can take by passing.
    async fn score_of_pass(&mut self, node: Node) -> Score {
        if self.position.rule() != Rule::Renju || is_threatened(&self.position) {
            return -WIN;
        }
        if self.height() > 0 && self.position.recent()[0].is_none() {
            return 0;
        }
        self.position.pass();
        let score = -Box::pin(self.search(node.child(node.depth))).await;
        self.position.undo();
        score.min(0)
    }

    /// More depth for the table's move, if a shallow search finds no other move near its score.
    async fn singular_extension(&mut self, node: Node, entry: Entry, point: Point) -> f32 {
        let beta = entry.score() - self.tuning.singular_margin as Score;
        let trusted = entry.is_lower_bound() && entry.reaches(node.depth - 3.0);
        let settled = is_proof(entry.score()) || is_proof(beta - 1) || is_proof(node.beta);
        if node.depth < 5.0 || self.height() == 0 || !trusted || settled {
            return 0.0;
        }
        let others = Node {
            alpha: beta - 1,
            beta,
            depth: node.depth / 2.0,
            cut: node.cut,
        };
        let is_singular = self
            .try_others(others, BestSoFar::EMPTY, Some(point), entry.estimate())
            .await
            .score
            < beta;
        if is_singular {
            self.tuning.singular_extension
        } else {
            0.0
        }
    }

    /// Late move reductions: the depth that is taken off the first search of a move.
    pub(super) fn reduction(&self, node: Node, gap: f32, tried: u32) -> f32 {
        if tried == 0 {
            return 0.0;
        }
        let tuning = &self.tuning;
        let late = rough_log(node.depth.max(1.0)) * rough_log(tried as f32 + 1.0);
        let cut = if node.cut { tuning.cut_reduction } else { 0.0 };
        let pv_offset = if node.is_pv() {
            tuning.pv_reduction_offset
        } else {
            0.0
        };
        (tuning.gap_reduction * gap + tuning.late_move_reduction * late + cut - pv_offset).max(0.0)
    }

    /// Searches one move, less deeply at first if `reduction` is positive and more if negative.
    pub(super) async fn try_move(
        &mut self,
        node: &mut Node,
        so_far: &mut BestSoFar,
        point: Point,
        reduction: f32,
    ) {
        let cost = if self.position.makes_four(point) {
            self.tuning.four_cost
        } else if is_threatened(&self.position) {
            self.tuning.defence_cost
        } else if self.position.threat(self.position.side(), point) >= Threat::OpenThree {
            self.tuning.three_cost
        } else {
            1.0
        };
        // Every move uses up some depth, so every line comes to an end.
        let depth = node.depth - cost.max(0.1) - reduction.min(0.0);

        self.table.prefetch(self.position.key_after(point));
        self.play(point);
        let mut score = node.alpha + 1;
        if reduction > 0.3 && depth > 0.0 {
            score = -self
                .search(Node::null_window(node.alpha, depth - reduction, true))
                .await;
        }
        if score > node.alpha && (so_far.tried > 0 || !node.is_pv()) {
            score = -self
                .search(Node::null_window(node.alpha, depth, !node.cut))
                .await;
        }
        if score > node.alpha && node.is_pv() && (score < node.beta || so_far.tried == 0) {
            score = -self.search(node.child(depth)).await;
        }
        self.position.undo();
        if point == PASS {
            score = score.min(0);
        }
        so_far.tried += 1;
        if self.stopped || score <= so_far.score {
            return;
        }
        (so_far.score, so_far.best) = (score, Some(point));
        if score > node.alpha {
            if self.height() == 0 {
                self.root_best = Some(point);
            }
            node.alpha = score.min(node.beta - 1);
        }
    }
}

/// The natural logarithm to within 0.06, from the float's bits: the same on every platform.
fn rough_log(number: f32) -> f32 {
    (number.to_bits() as i32 - 1f32.to_bits() as i32) as f32
        * (std::f32::consts::LN_2 / 8_388_608.0)
}
