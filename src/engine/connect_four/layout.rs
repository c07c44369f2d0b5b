//! How a position's moves are put into lanes: one move at a time, or all at once in a SIMD vector.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, mask32x8, mask64x8, u64x8};

use super::bits::Bits;
use super::geometry::{Geometry, Masks};
use super::lanes::{Lanes, Mask, Numbers, Sets};

/// The masks of the board `R`, in as many lanes as there are moves in a batch.
pub trait Layout<R: Geometry>: Masks<Bits: Sets<Lane = R::Bits>> {
    /// An array with room for a value from each batch.
    fn per_batch<T: Copy>(value: T) -> impl AsMut<[T]>;

    /// The same cells in every lane.
    fn broadcast(&self, cells: R::Bits) -> Self::Bits;

    /// `moves` from the left column to the right, with at most one in a lane.
    fn batches(&self, moves: R::Bits) -> impl Iterator<Item = Self::Bits>;
}

impl<R: Geometry> Layout<R> for R {
    #[inline(always)]
    fn per_batch<T: Copy>(value: T) -> impl AsMut<[T]> {
        R::per_column(value)
    }

    #[inline(always)]
    fn broadcast(&self, cells: R::Bits) -> R::Bits {
        cells
    }

    #[inline(always)]
    fn batches(&self, moves: R::Bits) -> impl Iterator<Item = R::Bits> {
        moves.cells()
    }
}

/// A lane for each column.
#[derive(Clone, Copy)]
pub struct Columns<R, S> {
    geometry: R,
    simd: S,
}

impl<R: Geometry<Bits = u64>, S: Simd> Columns<R, S> {
    /// `None` if the board is too wide, or the processor's vectors too narrow: with AVX2 the
    /// lanes are no faster than one move at a time.
    #[inline(always)]
    pub fn new(geometry: R, simd: S) -> Option<Self> {
        (S::u64s::LEN >= 8 && geometry.width() <= 8).then_some(Self { geometry, simd })
    }
}

impl<R: Geometry<Bits = u64>, S: Simd> Layout<R> for Columns<R, S> {
    #[inline(always)]
    fn per_batch<T: Copy>(value: T) -> impl AsMut<[T]> {
        [value]
    }

    #[inline(always)]
    fn broadcast(&self, cells: u64) -> u64x8<S> {
        u64x8::splat(self.simd, cells)
    }

    #[inline(always)]
    fn batches(&self, moves: u64) -> impl Iterator<Item = u64x8<S>> {
        let columns = std::array::from_fn(|lane| match lane as u32 {
            lane if lane < self.width() => self.geometry.column(lane),
            _ => 0,
        });
        std::iter::once(u64x8::load_array(self.simd, columns) & moves)
    }
}

impl<R: Geometry<Bits = u64>, S: Simd> Masks for Columns<R, S> {
    type Bits = u64x8<S>;

    #[inline(always)]
    fn width(&self) -> u32 {
        self.geometry.width()
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        self.geometry.height()
    }

    #[inline(always)]
    fn bottom(&self) -> u64x8<S> {
        u64x8::splat(self.simd, self.geometry.bottom())
    }

    #[inline(always)]
    fn all(&self) -> u64x8<S> {
        u64x8::splat(self.simd, self.geometry.all())
    }

    #[inline(always)]
    fn upper_rows(&self) -> u64x8<S> {
        u64x8::splat(self.simd, self.geometry.upper_rows())
    }

    #[inline(always)]
    fn number(&self, number: i32) -> i32x8<S> {
        i32x8::splat(self.simd, number)
    }
}

macro_rules! eight_lanes {
    ($vector:ident, $lane:ty, $mask:ident) => {
        impl<S: Simd> Lanes for $vector<S> {
            type Lane = $lane;

            const LANES: usize = 8;

            #[inline(always)]
            fn lane(&self, index: usize) -> $lane {
                self[index % 8]
            }

            #[inline(always)]
            fn set_lane(&mut self, index: usize, value: $lane) {
                self[index % 8] = value;
            }

            #[inline(always)]
            fn select(mask: Mask, chosen: Self, other: Self) -> Self {
                $mask::from_bitmask(chosen.simd, mask.into()).select(chosen, other)
            }
        }
    };
}

eight_lanes!(u64x8, u64, mask64x8);
eight_lanes!(i32x8, i32, mask32x8);

impl<S: Simd> Sets for u64x8<S> {
    type Numbers = i32x8<S>;

    #[inline(always)]
    fn from_numbers(numbers: i32x8<S>) -> Self {
        let (low, high) = numbers.cast_unsigned().widen();
        low.combine(high)
    }

    #[inline(always)]
    fn occupied(self) -> Mask {
        self.simd_ne(0).to_bitmask() as Mask
    }

    #[inline(always)]
    fn count(self) -> i32x8<S> {
        let (low, high) = self.count_ones().split();
        low.narrow(high).cast_signed()
    }

    #[inline(always)]
    fn decremented(self) -> Self {
        self - 1
    }
}

impl<S: Simd> Numbers for i32x8<S> {
    #[inline(always)]
    fn below(self, other: Self) -> Mask {
        self.simd_lt(other).to_bitmask() as Mask
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn plus_lane(self) -> Self {
        self + Self::load_array(self.simd, [0, 1, 2, 3, 4, 5, 6, 7])
    }

    #[inline(always)]
    fn greatest(self) -> i32 {
        self.reduce_max()
    }
}
