//! The transposition table: proved bounds on the scores of positions.
//!
//! An entry holds its whole key, so a hit is never false. The table starts small and grows in
//! place as it fills, so a short search stays in the processor's cache, and clearing costs no
//! more than the search before it did.

use std::hint::black_box;

use super::bits::Bits;
use super::key::Key;
use super::platform;
use super::position::Score;

const WAYS: usize = 3;
const FIRST_BUCKETS: usize = 256;

/// About as many buckets as a core keeps in its own cache.
const CACHED_BUCKETS: usize = 8192;

/// A score is known to lie in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
}

impl Bounds {
    pub const UNKNOWN: Self = Self {
        lower: -i8::MAX,
        upper: i8::MAX,
    };

    /// What a search that returned `score` has proved, having been asked for `target`.
    #[inline(always)]
    pub fn proved(score: Score, target: Score) -> Self {
        let mut bounds = Self::UNKNOWN;
        if score >= target {
            bounds.lower = score as i8;
        } else {
            bounds.upper = score as i8;
        }
        bounds
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    /// A bound that says on which side of `target` the score lies.
    #[inline(always)]
    pub fn settle(self, target: Score) -> Option<Score> {
        let (lower, upper) = (Score::from(self.lower), Score::from(self.upper));
        if lower >= target {
            Some(lower)
        } else {
            (upper < target).then_some(upper)
        }
    }
}

/// One cache line on boards of 64 bits. No key is all zeros, which marks a free slot.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket<B> {
    keys: [Key<B>; WAYS],
    bounds: [Bounds; WAYS + 1],
    /// The logarithm of the nodes that each entry cost, and 0 in a free slot.
    work: [u8; WAYS],
}

impl<B: Bits> Bucket<B> {
    const EMPTY: Self = Self {
        keys: [[B::NONE; 2]; WAYS],
        bounds: [Bounds::UNKNOWN; WAYS + 1],
        work: [0; WAYS],
    };

    /// The slot that holds `key`, or `WAYS`, whose bounds are always unknown. No branch depends
    /// on the answer, which is hard to predict.
    #[inline(always)]
    fn find(&self, key: Key<B>) -> usize {
        let mut found = 1u32 << WAYS;
        for (way, held) in self.keys.iter().enumerate() {
            found |= u32::from(((held[0] ^ key[0]) | (held[1] ^ key[1])).is_empty()) << way;
        }
        found.trailing_zeros() as usize
    }

    #[inline(always)]
    fn put(&mut self, key: Key<B>, bounds: Bounds, work: u8) {
        let way = self.find(key);
        if way < WAYS {
            self.bounds[way] = self.bounds[way].and(bounds);
            self.work[way] = self.work[way].max(work);
            return;
        }
        let rank = |way: usize| usize::from(self.work[way]) << 2 | way;
        let cheapest = rank(0).min(rank(1)).min(rank(2)) & 3;
        self.keys[cheapest] = key;
        self.bounds[cheapest] = bounds;
        self.work[cheapest] = work;
    }
}

pub struct Table<B> {
    buckets: Vec<Bucket<B>>,
    /// The table has `most_buckets >> halvings` buckets.
    most_buckets: usize,
    halvings: u32,
    /// The stores until the table next grows.
    stores_left: usize,
}

impl<B: Bits> Table<B> {
    /// A table of at most `bytes`, or as much of that as can be had. It has at least one bucket.
    pub fn new(bytes: usize) -> Self {
        let mut most_buckets = (bytes / size_of::<Bucket<B>>()).clamp(1, u32::MAX as usize);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(most_buckets).is_err() && most_buckets > 1 {
            most_buckets /= 2;
        }
        platform::ask_for_huge_pages(buckets.spare_capacity_mut());
        let mut table = Self {
            buckets,
            most_buckets,
            halvings: 0,
            stores_left: 0,
        };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.halvings = (self.most_buckets / FIRST_BUCKETS).max(1).ilog2();
        self.buckets.clear();
        self.resize();
    }

    fn resize(&mut self) {
        let buckets = self.most_buckets >> self.halvings;
        self.buckets.resize(buckets, Bucket::EMPTY);
        // Outside the cache, a crowded table that keeps its costly entries beats a larger one.
        self.stores_left = buckets
            * if buckets < CACHED_BUCKETS {
                1
            } else {
                2 * WAYS
            };
    }

    /// The index never falls as the table grows.
    #[inline(always)]
    fn index(&self, key: Key<B>) -> usize {
        let mixed = key[0].hash64().wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ key[1].hash64().wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        (((mixed >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn get(&self, key: Key<B>) -> Bounds {
        let bucket = &self.buckets[self.index(key)];
        bucket.bounds[bucket.find(key)]
    }

    /// Reads a byte from each key's bucket. With nothing between the loads, the processor waits
    /// for them all at once, even in WebAssembly, which has no prefetch.
    #[inline(always)]
    pub fn preload(&self, keys: impl Iterator<Item = Key<B>>) {
        black_box(keys.fold(0, |sum, key| sum ^ self.buckets[self.index(key)].work[0]));
    }

    /// Records bounds that took `nodes` to prove, in place of the bucket's cheapest entry.
    #[inline(always)]
    pub fn put(&mut self, key: Key<B>, bounds: Bounds, nodes: u64) {
        let index = self.index(key);
        self.buckets[index].put(key, bounds, (nodes | 1).ilog2() as u8 + 1);
        self.stores_left = self.stores_left.wrapping_sub(1);
        if self.stores_left == 0 && self.halvings > 0 {
            self.grow();
        }
    }

    /// Entries only move up, so going from the top down moves each of them once.
    #[cold]
    fn grow(&mut self) {
        let old = self.buckets.len();
        self.halvings = self.halvings.saturating_sub(2);
        self.resize();
        for from in (0..old).rev() {
            let bucket = std::mem::replace(&mut self.buckets[from], Bucket::EMPTY);
            for way in (0..WAYS).filter(|&way| bucket.work[way] > 0) {
                let to = self.index(bucket.keys[way]);
                self.buckets[to].put(bucket.keys[way], bucket.bounds[way], bucket.work[way]);
            }
        }
    }
}
