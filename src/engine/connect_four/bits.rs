//! Bitboards: sets of cells held in one machine word.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

/// A set of cells, one bit each. [`Geometry`](super::geometry::Geometry) says which bit is which
/// cell.
pub trait Bits:
    Send
    + Copy
    + Debug
    + Default
    + From<u8>
    + Into<u128>
    + Ord
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const ONE: Self;
    const BITS: u32 = 8 * size_of::<Self>() as u32;

    fn count(self) -> u32;

    /// The number of the lowest bit.
    fn first(self) -> u32;

    /// The set as 64 bits, for hashing. Different sets may give the same.
    #[inline(always)]
    fn hash64(self) -> u64 {
        let cells: u128 = self.into();
        let high = ((cells >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        cells as u64 ^ high.rotate_left(32)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The set, which must not be empty, less its lowest cell.
    #[inline(always)]
    fn rest(self) -> Self {
        self & (self - Self::ONE)
    }

    /// The lowest cell of a set that is not empty.
    #[inline(always)]
    fn lowest(self) -> Self {
        self ^ self.rest()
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

macro_rules! impl_bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }
        }
    )*};
}

impl_bits!(u64, u128);
