//! The loop over a node's moves: which are skipped, and how deeply each of the rest is searched.

use super::node::Node;
use super::pattern::Threat;
use super::points::Point;
use super::score::{MAX_ESTIMATE, Score, WIN, is_loss, is_proof, win_in};
use super::search::Search;
use super::table::Entry;
use super::tactics::{is_threatened, playable};
use super::weights::SCORE_SCALE;

/// The best of the moves that a node has tried so far.
pub struct Tally {
    pub score: Score,
    pub best: Option<Point>,
    tried: u32,
}

impl Tally {
    const EMPTY: Self = Self {
        score: -WIN,
        best: None,
        tried: 0,
    };
}

impl Search {
    /// Searches the table's move, and then the others in the network's order.
    pub(super) fn try_moves(
        &mut self,
        mut node: Node,
        entry: Option<Entry>,
        estimate: Score,
    ) -> Tally {
        let mut tally = Tally::EMPTY;
        let first = entry.and_then(|entry| entry.best());
        if let Some((entry, point)) = entry.zip(first) {
            let extension = self.singular_extension(node, entry, point);
            self.try_move(&mut node, &mut tally, point, -extension);
            if self.stopped {
                return tally;
            }
            if tally.score >= node.beta {
                self.history.learn(&self.position, point, &[], node.depth);
                return tally;
            }
        }
        self.try_others(node, tally, first, estimate)
    }

    /// Adds to `tally` the likely moves other than `done`.
    fn try_others(
        &mut self,
        mut node: Node,
        mut tally: Tally,
        done: Option<Point>,
        estimate: Score,
    ) -> Tally {
        let tuning = self.tuning;
        let mut complete = node.asks_if_lost() || is_threatened(&self.position);
        let points = if complete {
            playable(&self.position)
        } else {
            self.position.near()
        };
        // A side that stands better than its score so far is likely to have a good move left.
        let lead = ((estimate - node.alpha) as f32 / SCORE_SCALE).clamp(-2.0, 2.0);
        let widest = tuning.gap_base + tuning.gap_per_ply * node.depth + tuning.gap_per_lead * lead;
        let widest = if self.height() == 0 {
            widest + tuning.gap_at_root
        } else {
            widest.max(0.0)
        };
        let most = tuning.count_base + tuning.count_per_ply * node.depth;
        let stacked = if complete {
            f32::INFINITY
        } else {
            widest + tuning.gap_when_lost
        };
        let start = self.candidates.len();
        let top = self.stack_candidates(&points, stacked);
        let mut index = start;
        while let (Some(candidate), Some(top)) = (self.pick(index), top) {
            index += 1;
            if Some(candidate.point()) == done {
                continue;
            }
            let gap = candidate.gap(top);
            let unlikely = if is_loss(tally.score) {
                gap > widest + tuning.gap_when_lost || tally.tried as f32 >= 3.0 * most
            } else {
                gap > widest || tally.tried as f32 >= most
            };
            if unlikely && !node.asks_if_lost() {
                complete = false;
                break;
            }
            let reduction = self.reduction(node, gap, tally.tried);
            self.try_move(&mut node, &mut tally, candidate.point(), reduction);
            if self.stopped {
                break;
            }
            if tally.score >= node.beta {
                let tried = &self.candidates[start..index];
                self.history
                    .learn(&self.position, candidate.point(), tried, node.depth);
                break;
            }
        }
        self.candidates.truncate(start);

        // Moves that are not playable lose in four plies. Those that were skipped may not lose.
        tally.score = tally.score.max(-win_in(self.height() + 4));
        if is_loss(tally.score) && !complete {
            tally.score =
                (node.alpha - tuning.lost_margin as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        }
        tally
    }

    /// More depth for the table's move, if a shallow search finds nothing else near it.
    fn singular_extension(&mut self, node: Node, entry: Entry, point: Point) -> f32 {
        let beta = entry.score() - self.tuning.singular_margin as Score;
        let trusted = entry.is_at_least() && entry.reaches(node.depth - 3.0);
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
        let alone = self
            .try_others(others, Tally::EMPTY, Some(point), entry.estimate())
            .score
            < beta;
        if alone {
            self.tuning.singular_extension
        } else {
            0.0
        }
    }

    fn reduction(&self, node: Node, gap: f32, tried: u32) -> f32 {
        if tried == 0 {
            return 0.0;
        }
        let tuning = &self.tuning;
        let late = rough_log(node.depth.max(1.0)) * rough_log(tried as f32 + 1.0);
        let cut = if node.cut { tuning.cut_reduction } else { 0.0 };
        let relief = if node.is_principal() {
            tuning.principal_relief
        } else {
            0.0
        };
        (tuning.gap_reduction * gap + tuning.late_reduction * late + cut - relief).max(0.0)
    }

    /// Searches one move, less deeply at first if `reduction` is positive and more if negative.
    fn try_move(&mut self, node: &mut Node, tally: &mut Tally, point: Point, reduction: f32) {
        let cost = if self.position.makes_four(point) {
            self.tuning.four_cost
        } else if is_threatened(&self.position) {
            self.tuning.defence_cost
        } else if self.position.threat(self.position.side(), point) >= Threat::OpenThree {
            self.tuning.three_cost
        } else {
            1.0
        };
        // No move is free, so every line comes to an end.
        let depth = node.depth - cost.max(0.1) - reduction.min(0.0);

        self.play(point);
        let mut score = node.alpha + 1;
        if reduction > 0.3 && depth > 0.0 {
            score = -self.visit(Node::probe(node.alpha, depth - reduction, true));
        }
        if score > node.alpha && (tally.tried > 0 || !node.is_principal()) {
            score = -self.visit(Node::probe(node.alpha, depth, !node.cut));
        }
        if score > node.alpha && node.is_principal() && (score < node.beta || tally.tried == 0) {
            score = -self.visit(node.child(depth));
        }
        self.position.undo();
        tally.tried += 1;
        if self.stopped || score <= tally.score {
            return;
        }
        (tally.score, tally.best) = (score, Some(point));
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
