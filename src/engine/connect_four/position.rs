//! A position as bitboards, seen by the side to move, and the scale of scores.

use super::bits::Bits;
use super::geometry::{Geometry, Masks, NumbersOf};
use super::lanes::{Lanes, Mask, Sets};
use super::layout::Layout;

/// 0 for a draw; otherwise 1 for a win with the winner's last disc, 2 for a win one turn sooner,
/// and so on, negated if the side to move loses.
pub type Score = i32;

/// The winner's score when the game is won by disc number `ply`. It is 0 just past the end.
#[inline(always)]
pub fn win_at<M: Masks>(masks: &M, ply: NumbersOf<M>) -> NumbersOf<M> {
    (masks.number(masks.area() + 2) - ply) >> 1
}

/// A game that nobody has won yet, or one in each lane. "My" is the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<B: Sets> {
    pub filled: B,
    pub mine: B,
    /// The empty cells that would complete a four of mine.
    pub my_threats: B,
    pub their_threats: B,
    /// The number of discs.
    pub ply: B::Numbers,
}

impl<B: Sets> Position<B> {
    #[inline(always)]
    pub fn theirs(&self) -> B {
        self.filled ^ self.mine
    }

    /// The lowest empty cell of each column that has one.
    #[inline(always)]
    pub fn moves(&self, masks: &impl Masks<Bits = B>) -> B {
        (self.filled + masks.bottom()) & masks.all()
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self, masks: &impl Masks<Bits = B>) -> B {
        let moves = self.moves(masks);
        let blocks = moves & self.their_threats;
        let moves = B::select(blocks.occupied(), blocks, moves);
        // Two threats cannot both be blocked.
        let unsafe_moves = B::select(blocks.rest().occupied(), moves, self.their_threats >> 1);
        moves & !unsafe_moves
    }

    /// The position after a move that does not win.
    #[inline(always)]
    pub fn after(&self, masks: &impl Masks<Bits = B>, cell: B) -> Self {
        let mover = self.mine | cell;
        let filled = self.filled | cell;
        Self {
            filled,
            mine: self.theirs(),
            my_threats: self.their_threats & !cell,
            their_threats: masks.completions(mover) & (masks.all() ^ filled),
            ply: self.ply + 1,
        }
    }

    /// See [`Lanes::select`].
    #[inline(always)]
    pub fn select(mask: Mask, chosen: &Self, other: &Self) -> Self {
        Self {
            filled: B::select(mask, chosen.filled, other.filled),
            mine: B::select(mask, chosen.mine, other.mine),
            my_threats: B::select(mask, chosen.my_threats, other.my_threats),
            their_threats: B::select(mask, chosen.their_threats, other.their_threats),
            ply: Lanes::select(mask, chosen.ply, other.ply),
        }
    }
}

impl<B: Sets<Lane: Bits>> Position<B> {
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Position<B::Lane> {
        Position {
            filled: self.filled.lane(lane),
            mine: self.mine.lane(lane),
            my_threats: self.my_threats.lane(lane),
            their_threats: self.their_threats.lane(lane),
            ply: self.ply.lane(lane),
        }
    }
}

impl<B: Bits> Position<B> {
    pub fn new(geometry: &impl Geometry<Bits = B>, mine: B, theirs: B) -> Self {
        let filled = mine | theirs;
        let empty = geometry.all() ^ filled;
        Self {
            filled,
            mine,
            my_threats: geometry.completions(mine) & empty,
            their_threats: geometry.completions(theirs) & empty,
            ply: filled.count(),
        }
    }

    /// This position in every lane.
    #[inline(always)]
    pub fn broadcast<R: Geometry<Bits = B>, L: Layout<R>>(&self, layout: &L) -> Position<L::Bits> {
        Position {
            filled: layout.broadcast(self.filled),
            mine: layout.broadcast(self.mine),
            my_threats: layout.broadcast(self.my_threats),
            their_threats: layout.broadcast(self.their_threats),
            ply: layout.number(self.ply),
        }
    }

    #[inline(always)]
    pub fn winning_moves(&self, geometry: &impl Geometry<Bits = B>) -> B {
        self.moves(geometry) & self.my_threats
    }

    /// The first position from here on with a choice of safe moves, a win at once or no safe
    /// move. The search consults the book only where there is a choice.
    pub fn after_forced_moves(mut self, geometry: &impl Geometry<Bits = B>) -> Self {
        while self.winning_moves(geometry).is_empty() && self.safe_moves(geometry).count() == 1 {
            self = self.after(geometry, self.safe_moves(geometry));
        }
        self
    }

    /// The positions from which one move leads to this one.
    pub fn parents(&self, geometry: &impl Geometry<Bits = B>) -> impl Iterator<Item = Self> {
        let tops = self.filled & !(self.filled >> 1);
        let undo = |cell| Self::new(geometry, self.theirs() ^ cell, self.mine);
        (tops & self.theirs()).cells().map(undo)
    }
}
