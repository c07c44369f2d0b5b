//! The shape of a board as bit masks, and lines of four on it.
//!
//! Bits run up each column, from the left column to the right. One spare bit, the guard, sits on
//! top of each column. It is in no set of cells, so no line wraps round, and it stops the carry
//! of an addition.

use super::bits::Bits;
use super::lanes::{Mask, Sets};

/// The numbers that go with the sets of some [`Masks`].
pub type NumbersOf<M> = <<M as Masks>::Bits as Sets>::Numbers;

/// A board's masks, in one lane or in several.
pub trait Masks: Copy {
    type Bits: Sets;

    fn width(&self) -> u32;

    fn height(&self) -> u32;

    /// The bottom row.
    fn bottom(&self) -> Self::Bits;

    /// Every cell.
    fn all(&self) -> Self::Bits;

    /// The top row and every second row under it.
    fn upper_rows(&self) -> Self::Bits;

    /// The same number in every lane.
    fn number(&self, number: i32) -> NumbersOf<Self>;

    #[inline(always)]
    fn area(&self) -> i32 {
        (self.width() * self.height()) as i32
    }

    /// The distance in bits from a cell to the one on its right.
    #[inline(always)]
    fn stride(&self) -> u32 {
        self.height() + 1
    }

    /// The distance in bits between neighbours in a line: across, the diagonals, and up.
    #[inline(always)]
    fn steps(&self) -> [u32; 4] {
        [self.stride(), self.stride() - 1, self.stride() + 1, 1]
    }

    /// The whole of each column that holds one of `cells`.
    #[inline(always)]
    fn columns_of(&self, cells: Self::Bits) -> Self::Bits {
        let guards = (cells + self.all()) & !self.all();
        guards - (guards >> self.height())
    }

    /// In each column, the cells over the lowest of `cells`.
    #[inline(always)]
    fn above(&self, cells: Self::Bits) -> Self::Bits {
        let guarded = cells | (self.bottom() << self.height());
        self.all() & !(guarded ^ (guarded - self.bottom()))
    }

    /// The lanes in which `cells` hold a line of four.
    #[inline(always)]
    fn with_four(&self, cells: Self::Bits) -> Mask {
        let [a, b, c, d] = self.steps();
        (fours(cells, a) | fours(cells, b) | fours(cells, c) | fours(cells, d)).occupied()
    }

    /// Those of `cells` that lie in a line of four of `cells`.
    #[inline(always)]
    fn in_fours(&self, cells: Self::Bits) -> Self::Bits {
        let [a, b, c, d] = self.steps();
        lines(fours(cells, a), a)
            | lines(fours(cells, b), b)
            | lines(fours(cells, c), c)
            | lines(fours(cells, d), d)
    }

    /// The cells where one more disc would give `discs` a four. Cells that are taken or off the
    /// board are for the caller to remove.
    #[inline(always)]
    fn completions(&self, discs: Self::Bits) -> Self::Bits {
        let [a, b, c, _] = self.steps();
        let stacked = (discs << 1) & (discs << 2) & (discs << 3);
        stacked | gaps(discs, a) | gaps(discs, b) | gaps(discs, c)
    }
}

/// A board whose sets are single words.
pub trait Geometry: Masks<Bits: Bits> + Send + Sync {
    /// Whether this is the 7x6 board, for which there is a book.
    const STANDARD: bool = false;

    /// An array with room for a value from each column.
    fn per_column<T: Copy>(value: T) -> impl AsMut<[T]>;

    #[inline(always)]
    fn column(&self, column: u32) -> Self::Bits {
        ((Self::Bits::ONE << self.height()) - Self::Bits::ONE) << (column * self.stride())
    }

    #[inline(always)]
    fn column_of(&self, cell: Self::Bits) -> u32 {
        cell.first() / self.stride()
    }

    /// The left-right reflection, guard bits included.
    #[inline(always)]
    fn mirror(&self, cells: Self::Bits) -> Self::Bits {
        let column = (Self::Bits::ONE << self.stride()) - Self::Bits::ONE;
        let mut mirrored = Self::Bits::NONE;
        for index in 0..self.width() {
            mirrored = (mirrored << self.stride()) | ((cells >> (index * self.stride())) & column);
        }
        mirrored
    }
}

/// The first cell of each four of `cells` in one direction.
#[inline(always)]
pub fn fours<B: Sets>(cells: B, step: u32) -> B {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The cells of the lines that begin at `starts`.
#[inline(always)]
pub fn lines<B: Sets>(starts: B, step: u32) -> B {
    let pairs = starts | (starts << step);
    pairs | (pairs << (2 * step))
}

/// The cells that make a line with three of `discs` in one direction.
#[inline(always)]
fn gaps<B: Sets>(discs: B, step: u32) -> B {
    let (before, after) = (discs << step, discs >> step);
    let two_before = before & (discs << (2 * step));
    let two_after = after & (discs >> (2 * step));
    (two_before & (after | (discs << (3 * step)))) | (two_after & (before | (discs >> (3 * step))))
}

/// The 7x6 board, whose masks and shifts are all constants.
#[derive(Clone, Copy, Debug)]
pub struct Standard;

impl Geometry for Standard {
    const STANDARD: bool = true;

    #[inline(always)]
    fn per_column<T: Copy>(value: T) -> impl AsMut<[T]> {
        [value; 7]
    }
}

impl Masks for Standard {
    type Bits = u64;

    #[inline(always)]
    fn width(&self) -> u32 {
        7
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        6
    }

    #[inline(always)]
    fn bottom(&self) -> u64 {
        ((1 << 49) - 1) / 0b111_1111
    }

    #[inline(always)]
    fn all(&self) -> u64 {
        self.bottom() * 0b11_1111
    }

    #[inline(always)]
    fn upper_rows(&self) -> u64 {
        self.bottom() * 0b10_1010
    }

    #[inline(always)]
    fn number(&self, number: i32) -> i32 {
        number
    }
}

/// A board whose size is known only at run time.
#[derive(Clone, Copy, Debug)]
pub struct Custom<B> {
    width: u32,
    height: u32,
    bottom: B,
    all: B,
    upper_rows: B,
}

const MAX_WIDTH: usize = 26;

impl<B: Bits> Custom<B> {
    /// Whether the board with its guards, and the longest shift, fit in `B`.
    pub fn fits(width: u32, height: u32) -> bool {
        width as usize <= MAX_WIDTH && width * (height + 1) <= B::BITS && 3 * (height + 2) < B::BITS
    }

    pub fn new(width: u32, height: u32) -> Option<Self> {
        if !Self::fits(width, height) {
            return None;
        }
        let bottom = (0..width).fold(B::NONE, |row, _| (row << (height + 1)) | B::ONE);
        let add_row = |cells, row| cells | (bottom << row);
        Some(Self {
            width,
            height,
            bottom,
            all: (0..height).fold(B::NONE, add_row),
            upper_rows: (0..height).rev().step_by(2).fold(B::NONE, add_row),
        })
    }
}

impl<B: Bits> Geometry for Custom<B> {
    fn per_column<T: Copy>(value: T) -> impl AsMut<[T]> {
        [value; MAX_WIDTH]
    }
}

impl<B: Bits> Masks for Custom<B> {
    type Bits = B;

    fn width(&self) -> u32 {
        self.width
    }

    fn height(&self) -> u32 {
        self.height
    }

    fn bottom(&self) -> B {
        self.bottom
    }

    fn all(&self) -> B {
        self.all
    }

    fn upper_rows(&self) -> B {
        self.upper_rows
    }

    fn number(&self, number: i32) -> i32 {
        number
    }
}
