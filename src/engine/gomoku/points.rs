//! Points of the board, and sets of them.

use crate::Cell;

/// A cell index: `row * cols + col`, from the top left.
pub type Point = usize;

/// Room for any [`Point`], and a power of two so that a mask can replace the bounds check.
pub const POINTS: usize = 1024;

/// A pass, which only a search of chosen moves plays as a move.
pub const PASS: Point = Cell::PASS.index();

pub fn cell_of(point: Point) -> Cell {
    match point {
        PASS => Cell::PASS,
        _ => Cell::new(point),
    }
}

/// Enough for 26 by 26.
const WORDS: usize = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.0[point / 64] ^= 1 << (point % 64);
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0
            .get(point / 64)
            .is_some_and(|word| word >> (point % 64) & 1 == 1)
    }

    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub fn iter(&self) -> Members<'_> {
        Members {
            set: self,
            word: 0,
            rest: self.0[0],
        }
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        for point in points {
            set.0[point / 64] |= 1 << (point % 64);
        }
        set
    }
}

/// The points of a [`PointSet`], in reading order.
pub struct Members<'a> {
    set: &'a PointSet,
    word: usize,
    rest: u64,
}

impl Iterator for Members<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.rest == 0 {
            self.word += 1;
            self.rest = *self.set.0.get(self.word)?;
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(self.word * 64 + bit)
    }
}
