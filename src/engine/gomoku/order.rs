//! Which moves are searched, and in what order.

use fearless_simd::{Simd, dispatch};

use super::network::PRIORITY_SCALE;
use super::points::{POINTS, Point, PointSet};
use super::position::Position;
use super::search::Search;
use super::tactics::{playable, static_result};
use crate::engine::sort::sort_by_key;

const HISTORY_LIMIT: i32 = 1 << 12;

/// A move that waits to be searched: its priority above its point, so that the best is the
/// greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i32);

impl Candidate {
    fn new(point: Point, priority: i32) -> Self {
        Self(priority << POINTS.ilog2() | point as i32)
    }

    fn priority(self) -> i32 {
        self.0 >> POINTS.ilog2()
    }

    pub fn point(self) -> Point {
        self.0 as usize % POINTS
    }

    /// How much less likely than `top` this move is, as a logarithm.
    pub fn gap(self, top: Self) -> f32 {
        (top.priority() - self.priority()) as f32 / PRIORITY_SCALE as f32
    }
}

/// Moves those within `max_gap` of `top` to the front, and counts them. It has no branch, since
/// which are kept cannot be predicted.
fn keep_within(candidates: &mut [Candidate], top: Candidate, max_gap: f32) -> usize {
    let least = top
        .priority()
        .saturating_sub((max_gap * PRIORITY_SCALE as f32) as i32);
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        candidates[kept] = candidate;
        kept += usize::from(candidate.priority() >= least);
    }
    kept
}

/// The history and countermove heuristics, for each side.
pub struct History {
    cutoffs: Box<[[i16; POINTS]; 2]>,
    /// The move that last refuted each move.
    countermoves: Box<[[u16; POINTS]; 2]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            cutoffs: super::boxed([0; POINTS]),
            countermoves: super::boxed([u16::MAX; POINTS]),
        }
    }

    /// Rewards the move that caused a cutoff, and penalises those tried before it.
    pub fn record_cutoff(
        &mut self,
        position: &Position,
        best: Point,
        failed: &[Candidate],
        depth: f32,
    ) {
        let side = position.side();
        let bonus = (depth.clamp(1.0, 10.0) * 100.0) as i32;
        let failed = failed
            .iter()
            .map(|move_| move_.point())
            .filter(|&point| point != best);
        for (point, bonus) in failed.map(|point| (point, -bonus)).chain([(best, bonus)]) {
            let record = &mut self.cutoffs[side][point];
            *record += (bonus - i32::from(*record) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
        if let [Some(last), _] = position.recent() {
            self.countermoves[side][last] = best as u16;
        }
    }
}

impl Search {
    /// Starts the next search from a small random history, so that games differ.
    pub fn randomise_history(&mut self, rng: &mut fastrand::Rng) {
        let limit = (HISTORY_LIMIT / 8) as i16;
        for point in self.position.empty().iter() {
            for records in self.history.cutoffs.iter_mut() {
                records[point] = rng.i16(-limit..=limit);
            }
        }
    }

    /// The moves worth searching, best first. There are none once the threats settle the game.
    pub fn likely_moves(&mut self) -> Vec<Point> {
        match static_result(&self.position) {
            Some(_) => Vec::new(),
            None => self.ranked(&playable(&self.position)),
        }
    }

    /// Stacks those of `points` that are within `max_gap` of the best, and returns the best.
    pub(super) fn stack_candidates(
        &mut self,
        points: &PointSet,
        max_gap: f32,
    ) -> Option<Candidate> {
        self.network.follow(&self.position);
        dispatch!(self.network.simd_level, simd => self.stack_candidates_with(simd, points, max_gap))
    }

    #[inline(always)]
    fn stack_candidates_with(
        &mut self,
        simd: impl Simd,
        points: &PointSet,
        max_gap: f32,
    ) -> Option<Candidate> {
        let (start, side) = (self.candidates.len(), self.position.side());
        self.candidates
            .resize(start + self.position.empty_count(), Candidate(0));
        let stack = &mut self.candidates[start..];
        let policy = self.network.policy(simd, &self.position);
        let (mut count, mut top) = (0, Candidate(i32::MIN));
        for (point, place) in points.iter().zip(stack.iter_mut()) {
            *place = Candidate::new(point, policy.of_point(point));
            (count, top) = (count + 1, top.max(*place));
        }
        // Most points are so far behind that the rest of their priority could not bring them in.
        let count = keep_within(&mut stack[..count], top, max_gap + self.tuning.gap_slack);

        let bonus = policy.displacements.bonus(&self.position);
        let cutoffs = &self.history.cutoffs[side];
        let countermove =
            self.position.recent()[0].map(|last| self.history.countermoves[side][last].into());
        let [history_weight, countermove_weight] =
            [self.tuning.history_weight, self.tuning.countermove_weight]
                .map(|weight| (weight * PRIORITY_SCALE as f32) as i32);
        for candidate in &mut stack[..count] {
            let point = candidate.point();
            let history = i32::from(cutoffs[point]) * history_weight / HISTORY_LIMIT;
            let countermove = if countermove == Some(point) {
                countermove_weight
            } else {
                0
            };
            let priority = candidate.priority() + policy.of_neighbours(point) + bonus(point);
            *candidate = Candidate::new(point, priority + history + countermove);
        }
        let top = stack[..count].iter().copied().max();
        let count = top.map_or(0, |top| keep_within(&mut stack[..count], top, max_gap));
        self.candidates.truncate(start + count);
        top
    }

    /// Brings the best candidate from `index` on to `index`. Most nodes need only the first few.
    pub(super) fn pick(&mut self, index: usize) -> Option<Candidate> {
        let rest = &mut self.candidates[index..];
        let (place, &best) = rest
            .iter()
            .enumerate()
            .max_by_key(|&(_, candidate)| *candidate)?;
        rest.swap(0, place);
        Some(best)
    }

    /// All of `points`, best first.
    pub(super) fn ranked(&mut self, points: &PointSet) -> Vec<Point> {
        let start = self.candidates.len();
        self.stack_candidates(points, f32::INFINITY);
        sort_by_key(&mut self.candidates[start..], |candidate| {
            candidate.0.into()
        });
        self.candidates
            .drain(start..)
            .rev()
            .map(Candidate::point)
            .collect()
    }
}
