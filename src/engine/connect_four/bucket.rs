//! The entries of the transposition table that share a cache line.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, fence};

use super::bits::Bits;
use super::key::Key;
use super::position::Score;

pub const WAYS: usize = 3;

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
}

/// What the table keeps of a position.
#[derive(Clone, Copy)]
pub struct Entry<B> {
    pub key: Key<B>,
    pub bounds: Bounds,
    /// The logarithm of the nodes that it cost, and 0 in a free slot.
    pub work: u8,
}

/// One cache line on boards of 64 bits. No key is all zeros, which marks a free slot.
///
/// Threads share it under a sequence lock, so none ever sees one entry's key with another's bounds.
/// Nobody waits for the lock: an entry is only a shortcut, so a reader or a writer can go without.
#[derive(Default)]
#[repr(align(64))]
pub struct Bucket<B: Bits> {
    keys: [Key<B::Words<AtomicU64>>; WAYS],
    /// The last is never written, and so is unknown.
    bounds: [AtomicU16; WAYS + 1],
    work: [AtomicU8; WAYS],
    /// Odd while a thread is writing.
    sequence: AtomicU32,
}

impl<B: Bits> Bucket<B> {
    /// Bounds are stored as their difference from unknown ones, so an empty bucket is all zeros.
    const UNKNOWN: u16 = pack(Bounds::UNKNOWN);

    /// Reads a byte, which brings the bucket into the cache.
    #[inline(always)]
    pub fn touch(&self) -> u8 {
        self.work[0].load(Relaxed)
    }

    /// For a bucket that no other thread is writing.
    #[inline(always)]
    pub fn get(&self, key: Key<B>) -> Bounds {
        self.bounds(self.find(key))
    }

    #[inline(always)]
    pub fn get_shared(&self, key: Key<B>) -> Bounds {
        let before = self.sequence.load(Acquire);
        let bounds = self.get(key);
        fence(Acquire);
        let is_whole = self.sequence.load(Relaxed) == before & !1;
        if is_whole { bounds } else { Bounds::UNKNOWN }
    }

    /// Adds to the key's entry, or else replaces the cheapest. No other thread may be writing.
    #[inline(always)]
    pub fn put(&self, mut entry: Entry<B>) {
        let work = |way: usize| self.work[way].load(Relaxed);
        let mut way = self.find(entry.key);
        if way < WAYS {
            entry.bounds = entry.bounds.and(self.bounds(way));
            entry.work = entry.work.max(work(way));
        } else {
            let rank = |way: usize| usize::from(work(way)) << 2 | way;
            way = rank(0).min(rank(1)).min(rank(2)) & 3;
        }
        for (words, set) in self.keys[way].iter().zip(entry.key) {
            for (index, word) in words.as_ref().iter().enumerate() {
                word.store(set.word(index), Relaxed);
            }
        }
        self.bounds[way].store(pack(entry.bounds) ^ Self::UNKNOWN, Relaxed);
        self.work[way].store(entry.work, Relaxed);
    }

    #[inline(always)]
    pub fn put_shared(&self, entry: Entry<B>) {
        let (sequence, idle) = (&self.sequence, self.sequence.load(Relaxed) & !1);
        if (sequence.compare_exchange(idle, idle + 1, Acquire, Relaxed)).is_ok() {
            fence(Release);
            self.put(entry);
            sequence.store(idle.wrapping_add(2), Release);
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<B>> {
        let entry = |way| Entry {
            key: self.key(way),
            bounds: self.bounds(way),
            work: self.work[way].load(Relaxed),
        };
        (0..WAYS).map(entry).filter(|entry| entry.work > 0)
    }

    #[inline(always)]
    fn key(&self, way: usize) -> Key<B> {
        let mut key = [B::NONE; 2];
        for (set, words) in key.iter_mut().zip(&self.keys[way]) {
            for (index, word) in words.as_ref().iter().enumerate() {
                *set = *set | B::from_word(word.load(Relaxed), index);
            }
        }
        key
    }

    #[inline(always)]
    fn bounds(&self, way: usize) -> Bounds {
        let packed = self.bounds[way].load(Relaxed) ^ Self::UNKNOWN;
        let [lower, upper] = packed.to_le_bytes().map(u8::cast_signed);
        Bounds { lower, upper }
    }

    /// The slot that holds `key`, or `WAYS`. No branch depends on the answer, which is hard to
    /// predict.
    #[inline(always)]
    fn find(&self, key: Key<B>) -> usize {
        let mut found = 1u32 << WAYS;
        for way in 0..WAYS {
            let held = self.key(way);
            found |= u32::from(((held[0] ^ key[0]) | (held[1] ^ key[1])).is_empty()) << way;
        }
        found.trailing_zeros() as usize
    }
}

#[inline(always)]
const fn pack(bounds: Bounds) -> u16 {
    u16::from_le_bytes([bounds.lower as u8, bounds.upper as u8])
}
