//! Which moves are searched, and in what order.

use super::network::PRIORITY_SCALE;
use super::points::{POINTS, Point, PointSet};
use super::position::Position;
use super::search::Search;
use super::tactics::{playable, verdict};

const HISTORY_LIMIT: i32 = 1 << 12;

/// A move that waits to be searched: its priority above its point, so that the best is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i32);

impl Candidate {
    fn new(point: Point, priority: i32) -> Self {
        Self(priority.clamp(-1 << 19, 1 << 19) * POINTS as i32 + point as i32)
    }

    pub fn point(self) -> Point {
        self.0 as usize % POINTS
    }

    /// How much less likely than `top` this move is, as a logarithm.
    pub fn gap(self, top: Self) -> f32 {
        (top.0 - self.0) as f32 / (POINTS as i32 * PRIORITY_SCALE) as f32
    }
}

/// What the search so far says about moves, for each side.
pub struct History {
    cut_offs: Box<[[i16; POINTS]; 2]>,
    /// The move that last refuted each move.
    replies: Box<[[u16; POINTS]; 2]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            cut_offs: super::boxed([0; POINTS]),
            replies: super::boxed([u16::MAX; POINTS]),
        }
    }

    /// Rewards the move that cut off, and marks down those tried before it.
    pub fn learn(&mut self, position: &Position, best: Point, failed: &[Candidate], depth: f32) {
        let side = position.side();
        let bonus = (depth.clamp(1.0, 10.0) * 100.0) as i32;
        let failed = failed
            .iter()
            .map(|move_| move_.point())
            .filter(|&point| point != best);
        for (point, bonus) in failed.map(|point| (point, -bonus)).chain([(best, bonus)]) {
            let record = &mut self.cut_offs[side][point];
            *record += (bonus - i32::from(*record) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
        if let [Some(last), _] = position.recent() {
            self.replies[side][last] = best as u16;
        }
    }
}

impl Search {
    /// Starts the next search from small random records, so that moves of equal worth take turns.
    pub fn vary(&mut self, rng: &mut fastrand::Rng) {
        let limit = (HISTORY_LIMIT / 8) as i16;
        for point in self.position.empty().iter() {
            for records in self.history.cut_offs.iter_mut() {
                records[point] = rng.i16(-limit..=limit);
            }
        }
    }

    /// The moves worth a thought, best first. There are none once the threats settle the game.
    pub fn likely_moves(&mut self) -> Vec<Point> {
        match verdict(&self.position) {
            Some(_) => Vec::new(),
            None => self.ranked(&playable(&self.position)),
        }
    }

    /// Stacks those of `points` that are within `widest` of the best, and returns the best.
    pub(super) fn stack_candidates(&mut self, points: &PointSet, widest: f32) -> Option<Candidate> {
        let (side, start) = (self.position.side(), self.candidates.len());
        let policy = self.network.policy(&self.position);
        let cut_offs = &self.history.cut_offs[side];
        let reply = self.position.recent()[0].map(|last| self.history.replies[side][last].into());
        let [history_weight, reply_weight] = [self.tuning.history_weight, self.tuning.reply_weight]
            .map(|weight| (weight * PRIORITY_SCALE as f32) as i32);
        for point in points.iter() {
            let history = i32::from(cut_offs[point % POINTS]) * history_weight / HISTORY_LIMIT;
            let reply = if reply == Some(point) {
                reply_weight
            } else {
                0
            };
            self.candidates
                .push(Candidate::new(point, policy(point) + history + reply));
        }
        let top = *self.candidates[start..].iter().max()?;
        // Without a branch, since whether a move is kept cannot be predicted.
        let mut end = start;
        for index in start..self.candidates.len() {
            let candidate = self.candidates[index];
            self.candidates[end] = candidate;
            end += usize::from(candidate.gap(top) <= widest);
        }
        self.candidates.truncate(end);
        Some(top)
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
        self.candidates[start..].sort_unstable();
        self.candidates
            .drain(start..)
            .rev()
            .map(Candidate::point)
            .collect()
    }
}
