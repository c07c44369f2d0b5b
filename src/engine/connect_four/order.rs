//! The move order.

use super::bits::Bits;
use super::branch::Branch;
use super::position::Position;
use super::rack::Rack;

/// Most threats first, then nearest the centre. A threat just over one of the opponent's seldom
/// comes to anything, and is not counted.
#[inline(always)]
pub fn rate<R: Rack>(rack: &R, fork: &Position<R::Bits>, branch: &Branch<R::Bits>) -> i32 {
    let threats = branch.threats & !(fork.their_threats << 1);
    let off_centre = (2 * rack.column_of(branch.cell) + 1).abs_diff(rack.width());
    threats.count() as i32 * 32 - off_centre as i32
}
