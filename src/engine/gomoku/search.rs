//! Principal-variation search.
//!
//! The search prunes and reduces freely, yet its wins and losses are proofs. Two invariants hold
//! for the score that any node returns:
//!
//! - a win above alpha is a win against every defence, within that many plies;
//! - a loss below beta is a loss whatever is played, within that many plies.
//!
//! A node that skipped a move therefore never reports a loss, and a node whose window asks whether
//! it is lost skips nothing. Reductions do no harm, since a proof holds at any depth.

use super::network::Network;
use super::order::{Candidate, History};
use super::points::Point;
use super::position::Position;
use super::score::{MAX_ESTIMATE, Score, WIN, from_earlier, is_loss, is_proof, is_win, win_in};
use super::table::{Bound, Entry, Finding, Table};
use super::tactics::{forced_block, is_threatened, playable, verdict};
use super::tuning::Tuning;
use super::weights::Weights;
use crate::engine::Budget;

/// The clock is read once in this many nodes.
const CLOCK_INTERVAL: u64 = 512;

/// A position, and all that is kept from one search of it to the next.
pub struct Search {
    pub position: Position,
    pub tuning: Tuning,
    pub(super) network: Network,
    pub(super) table: Table,
    pub(super) history: History,
    /// The moves of every node on the current path.
    pub(super) candidates: Vec<Candidate>,
    pub(super) fours: Vec<Point>,
    /// The root move that last raised alpha.
    pub(super) root_best: Option<Point>,
    pub(super) nodes: u64,
    pub(super) stopped: bool,
    root_ply: usize,
    budget: Budget,
    first_node: u64,
    next_check: u64,
}

/// What is asked of a node.
#[derive(Clone, Copy)]
struct Node {
    alpha: Score,
    beta: Score,
    depth: f32,
    /// Whether a cut-off is expected.
    cut: bool,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether nothing short of a proof can fall below the window, so that every move counts.
    fn asks_if_lost(self) -> bool {
        is_loss(self.alpha)
    }

    /// Asks the opponent only whether the score is above `alpha`.
    fn probe(alpha: Score, depth: f32, cut: bool) -> Self {
        Self {
            alpha: -alpha - 1,
            beta: -alpha,
            depth,
            cut,
        }
    }

    fn child(self, depth: f32) -> Self {
        let cut = !self.is_principal() && !self.cut;
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            cut,
        }
    }
}

/// The best of the moves that a node has tried so far.
struct Tally {
    score: Score,
    best: Option<Point>,
    tried: u32,
}

impl Search {
    pub fn new(position: Position, weights: &Weights, table_bytes: usize) -> Self {
        Self {
            network: Network::new(weights, &position),
            position,
            tuning: Tuning::default(),
            table: Table::new(table_bytes),
            history: History::new(),
            candidates: Vec::new(),
            fours: Vec::new(),
            root_best: None,
            nodes: 0,
            stopped: false,
            root_ply: 0,
            budget: Budget::default(),
            first_node: 0,
            next_check: 0,
        }
    }

    /// Forgets all that earlier searches stored.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
    }

    /// The moves played in all searches so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Makes the current position the root, with a new budget.
    pub(super) fn begin(&mut self, budget: &Budget) {
        (self.budget, self.stopped) = (*budget, false);
        (self.first_node, self.next_check) = (self.nodes, self.nodes);
        self.root_ply = self.position.ply();
        self.root_best = None;
    }

    pub(super) fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_check && !self.stopped {
            let spent = self.nodes - self.first_node;
            self.stopped = self.budget.is_spent(spent);
            let left = self
                .budget
                .nodes
                .map_or(u64::MAX, |limit| limit.saturating_sub(spent));
            self.next_check = self.nodes + left.min(CLOCK_INTERVAL);
        }
        self.stopped
    }

    pub(super) fn play(&mut self, point: Point) {
        self.nodes += 1;
        self.position.play(point);
    }

    /// The current position's score, which means nothing once the search has stopped.
    pub(super) fn score(&mut self, alpha: Score, beta: Score, depth: f32) -> Score {
        self.visit(Node {
            alpha,
            beta,
            depth,
            cut: false,
        })
    }

    fn height(&self) -> usize {
        self.position.ply() - self.root_ply
    }

    fn visit(&mut self, mut node: Node) -> Score {
        let height = self.height();
        let from_root = |score| from_earlier(score, height as Score);

        // 1. What the threats settle at once.
        if let Some(verdict) = verdict(&self.position) {
            return from_root(verdict.score);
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
            let score = -self.visit(node.child(node.depth));
            self.position.undo();
            return score;
        }

        // 3. The table.
        let entry = self.table.find(self.position.key());
        let stored = entry
            .filter(|_| height > 0)
            .map(|entry| (entry, from_root(entry.score())));
        if let Some((entry, score)) = stored {
            let settled = if entry.is_proof() {
                if is_win(score) {
                    score > node.alpha
                } else {
                    score < node.beta
                }
            } else {
                let outside = if score >= node.beta {
                    entry.is_at_least()
                } else {
                    entry.is_at_most()
                };
                outside && !node.is_principal() && entry.reaches(node.depth)
            };
            if settled {
                return score;
            }
        }

        // 4. The evaluation, and a look for continuous fours unless one has already failed.
        let estimate = match entry {
            Some(entry) => entry.estimate(),
            None => self.network.evaluate(&self.position),
        };
        let threatened = is_threatened(&self.position);
        let horizon = if threatened {
            -self.tuning.threat_horizon
        } else {
            0.0
        };
        let at_horizon = node.depth <= horizon;
        if height > 0
            && estimate < node.beta
            && !entry.is_some_and(|entry| entry.is_at_most() || entry.is_proof())
            && let Some((point, score)) = self.linked_fours()
        {
            let finding = Finding {
                score,
                bound: Bound::AtLeast,
                estimate,
                best: Some(point),
                depth: 0.0,
            };
            self.table.store(self.position.key(), finding);
            if from_root(score) > node.alpha || at_horizon {
                return from_root(score);
            }
        }
        if at_horizon {
            if entry.is_none() {
                let bound = if estimate < node.beta {
                    Bound::Exact
                } else {
                    Bound::AtLeast
                };
                let finding = Finding {
                    score: estimate,
                    bound,
                    estimate,
                    best: None,
                    depth: 0.0,
                };
                self.table.store(self.position.key(), finding);
            }
            return stored
                .filter(|(entry, _)| entry.is_proof())
                .map_or(estimate, |(_, score)| score);
        }
        node.depth = node.depth.max(0.0);

        // 5. Give up on a node whose estimate is far outside the window.
        if height > 0 && !node.is_principal() && !is_proof(node.alpha) && !is_proof(node.beta) {
            let expected = stored.map_or(estimate, |(entry, score)| {
                let is_better = if score > estimate {
                    entry.is_at_least()
                } else {
                    entry.is_at_most()
                };
                if is_better && !is_proof(score) {
                    score
                } else {
                    estimate
                }
            });
            if let Some(score) = self.shortcut(node, expected, threatened) {
                return score;
            }
        }

        // 6. The moves.
        let mut tally = self.try_moves(node, entry, None);
        if self.stopped {
            return 0;
        }
        let bound = match tally.score {
            score if score >= node.beta => Bound::AtLeast,
            score if score > node.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        if bound == Bound::AtMost && !is_loss(tally.score) {
            tally.best = None;
        }
        let score = from_earlier(tally.score, -(height as Score));
        let finding = Finding {
            score,
            bound,
            estimate,
            best: tally.best,
            depth: node.depth,
        };
        self.table.store(self.position.key(), finding);

        // A failed hunt for a shorter win says nothing against the proof in hand.
        match stored.filter(|(entry, _)| entry.is_proof()) {
            Some((_, proof)) if is_win(proof) => tally.score.max(proof),
            Some((_, proof)) => tally.score.min(proof),
            None => tally.score,
        }
    }

    /// An estimate that stands in for the search of a node that is unlikely to matter.
    fn shortcut(&mut self, node: Node, expected: Score, threatened: bool) -> Option<Score> {
        let (tuning, lead) = (&self.tuning, (expected - node.beta) as f32);
        if lead >= tuning.futility_base + tuning.futility_margin * node.depth {
            return Some((expected + node.beta) / 2);
        }
        if -lead > tuning.razor_base + tuning.razor_margin * node.depth {
            return Some(expected);
        }
        let just_passed = self.position.recent()[0].is_none();
        if lead < tuning.pass_margin || node.depth < 2.0 || threatened || just_passed {
            return None;
        }
        let depth = node.depth * 0.75 - tuning.pass_reduction;
        self.position.pass();
        let score = -self.visit(node.child(depth));
        self.position.undo();
        (score >= node.beta).then_some(node.beta)
    }

    /// Searches the table's move, and then the others in the network's order.
    fn try_moves(&mut self, mut node: Node, entry: Option<Entry>, except: Option<Point>) -> Tally {
        let mut tally = Tally {
            score: -WIN,
            best: None,
            tried: 0,
        };
        let first = entry.and_then(|entry| Some((entry, entry.best()?)));
        if let Some((entry, point)) = first {
            let extension = self.singular_extension(node, entry, point);
            self.try_move(&mut node, &mut tally, point, -extension);
            if tally.score >= node.beta || self.stopped {
                self.history.learn(&self.position, point, &[], node.depth);
                return tally;
            }
        }
        let done = except.or(first.map(|(_, point)| point));

        let tuning = self.tuning;
        let mut complete = node.asks_if_lost() || is_threatened(&self.position);
        let points = if complete {
            playable(&self.position)
        } else {
            self.position.near()
        };
        let widest = tuning.gap_base + tuning.gap_per_ply * node.depth;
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
            if tally.score >= node.beta || self.stopped {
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
            tally.score = (node.alpha - 300).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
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
        let alone = self.try_moves(others, None, Some(point)).score < beta;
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
        } else {
            1.0
        };
        let depth = node.depth - cost - reduction.min(0.0);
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
