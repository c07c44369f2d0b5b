//! The transposition table, which threads share with no lock.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::points::Point;
use crate::engine::memory::{ask_for_huge_pages, prefetch};
use crate::engine::score::{Score, is_loss, is_proof, is_win};
use crate::engine::table::Bound;

#[derive(Clone, Copy)]
pub struct Entry {
    score: i16,
    estimate: i16,
    /// The best point in the low ten bits, and the search that stored it in the rest.
    best_and_age: u16,
    depth: u8,
    bound: u8,
}

const NO_POINT: u16 = 1023;
const AGE_STEP: u16 = 1024;
/// Depths are stored in these parts of a ply.
const DEPTH_PARTS: f32 = 4.0;

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.score.cast_unsigned())
            | u64::from(self.estimate.cast_unsigned()) << 16
            | u64::from(self.best_and_age) << 32
            | u64::from(self.depth) << 48
            | u64::from(self.bound) << 56
    }

    fn unpack(bits: u64) -> Self {
        Self {
            score: bits as i16,
            estimate: (bits >> 16) as i16,
            best_and_age: (bits >> 32) as u16,
            depth: (bits >> 48) as u8,
            bound: (bits >> 56) as u8,
        }
    }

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
        self.bound != Bound::Upper as u8
    }

    pub fn is_upper_bound(&self) -> bool {
        self.bound != Bound::Lower as u8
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

/// The whole key is kept, because a proof must not rest on a collision. It is stored mixed with
/// the entry, as Hyatt and Mann do, so a slot that two threads wrote at once matches no position.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    /// The key is 0 in a free slot.
    fn read(&self) -> (u64, Entry) {
        let bits = self.entry.load(Relaxed);
        (self.check.load(Relaxed) ^ bits, Entry::unpack(bits))
    }

    fn write(&self, key: u64, entry: Entry) {
        self.check.store(key ^ entry.pack(), Relaxed);
        self.entry.store(entry.pack(), Relaxed);
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// A clone has the same entries, for another thread.
#[derive(Clone)]
pub struct Table {
    buckets: Arc<Vec<Bucket>>,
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
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        let buckets = Arc::new(buckets);
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        for slot in self.buckets.iter().flat_map(|bucket| &bucket.0) {
            slot.write(0, Entry::unpack(0));
        }
        self.age = 0;
    }

    /// Marks all that is stored as the first to be replaced.
    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(AGE_STEP);
    }

    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    /// Starts to bring a key's bucket into the cache, so that a later [`Self::find`] waits less.
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    pub fn find(&self, key: u64) -> Option<Entry> {
        self.find_slot(key).map(|(_, entry)| entry)
    }

    fn find_slot(&self, key: u64) -> Option<(&Slot, Entry)> {
        self.bucket(key).iter().find_map(|slot| {
            let (held, entry) = slot.read();
            (held == key).then_some((slot, entry))
        })
    }

    pub fn store(&self, key: u64, entry: NewEntry) {
        let age = self.age;
        let mut new = Entry {
            score: entry.score as i16,
            estimate: entry.estimate as i16,
            best_and_age: entry.best.map_or(NO_POINT, |point| point as u16) | age,
            depth: (entry.depth * DEPTH_PARTS) as u8,
            bound: entry.bound as u8,
        };
        if let Some((slot, old)) = self.find_slot(key) {
            // A proof gives way only to one at least as short, so one thread never loses a known win.
            let keep = if old.is_proof() {
                !new.is_proof() || new.score.abs() < old.score.abs()
            } else {
                !new.is_proof()
                    && entry.bound != Bound::Exact
                    && new.depth.saturating_add(12) < old.depth
            };
            if keep {
                new = old;
            }
            if keep || entry.best.is_none() {
                new.best_and_age = old.best_and_age & NO_POINT | age;
            }
            return slot.write(key, new);
        }
        let worth = |slot: &&Slot| {
            let (key, entry) = slot.read();
            let searches_ago = age.wrapping_sub(entry.best_and_age & !NO_POINT) / AGE_STEP;
            let proof = if entry.is_proof() { 12 } else { 0 };
            let used = if key == 0 { -2000 } else { 0 };
            i32::from(entry.depth) + proof + used - 16 * i32::from(searches_ago)
        };
        if let Some(weakest) = self.bucket(key).iter().min_by_key(worth) {
            weakest.write(key, new);
        }
    }
}
