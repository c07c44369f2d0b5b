//! What still matters in a position. The more a key leaves out, the more positions share a proof.

use super::geometry::{Geometry, Masks};
use super::lanes::Sets;
use super::position::Position;

/// Positions with fewer discs than this share a key with their mirror image. Later on, a search
/// meets both too seldom to pay for the reflection.
pub const MIRRORED_PLIES: i32 = 13;

/// A word for each side: its threats, and its discs that can still be in a four. The lowest cell
/// of a column that is in both words is its first empty one. Equal keys mean equal scores.
pub type Key<B> = [B; 2];

/// The cells through which each side can still win.
pub struct LiveCells<B> {
    /// My threats, and the cells of my open lines that pass through none of them. A line through
    /// a threat adds nothing, since a disc there wins anyway.
    pub mine: B,
    pub theirs: B,
}

impl<B: Sets> LiveCells<B> {
    #[inline(always)]
    pub fn of(masks: &impl Masks<Bits = B>, position: &Position<B>) -> Self {
        let (mine, theirs) = (position.my_threats, position.their_threats);
        // No game outlasts a cell that wins for both, or the upper of two stacked threats.
        let last = (mine & theirs) | (mine & (mine << 1)) | (theirs & (theirs << 1));
        let reached = masks.all() ^ position.filled ^ masks.above(last);
        Self {
            mine: masks.in_fours(position.mine | (reached & !mine)) | (reached & mine),
            theirs: masks.in_fours(position.theirs() | (reached & !theirs)) | (reached & theirs),
        }
    }

    /// The key of a position in which neither side has a threat that can be played now.
    #[inline(always)]
    pub fn key(&self, masks: &impl Masks<Bits = B>, position: &Position<B>) -> Key<B> {
        let mut filled = position.filled;
        let mut mine = self.mine & (position.mine | position.my_threats);
        let theirs = self.theirs & (position.theirs() | position.their_threats);
        // A column in which nothing can be won is good only for waiting moves. It counts as
        // full, and the ply says how many such moves there are, if the word has room for it.
        let board_bits = masks.width() * masks.stride();
        if board_bits + u8::BITS <= B::BITS {
            filled = filled | (masks.all() ^ masks.columns_of((self.mine | self.theirs) & !filled));
            mine = mine | (B::from_numbers(position.ply) << board_bits);
        }
        let tops = filled + masks.bottom();
        [tops | mine, tops | theirs]
    }
}

/// The key that a position shares with its mirror image.
#[cold]
#[inline(never)]
pub fn canonical<R: Geometry>(geometry: &R, key: Key<R::Bits>) -> Key<R::Bits> {
    let board = geometry.all() | (geometry.bottom() << geometry.height());
    key.min(key.map(|word| geometry.mirror(word) | (word & !board)))
}
