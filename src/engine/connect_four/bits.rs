//! Bitboards: sets of cells held in one machine word.

use std::fmt::Debug;

use fearless_simd::Simd;

use super::geometry::Geometry;
use super::lanes::Sets;
use super::layout::{Columns, Layout};

/// One set of cells, a bit for each.
pub trait Bits:
    Sets<Lane = Self, Numbers = i32> + Send + Sync + Debug + Default + Into<u128> + Ord
{
    const NONE: Self;
    const ONE: Self;

    /// Room for the 64-bit words of a set.
    type Words<T: Default + Send + Sync>: AsRef<[T]> + Default + Send + Sync;

    /// The number of the lowest bit.
    fn first(self) -> u32;

    /// A layout with a lane for each column, where the board and the processor allow one.
    fn in_columns<R: Geometry<Bits = Self>>(geometry: R, simd: impl Simd)
    -> Option<impl Layout<R>>;

    /// One of the set's 64-bit words, counted from the lowest.
    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        (self.into() >> (64 * index)) as u64
    }

    /// The set that has only this word.
    fn from_word(word: u64, index: usize) -> Self;

    /// The set as 64 bits, for hashing. Different sets may give the same.
    #[inline(always)]
    fn hash64(self) -> u64 {
        let high = self.word(1).wrapping_mul(0xd6e8_feb8_6659_fd93);
        self.word(0) ^ high.rotate_left(32)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Each cell as a set of its own, lowest first.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            self.any().then(|| {
                let cell = self.lowest();
                self = self.rest();
                cell
            })
        })
    }
}

impl Bits for u64 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    type Words<T: Default + Send + Sync> = [T; 1];

    #[inline(always)]
    fn first(self) -> u32 {
        self.trailing_zeros()
    }

    #[inline(always)]
    fn in_columns<R: Geometry<Bits = Self>>(
        geometry: R,
        simd: impl Simd,
    ) -> Option<impl Layout<R>> {
        Columns::new(geometry, simd)
    }

    #[inline(always)]
    fn from_word(word: u64, _: usize) -> Self {
        word
    }
}

impl Bits for u128 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    type Words<T: Default + Send + Sync> = [T; 2];

    #[inline(always)]
    fn first(self) -> u32 {
        self.trailing_zeros()
    }

    #[inline(always)]
    fn in_columns<R: Geometry<Bits = Self>>(_: R, _: impl Simd) -> Option<impl Layout<R>> {
        None::<R>
    }

    #[inline(always)]
    fn from_word(word: u64, index: usize) -> Self {
        Self::from(word) << (64 * index)
    }
}
