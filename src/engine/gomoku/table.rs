//! The transposition table.

use super::points::Point;
use crate::engine::score::{Score, is_loss, is_proof, is_win};
use crate::engine::table::Bound;

/// The whole key is kept, because a proof must not rest on a collision.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    score: i16,
    estimate: i16,
    /// The best point in the low ten bits, and the search that stored it in the rest.
    best_and_age: u16,
    depth: u8,
    bound: Bound,
}

const NO_POINT: u16 = 1023;
const AGE_STEP: u16 = 1024;
/// Depths are stored in these parts of a ply.
const DEPTH_PARTS: f32 = 4.0;

impl Entry {
    /// Proofs are counted from the entry's own position.
    pub fn score(&self) -> Score {
        self.score.into()
    }

    /// The network's evaluation.
    pub fn estimate(&self) -> Score {
        self.estimate.into()
    }

    /// The score, where its bound makes it more accurate than the network's evaluation.
    pub fn refinement(&self) -> Option<Score> {
        let is_better = if self.score > self.estimate {
            self.is_lower_bound()
        } else {
            self.is_upper_bound()
        };
        Some(self.score()).filter(|&score| is_better && !is_proof(score))
    }

    pub fn best(&self) -> Option<Point> {
        Some(self.best_and_age & NO_POINT)
            .filter(|&point| point != NO_POINT)
            .map(Point::from)
    }

    pub fn reaches(&self, depth: f32) -> bool {
        self.depth >= (depth * DEPTH_PARTS) as u8
    }

    pub fn is_lower_bound(&self) -> bool {
        self.bound != Bound::Upper
    }

    pub fn is_upper_bound(&self) -> bool {
        self.bound != Bound::Lower
    }

    /// Whether the entry proves a win or a loss, which holds at any depth.
    pub fn is_proof(&self) -> bool {
        is_win(self.score()) && self.is_lower_bound()
            || is_loss(self.score()) && self.is_upper_bound()
    }
}

/// What a search stores about a position.
pub struct NewEntry {
    pub score: Score,
    pub bound: Bound,
    pub estimate: Score,
    pub best: Option<Point>,
    pub depth: f32,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u16,
}

impl Table {
    /// A table of at most `bytes`, and smaller if that much memory cannot be had.
    pub fn new(bytes: usize) -> Self {
        let mut count = (bytes / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        let mut buckets = Vec::new();
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize(count, Bucket::default());
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.age = 0;
    }

    /// Marks all that is stored as the first to be replaced.
    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(AGE_STEP);
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Starts to bring a key's bucket into the cache, so that a later [`Self::find`] waits less.
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let bucket = std::ptr::from_ref(&self.buckets[self.index(key)]);
            // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(bucket.cast()) };
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = key;
    }

    pub fn find(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)]
            .0
            .iter()
            .find(|entry| entry.key == key)
            .copied()
    }

    pub fn store(&mut self, key: u64, entry: NewEntry) {
        let (index, age) = (self.index(key), self.age);
        let bucket = &mut self.buckets[index].0;
        let mut new = Entry {
            key,
            score: entry.score as i16,
            estimate: entry.estimate as i16,
            best_and_age: entry.best.map_or(NO_POINT, |point| point as u16) | age,
            depth: (entry.depth * DEPTH_PARTS) as u8,
            bound: entry.bound,
        };
        if let Some(old) = bucket.iter_mut().find(|entry| entry.key == key) {
            // A proof gives way only to one at least as short, so a known win is never lost.
            let keep = if old.is_proof() {
                !new.is_proof() || new.score.abs() < old.score.abs()
            } else {
                !new.is_proof()
                    && new.bound != Bound::Exact
                    && new.depth.saturating_add(12) < old.depth
            };
            if keep {
                new = *old;
            }
            if keep || entry.best.is_none() {
                new.best_and_age = old.best_and_age & NO_POINT | age;
            }
            *old = new;
            return;
        }
        let worth = |entry: &&mut Entry| {
            let searches_ago = age.wrapping_sub(entry.best_and_age & !NO_POINT) / AGE_STEP;
            let proof = if entry.is_proof() { 12 } else { 0 };
            let used = if entry.key == 0 { -2000 } else { 0 };
            i32::from(entry.depth) + proof + used - 16 * i32::from(searches_ago)
        };
        if let Some(weakest) = bucket.iter_mut().min_by_key(worth) {
            *weakest = new;
        }
    }
}
