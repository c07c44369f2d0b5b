//! The order in which moves are searched.
//!
//! A steady order beats a sharp one: when like positions are played alike, their proofs meet in
//! the table. The weights were tuned on the node counts of whole searches.

use super::bits::Bits;
use super::branch::Branch;
use super::position::Position;
use super::rack::{Rack, fours};

/// Rates the moves of one position.
pub struct Order<'a, R: Rack> {
    rack: &'a R,
    fork: &'a Position<R::Bits>,
    /// Across and along each diagonal, the first cells of the open lines that the mover has begun.
    begun: [R::Bits; 3],
}

impl<'a, R: Rack> Order<'a, R> {
    #[inline(always)]
    pub fn new(rack: &'a R, fork: &'a Position<R::Bits>) -> Self {
        let open = rack.all() ^ fork.theirs();
        let begun = |step| fours(open, step) & starts(fork.mine, step);
        let [a, b, c, _] = rack.steps();
        Self {
            rack,
            fork,
            begun: [begun(a), begun(b), begun(c)],
        }
    }

    /// The higher, the sooner the move should be searched.
    #[inline(always)]
    pub fn rate(&self, branch: &Branch<R::Bits>) -> i32 {
        let (rack, fork, cell) = (self.rack, self.fork, branch.cell);
        let [a, b, c, _] = rack.steps();
        let extended = |index: usize, step| (self.begun[index] & starts(cell, step)).count();
        let lines = (extended(0, a) + extended(1, b) + extended(2, c)) as i32;
        // A threat just over one of the opponent's seldom comes to anything.
        let threats = (branch.threats & !(fork.their_threats << 1)).count() as i32;
        let off_centre = (2 * rack.column_of(cell) + 1).abs_diff(rack.width()) as i32;
        let wastes_threat = i32::from(((cell << 1) & fork.my_threats).any());
        let nears_threat = i32::from(((cell << 2) & fork.my_threats).any());
        let row = (cell.first() % rack.stride()) as i32;
        44 * threats + 14 * nears_threat + 6 * lines + 2 * row
            - 30 * wastes_threat
            - 6 * branch.replies as i32
            - 5 * off_centre
    }
}

/// The first cells of the lines, in one direction, that would hold one of `cells`.
#[inline(always)]
fn starts<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells | (cells >> step);
    pairs | (pairs >> (2 * step))
}
