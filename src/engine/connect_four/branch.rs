//! A move with the forced moves that follow it. Only positions with a choice cost a node.

use super::bits::Bits;
use super::follow_up;
use super::key::{Key, Prospects};
use super::position::{Position, Score, win_at};
use super::rack::Rack;
use super::table::Bounds;

/// A line of play that starts at some position, the *fork*.
#[derive(Clone, Copy, Debug)]
pub struct Branch<B> {
    /// Where the line ends. Its side to move has no win at once.
    pub position: Position<B>,
    /// The key of `position`, from `identify` on.
    pub key: Key<B>,
    /// Bounds on the score of `position`.
    pub known: Bounds,
    /// Whether the side to move is the other one than at the fork.
    turned: bool,
    /// The first move.
    pub cell: B,
    /// The mover's threats after the first move.
    pub threats: B,
    /// The number of safe moves in `position`.
    pub replies: u32,
}

impl<B: Bits> Branch<B> {
    /// The line of no moves.
    #[inline(always)]
    pub fn at(position: &Position<B>) -> Self {
        Self {
            position: *position,
            key: Key::default(),
            known: Bounds::UNKNOWN,
            turned: false,
            cell: B::NONE,
            threats: B::NONE,
            replies: 0,
        }
    }

    /// The line of one safe move.
    #[inline(always)]
    pub fn after(rack: &impl Rack<Bits = B>, fork: &Position<B>, cell: B) -> Self {
        let position = fork.after(rack, cell);
        Self {
            turned: true,
            cell,
            threats: position.their_threats,
            ..Self::at(&position)
        }
    }

    /// The target at the end of the line that asks the same question as `target` at the fork.
    #[inline(always)]
    pub fn target(&self, target: Score) -> Score {
        if self.turned { 1 - target } else { target }
    }

    /// A score at the end of the line as it is seen from the fork.
    #[inline(always)]
    pub fn score(&self, score: Score) -> Score {
        if self.turned { -score } else { score }
    }

    /// Plays forced moves until there is a choice. It stops early with a bound on the fork's
    /// score by this line, if one that settles `target` is plain without search.
    #[inline(always)]
    pub fn advance<R: Rack<Bits = B>>(&mut self, rack: &R, target: Score) -> Option<Score> {
        let safe_moves = loop {
            let safe_moves = self.position.safe_moves(rack);
            if safe_moves.is_empty() {
                return Some(self.score(-win_at(rack, self.position.ply + 2)));
            }
            if safe_moves.rest().any() {
                break safe_moves;
            }
            self.position = self.position.after(rack, safe_moves);
            self.turned = !self.turned;
        };
        self.replies = safe_moves.count();
        let (position, target) = (&self.position, self.target(target));
        // Neither side wins with its next disc.
        let least = -win_at(rack, position.ply + 4).max(0);
        let most = win_at(rack, position.ply + 3).max(0);
        let bound = if least >= target {
            Some(least)
        } else if most < target {
            Some(most)
        } else {
            follow_up::bound_under(rack, position, target)
        };
        bound.map(|bound| self.score(bound))
    }

    /// Finds the key of a line that `advance` left open, and notes who can no longer win.
    #[inline(always)]
    pub fn identify(&mut self, rack: &impl Rack<Bits = B>) {
        let prospects = Prospects::of(rack, &self.position);
        self.key = prospects.key(rack, &self.position);
        let most = |prospects: B| if prospects.any() { i8::MAX } else { 0 };
        self.known = Bounds {
            lower: -most(prospects.theirs),
            upper: most(prospects.mine),
        };
    }

    /// A bound on the fork's score by this line, if what is `known` settles `target`.
    #[inline(always)]
    pub fn settle(&self, target: Score) -> Option<Score> {
        let bound = self.known.settle(self.target(target));
        bound.map(|bound| self.score(bound))
    }
}
