//! The transposition table: proved bounds on the scores of positions.
//!
//! An entry holds its whole key, so a hit is never false. The table starts small and grows in
//! place as it fills, so a short search stays in the processor's cache, and clearing costs no
//! more than the search before it did.

use std::hint::black_box;
use std::sync::Arc;

use super::bits::Bits;
use super::bucket::{Bounds, Bucket, Entry, WAYS};
use super::key::Key;
use crate::engine::memory::{HAS_PREFETCH, ask_for_huge_pages, prefetch};
use crate::engine::threads::HAS_THREADS;

const FIRST_BUCKETS: usize = 256;

/// About as many buckets as a core keeps in its own cache.
const CACHED_BUCKETS: usize = 8192;

/// A position with no more empty cells than this is late in the game.
const LATE_CELLS: i32 = 17;

/// More than half of a search is late in the game, where an entry saves less time than it takes to
/// fetch one from memory. So those positions have a table of their own, which stays in the cache.
pub struct Tables<B: Bits> {
    pub main: Table<B>,
    late: Table<B>,
    late_ply: i32,
}

impl<B: Bits> Tables<B> {
    /// Tables for a board of `area` cells, of at most `bytes` in all.
    pub fn new(area: i32, bytes: usize) -> Self {
        let late_bytes = (CACHED_BUCKETS * size_of::<Bucket<B>>()).min(bytes / 2);
        Self {
            main: Table::new(bytes - late_bytes),
            late: Table::new(late_bytes),
            late_ply: area - LATE_CELLS,
        }
    }

    /// Tables for one of several threads, which shares the main one. See [`Table::share`].
    pub fn share(&self) -> Self {
        Self {
            main: self.main.share(),
            late: Table::new(self.late.most_buckets * size_of::<Bucket<B>>()),
            ..*self
        }
    }

    pub fn clear(&mut self) {
        self.main.clear();
        self.late.clear();
    }

    #[inline(always)]
    pub fn is_late(&self, ply: i32) -> bool {
        ply >= self.late_ply
    }

    /// The table for positions of `ply` discs.
    #[inline(always)]
    pub fn at(&self, ply: i32) -> &Table<B> {
        if self.is_late(ply) {
            &self.late
        } else {
            &self.main
        }
    }

    #[inline(always)]
    pub fn at_mut(&mut self, ply: i32) -> &mut Table<B> {
        if self.is_late(ply) {
            &mut self.late
        } else {
            &mut self.main
        }
    }
}

pub struct Table<B: Bits> {
    buckets: Arc<Vec<Bucket<B>>>,
    /// The table has `most_buckets >> halvings` buckets.
    most_buckets: usize,
    halvings: u32,
    /// The stores until the table next grows.
    stores_left: u64,
    /// Whether this came from [`Self::share`].
    is_shared: bool,
}

impl<B: Bits> Table<B> {
    /// A table of at most `bytes`, or as much of that as can be had. It has at least one bucket.
    pub fn new(bytes: usize) -> Self {
        let mut most_buckets = (bytes / size_of::<Bucket<B>>()).clamp(1, u32::MAX as usize);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(most_buckets).is_err() && most_buckets > 1 {
            most_buckets /= 2;
        }
        ask_for_huge_pages(buckets.spare_capacity_mut());
        let mut table = Self {
            buckets: Arc::new(buckets),
            most_buckets,
            halvings: 0,
            stores_left: 0,
            is_shared: false,
        };
        table.clear();
        table
    }

    /// The same entries, for one of several threads. It never grows, and the table that it came
    /// from must be left alone until it is dropped.
    fn share(&self) -> Self {
        Self {
            buckets: Arc::clone(&self.buckets),
            stores_left: u64::MAX,
            is_shared: true,
            ..*self
        }
    }

    fn clear(&mut self) {
        self.halvings = (self.most_buckets / FIRST_BUCKETS).max(1).ilog2();
        self.own_buckets().clear();
        self.resize();
    }

    fn own_buckets(&mut self) -> &mut Vec<Bucket<B>> {
        Arc::get_mut(&mut self.buckets).expect("every thread has dropped its share")
    }

    fn resize(&mut self) {
        let buckets = self.most_buckets >> self.halvings;
        self.own_buckets().resize_with(buckets, Bucket::default);
        self.stores_left = match buckets {
            _ if self.halvings == 0 => u64::MAX,
            ..CACHED_BUCKETS => buckets as u64,
            // Outside the cache, a crowded table that keeps its costly entries beats a larger one.
            _ => (2 * WAYS * buckets) as u64,
        };
    }

    /// The bucket of a key, whose index never falls as the table grows.
    #[inline(always)]
    fn bucket(&self, key: Key<B>) -> &Bucket<B> {
        let mixed = key[0].hash64().wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ key[1].hash64().wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        &self.buckets[(((mixed >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: Key<B>) -> Bounds {
        match HAS_THREADS && self.is_shared {
            true => self.bucket(key).get_shared(key),
            false => self.bucket(key).get(key),
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key<B>) {
        let bucket = self.bucket(key);
        // WebAssembly has no prefetch, but the processor still waits for several loads at once.
        match HAS_PREFETCH {
            true => prefetch(bucket),
            false => _ = black_box(bucket.touch()),
        }
    }

    /// Records bounds that took `nodes` to prove, in place of the bucket's cheapest entry.
    #[inline(always)]
    pub fn put(&mut self, key: Key<B>, bounds: Bounds, nodes: u64) {
        let work = (nodes | 1).ilog2() as u8 + 1;
        match HAS_THREADS && self.is_shared {
            true => self.bucket(key).put_shared(Entry { key, bounds, work }),
            false => self.bucket(key).put(Entry { key, bounds, work }),
        }
        self.count_stores(1);
    }

    /// The stores that the table takes before it grows.
    pub fn stores_left(&self) -> u64 {
        self.stores_left
    }

    #[inline(always)]
    pub fn count_stores(&mut self, stores: u64) {
        self.stores_left = self.stores_left.saturating_sub(stores);
        if self.stores_left == 0 {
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
            for entry in std::mem::take(&mut self.own_buckets()[from]).entries() {
                self.bucket(entry.key).put(entry);
            }
        }
    }
}
