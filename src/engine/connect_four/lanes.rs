//! Values that hold one position's data in each lane. The search is written once, with few
//! branches, for a plain word as one lane and for a SIMD vector as eight.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

/// A bit for each lane. Bits past the last lane mean nothing.
pub type Mask = u32;

pub trait Lanes: Copy {
    type Lane;

    const LANES: usize;

    fn lane(&self, index: usize) -> Self::Lane;

    fn set_lane(&mut self, index: usize, value: Self::Lane);

    /// `chosen` in the lanes of `mask`, and `other` in the rest.
    fn select(mask: Mask, chosen: Self, other: Self) -> Self;
}

/// A set of cells in each lane. [`Masks`](super::geometry::Masks) says which bit is which cell.
pub trait Sets:
    Lanes
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type Numbers: Numbers;

    /// The bits of one lane.
    const BITS: u32 = 8 * size_of::<Self::Lane>() as u32;

    /// The bits of numbers that are not negative.
    fn from_numbers(numbers: Self::Numbers) -> Self;

    /// The lanes whose sets are not empty.
    fn occupied(self) -> Mask;

    fn count(self) -> Self::Numbers;

    /// Each word less one, which wraps round at zero.
    fn decremented(self) -> Self;

    /// Each set less its lowest cell.
    #[inline(always)]
    fn rest(self) -> Self {
        self & self.decremented()
    }

    /// The lowest cell of each set that has one.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & !self.decremented()
    }
}

/// A small integer in each lane.
pub trait Numbers:
    Lanes<Lane = i32>
    + Add<Output = Self>
    + Add<i32, Output = Self>
    + Sub<Output = Self>
    + Mul<i32, Output = Self>
    + BitAnd<i32, Output = Self>
    + Neg<Output = Self>
    + Shr<u32, Output = Self>
{
    /// The lanes in which this is less than `other`.
    fn below(self, other: Self) -> Mask;

    fn at_least(self, other: Self) -> Self;

    /// Each number plus the index of its lane.
    fn plus_lane(self) -> Self;

    /// The greatest of the lanes.
    fn greatest(self) -> i32;
}

macro_rules! one_lane {
    ($($word:ty),*) => {$(
        impl Lanes for $word {
            type Lane = Self;

            const LANES: usize = 1;

            #[inline(always)]
            fn lane(&self, _: usize) -> Self {
                *self
            }

            #[inline(always)]
            fn set_lane(&mut self, _: usize, value: Self) {
                *self = value;
            }

            #[inline(always)]
            fn select(mask: Mask, chosen: Self, other: Self) -> Self {
                if mask & 1 == 1 { chosen } else { other }
            }
        }
    )*};
}

macro_rules! one_set {
    ($($word:ty),*) => {$(
        impl Sets for $word {
            type Numbers = i32;

            #[inline(always)]
            fn from_numbers(number: i32) -> Self {
                number as Self
            }

            #[inline(always)]
            fn occupied(self) -> Mask {
                Mask::from(self != 0)
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn decremented(self) -> Self {
                self.wrapping_sub(1)
            }
        }
    )*};
}

one_lane!(i32, u64, u128);
one_set!(u64, u128);

impl Numbers for i32 {
    #[inline(always)]
    fn below(self, other: Self) -> Mask {
        Mask::from(self < other)
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn plus_lane(self) -> Self {
        self
    }

    #[inline(always)]
    fn greatest(self) -> i32 {
        self
    }
}
