//! The order in which moves are searched.
//!
//! A consistent order matters more than an accurate one: when similar positions try the same moves
//! first, the table finds more transpositions. The weights were tuned on the node counts of whole
//! searches.

use super::bits::Bits;
use super::forced_line::ForcedLine;
use super::geometry::{Geometry, fours};
use super::position::Position;

/// Rates the moves of one position.
pub struct MoveOrder<'a, R: Geometry> {
    geometry: &'a R,
    parent: &'a Position<R::Bits>,
    /// Across and along each diagonal, the first cells of the open lines that the mover has begun.
    begun: [R::Bits; 3],
}

impl<'a, R: Geometry> MoveOrder<'a, R> {
    #[inline(always)]
    pub fn new(geometry: &'a R, parent: &'a Position<R::Bits>) -> Self {
        let open = geometry.all() ^ parent.theirs();
        let begun = |step| fours(open, step) & starts(parent.mine, step);
        let [a, b, c, _] = geometry.steps();
        Self {
            geometry,
            parent,
            begun: [begun(a), begun(b), begun(c)],
        }
    }

    /// The higher, the sooner the move should be searched.
    #[inline(always)]
    pub fn rate(&self, line: &ForcedLine<R::Bits>) -> i32 {
        let (geometry, parent, cell) = (self.geometry, self.parent, line.cell);
        let [a, b, c, _] = geometry.steps();
        let extended = |index: usize, step| (self.begun[index] & starts(cell, step)).count();
        let lines = (extended(0, a) + extended(1, b) + extended(2, c)) as i32;
        // A threat just over one of the opponent's seldom comes to anything.
        let threats = (line.threats & !(parent.their_threats << 1)).count() as i32;
        let off_centre = (2 * geometry.column_of(cell) + 1).abs_diff(geometry.width()) as i32;
        let wastes_threat = i32::from(((cell << 1) & parent.my_threats).any());
        let nears_threat = i32::from(((cell << 2) & parent.my_threats).any());
        let row = (cell.first() % geometry.stride()) as i32;
        44 * threats + 14 * nears_threat + 6 * lines + 2 * row
            - 30 * wastes_threat
            - 6 * line.replies as i32
            - 5 * off_centre
    }
}

/// The first cells of the lines, in one direction, that would hold one of `cells`.
#[inline(always)]
fn starts<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells | (cells >> step);
    pairs | (pairs >> (2 * step))
}
