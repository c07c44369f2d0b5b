//! What still matters in a position. The more a key leaves out, the more positions share a proof.

use super::bits::Bits;
use super::position::Position;
use super::rack::Rack;

/// Positions with fewer discs than this share a key with their mirror image. Later on, a search
/// meets both too seldom to pay for the reflection.
const MIRRORED_PLIES: i32 = 13;

/// A word for each side: its threats, and its discs that can still be in a four. The lowest cell
/// of a column that is in both words is its first empty one. Equal keys mean equal scores.
pub type Key<B> = [B; 2];

/// The ways in which each side can still win.
pub struct Prospects<B> {
    /// My threats, and the cells of my open lines that pass through none of them. A line through
    /// a threat adds nothing, since a disc there wins anyway.
    pub mine: B,
    pub theirs: B,
}

impl<B: Bits> Prospects<B> {
    #[inline(always)]
    pub fn of(rack: &impl Rack<Bits = B>, position: &Position<B>) -> Self {
        let (mine, theirs) = (position.my_threats, position.their_threats);
        // No game outlasts a cell that wins for both, or the upper of two stacked threats.
        let last = (mine & theirs) | (mine & (mine << 1)) | (theirs & (theirs << 1));
        let reached = rack.all() ^ position.filled ^ rack.above(last);
        let prospects = |discs: B, threats: B| {
            rack.in_fours(discs | (reached & !threats)) | (reached & threats)
        };
        Self {
            mine: prospects(position.mine, mine),
            theirs: prospects(position.theirs(), theirs),
        }
    }

    /// The key of a position in which neither side has a threat that can be played now.
    #[inline(always)]
    pub fn key(&self, rack: &impl Rack<Bits = B>, position: &Position<B>) -> Key<B> {
        let mut filled = position.filled;
        let mut ply = B::NONE;
        // A column in which nothing can be won is only a store of waiting moves. It counts as
        // full, and the ply says how many such moves there are, if the word has room for it.
        let board_bits = rack.width() * rack.stride();
        if board_bits + u8::BITS <= B::BITS {
            filled |= rack.all() ^ rack.columns_of((self.mine | self.theirs) & !filled);
            ply = B::from(position.ply as u8) << board_bits;
        }
        let tops = filled + rack.bottom();
        let mut key = [
            tops | (self.mine & (position.mine | position.my_threats)),
            tops | (self.theirs & (position.theirs() | position.their_threats)),
        ];
        if position.ply < MIRRORED_PLIES {
            key = folded(rack, key);
        }
        [key[0] | ply, key[1]]
    }
}

#[cold]
#[inline(never)]
fn folded<R: Rack>(rack: &R, key: Key<R::Bits>) -> Key<R::Bits> {
    key.min(key.map(|word| rack.mirror(word)))
}
