//! A move with the forced moves that follow it. Only positions with a choice cost a node.

use super::bits::Bits;
use super::follow_up;
use super::geometry::Geometry;
use super::key::{Key, LiveCells};
use super::position::{Position, Score, win_at};
use super::table::Bounds;

/// A move from some position, the *parent*, and the forced moves after it.
#[derive(Clone, Copy, Debug)]
pub struct ForcedLine<B> {
    /// Where the line ends. Its side to move has no win at once.
    pub position: Position<B>,
    /// The key of `position`, once `find_key` has run.
    pub key: Key<B>,
    /// Bounds on the score of `position`.
    pub known: Bounds,
    /// Whether the side to move is the other one than at the parent.
    is_flipped: bool,
    /// The first move.
    pub cell: B,
    /// The mover's threats after the first move.
    pub threats: B,
    /// The number of safe moves in `position`.
    pub replies: u32,
}

impl<B: Bits> ForcedLine<B> {
    /// The line of no moves.
    #[inline(always)]
    pub fn at(position: &Position<B>) -> Self {
        Self {
            position: *position,
            key: Key::default(),
            known: Bounds::UNKNOWN,
            is_flipped: false,
            cell: B::NONE,
            threats: B::NONE,
            replies: 0,
        }
    }

    /// The line of one safe move.
    #[inline(always)]
    pub fn after(geometry: &impl Geometry<Bits = B>, parent: &Position<B>, cell: B) -> Self {
        let position = parent.after(geometry, cell);
        Self {
            is_flipped: true,
            cell,
            threats: position.their_threats,
            ..Self::at(&position)
        }
    }

    /// The target at the end of the line that asks the same question as `target` at the parent.
    #[inline(always)]
    pub fn target(&self, target: Score) -> Score {
        if self.is_flipped { 1 - target } else { target }
    }

    /// A score at the end of the line as it is seen from the parent.
    #[inline(always)]
    pub fn score(&self, score: Score) -> Score {
        if self.is_flipped { -score } else { score }
    }

    /// Plays forced moves until there is a choice. It stops early with a bound on the parent's
    /// score by this line, if one that settles `target` needs no search.
    #[inline(always)]
    pub fn advance<R: Geometry<Bits = B>>(&mut self, geometry: &R, target: Score) -> Option<Score> {
        let safe_moves = loop {
            let safe_moves = self.position.safe_moves(geometry);
            if safe_moves.is_empty() {
                return Some(self.score(-win_at(geometry, self.position.ply + 2)));
            }
            if safe_moves.rest().any() {
                break safe_moves;
            }
            self.position = self.position.after(geometry, safe_moves);
            self.is_flipped = !self.is_flipped;
        };
        self.replies = safe_moves.count();
        let (position, target) = (&self.position, self.target(target));
        // Neither side wins with its next disc.
        let least = -win_at(geometry, position.ply + 4).max(0);
        let most = win_at(geometry, position.ply + 3).max(0);
        let bound = if least >= target {
            Some(least)
        } else if most < target {
            Some(most)
        } else {
            follow_up::bound_under(geometry, position, target)
        };
        bound.map(|bound| self.score(bound))
    }

    /// Finds the key of a line that `advance` did not settle, and notes who can no longer win.
    #[inline(always)]
    pub fn find_key(&mut self, geometry: &impl Geometry<Bits = B>) {
        let live = LiveCells::of(geometry, &self.position);
        self.key = live.key(geometry, &self.position);
        let most = |cells: B| if cells.any() { i8::MAX } else { 0 };
        self.known = Bounds {
            lower: -most(live.theirs),
            upper: most(live.mine),
        };
    }

    /// A bound on the parent's score by this line, if what is `known` settles `target`.
    #[inline(always)]
    pub fn settle(&self, target: Score) -> Option<Score> {
        let bound = self.known.settle(self.target(target));
        bound.map(|bound| self.score(bound))
    }
}
