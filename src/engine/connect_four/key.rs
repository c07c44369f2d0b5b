//! What still matters in a position. The more a key leaves out, the more positions share a proof.

use super::bits::Bits;
use super::geometry::Geometry;
use super::position::Position;

/// Positions with fewer discs than this share a key with their mirror image. Later on, a search
/// meets both too seldom to pay for the reflection.
const MIRRORED_PLIES: i32 = 13;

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

impl<B: Bits> LiveCells<B> {
    #[inline(always)]
    pub fn of(geometry: &impl Geometry<Bits = B>, position: &Position<B>) -> Self {
        let (mine, theirs) = (position.my_threats, position.their_threats);
        // No game outlasts a cell that wins for both, or the upper of two stacked threats.
        let last = (mine & theirs) | (mine & (mine << 1)) | (theirs & (theirs << 1));
        let reached = geometry.all() ^ position.filled ^ geometry.above(last);
        let live = |discs: B, threats: B| {
            geometry.in_fours(discs | (reached & !threats)) | (reached & threats)
        };
        Self {
            mine: live(position.mine, mine),
            theirs: live(position.theirs(), theirs),
        }
    }

    /// The key of a position in which neither side has a threat that can be played now.
    #[inline(always)]
    pub fn key(&self, geometry: &impl Geometry<Bits = B>, position: &Position<B>) -> Key<B> {
        let mut filled = position.filled;
        let mut ply = B::NONE;
        // A column in which nothing can be won is good only for waiting moves. It counts as
        // full, and the ply says how many such moves there are, if the word has room for it.
        let board_bits = geometry.width() * geometry.stride();
        if board_bits + u8::BITS <= B::BITS {
            filled |= geometry.all() ^ geometry.columns_of((self.mine | self.theirs) & !filled);
            ply = B::from(position.ply as u8) << board_bits;
        }
        let tops = filled + geometry.bottom();
        let mut key = [
            tops | (self.mine & (position.mine | position.my_threats)),
            tops | (self.theirs & (position.theirs() | position.their_threats)),
        ];
        if position.ply < MIRRORED_PLIES {
            key = canonical(geometry, key);
        }
        [key[0] | ply, key[1]]
    }
}

#[cold]
#[inline(never)]
fn canonical<R: Geometry>(geometry: &R, key: Key<R::Bits>) -> Key<R::Bits> {
    key.min(key.map(|word| geometry.mirror(word)))
}
