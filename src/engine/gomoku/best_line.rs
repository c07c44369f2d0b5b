//! A root search over some of the moves, which gives one line of a multi-PV search.
//!
//! The root is not stored in the table, since its score is not that of the position.

use super::aspiration::Aspiration;
use super::moves::BestSoFar;
use super::node::Node;
use super::parallel::SOLO_DEPTH;
use super::points::{PASS, Point, PointSet};
use super::root::{SPARE_DEPTH, ScoredMove, VCF_NODES};
use super::search::Search;
use super::tactics::{forced_block, likely, static_result};
use crate::engine::budget::Budget;
use crate::engine::pause::block_on;
use crate::engine::score::{Score, is_loss, is_proof, is_win, plies};

/// A move, and how far it is behind the network's first choice.
type RootMove = (Point, f32);

impl Search {
    /// The best of the moves `among`, of which none makes five. `None` if the budget ends first.
    pub(super) async fn best_among(
        &mut self,
        among: &[Point],
        depth: u32,
        budget: &Budget,
    ) -> Option<ScoredMove> {
        self.begin(budget);
        if depth == 1 {
            self.table.start_search();
            if static_result(&self.position).is_none()
                && let Some((point, score)) = self.known_win(VCF_NODES[0])
                && among.contains(&point)
            {
                return Some(ScoredMove { point, score });
            }
        }
        if self.has_helpers() && depth > SOLO_DEPTH {
            let search = |search: &mut Self| block_on(search.best_at_depth(among, depth));
            return self.on_all_threads(|helper| _ = search(helper), search);
        }
        self.best_at_depth(among, depth).await
    }

    async fn best_at_depth(&mut self, among: &[Point], depth: u32) -> Option<ScoredMove> {
        let moves = self.root_moves(among);
        let mut aspiration = Aspiration::around(self.last_score_of(among[0]), &self.tuning);
        let mut choice = loop {
            let choice = self.search_root(&moves, aspiration.window(), depth).await?;
            if is_proof(choice.score) || !aspiration.widen(choice.score) {
                break choice;
            }
        };

        // The table answers with the first proof that it has, so a shorter one must be asked for.
        while is_proof(choice.score) {
            let alpha = choice.score - Score::from(is_loss(choice.score));
            let depth = depth.min(plies(choice.score) as u32 + SPARE_DEPTH);
            let found = self.search_root(&moves, (alpha, alpha + 1), depth).await?;
            if (found.score > alpha) == is_win(choice.score) {
                choice = found;
                continue;
            }
            if is_loss(choice.score) {
                choice.point = found.point;
            }
            break;
        }
        Some(choice)
    }

    /// The first move, then those that a node would try, and last those that it would leave out.
    fn root_moves(&mut self, among: &[Point]) -> Vec<RootMove> {
        let likely = likely(&self.position);
        let all: PointSet = among
            .iter()
            .copied()
            .filter(|&point| point != PASS)
            .collect();
        let top = self.stack_candidates(&likely.intersection(&all), f32::INFINITY);
        let (mut moves, mut index) = (vec![(among[0], 0.0)], 0);
        while let (Some(candidate), Some(top)) = (self.pick(index), top) {
            index += 1;
            if candidate.point() != among[0] {
                moves.push((candidate.point(), candidate.gap(top)));
            }
        }
        self.candidates.clear();
        for &point in &among[1..] {
            if !likely.contains(point) {
                moves.push((point, f32::INFINITY));
            }
        }
        moves
    }

    /// What the table, or else the network, makes of a move.
    fn last_score_of(&mut self, point: Point) -> Score {
        self.position.play(point);
        let reply = if let Some(result) = static_result(&self.position) {
            result.score
        } else if let Some(block) = forced_block(&self.position) {
            self.last_score_of(block)
        } else if let Some(entry) = self.table.find(self.position.key()) {
            entry.score()
        } else {
            self.network.evaluate(&self.position)
        };
        self.position.undo();
        -reply
    }

    /// No move is pruned while all so far have lost, so a loss is a proof for them all.
    async fn search_root(
        &mut self,
        moves: &[RootMove],
        (alpha, beta): (Score, Score),
        depth: u32,
    ) -> Option<ScoredMove> {
        let mut node = Node {
            alpha,
            beta,
            depth: depth as f32,
            cut: false,
        };
        let tuning = &self.tuning;
        let max_gap = tuning.gap_base + tuning.gap_per_ply * node.depth + tuning.gap_at_root;
        let max_moves = tuning.count_base + tuning.count_per_ply * node.depth;
        let (mut so_far, mut losses) = (BestSoFar::EMPTY, 0);
        for &(point, gap) in moves {
            let is_late = gap > max_gap || (so_far.tried - losses) as f32 >= max_moves;
            if is_late && !is_loss(so_far.score) {
                break;
            }
            let reduction = self.reduction(node, gap.min(max_gap), so_far.tried);
            self.try_move(&mut node, &mut so_far, point, reduction)
                .await;
            if self.stopped || so_far.score >= beta {
                break;
            }
            losses += u32::from(is_loss(so_far.score));
        }
        let (point, score) = (so_far.best.filter(|_| !self.stopped)?, so_far.score);
        Some(ScoredMove { point, score })
    }
}
