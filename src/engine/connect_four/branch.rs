//! A move with the forced moves that follow it. Only positions with a choice cost a node.

use super::bits::Bits;
use super::follow_up;
use super::position::{Key, Position, Score, win_at};
use super::rack::Rack;

/// A line of play that starts at some position, the *fork*.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branch<B> {
    /// Where the line ends. Its side to move has no win at once.
    pub position: Position<B>,
    /// The key of `position`, once `advance` has left it open.
    pub key: Key<B>,
    /// Whether the side to move is the other one than at the fork.
    turned: bool,
    /// The first move.
    pub cell: B,
    /// The mover's threats after the first move.
    pub threats: B,
}

impl<B: Bits> Branch<B> {
    /// The line of no moves.
    pub fn at(position: &Position<B>) -> Self {
        Self {
            position: *position,
            ..Self::default()
        }
    }

    /// The line of one safe move.
    #[inline(always)]
    pub fn after(rack: &impl Rack<Bits = B>, fork: &Position<B>, cell: B) -> Self {
        let position = fork.after(rack, cell);
        Self {
            position,
            key: Key::default(),
            turned: true,
            cell,
            threats: position.their_threats,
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
    pub fn advance(&mut self, rack: &impl Rack<Bits = B>, target: Score) -> Option<Score> {
        loop {
            let moves = self.position.safe_moves(rack);
            if let Some(score) = plain_bound(rack, &self.position, moves, self.target(target)) {
                return Some(self.score(score));
            }
            if moves.rest().any() {
                self.key = self.position.key(rack);
                return None;
            }
            self.position = self.position.after(rack, moves);
            self.turned = !self.turned;
        }
    }
}

#[inline(always)]
fn plain_bound<R: Rack>(
    rack: &R,
    position: &Position<R::Bits>,
    safe_moves: R::Bits,
    target: Score,
) -> Option<Score> {
    if safe_moves.is_empty() {
        return Some(-win_at(rack, position.ply + 2));
    }
    // Neither side wins with its next disc, and a side with no open line never does.
    let best_for = |lines: R::Bits, ply| {
        if lines.any() {
            win_at(rack, ply).max(0)
        } else {
            0
        }
    };
    let most = best_for(position.my_lines, position.ply + 3);
    if most < target {
        return Some(most);
    }
    let least = -best_for(position.their_lines, position.ply + 4);
    if least >= target {
        return Some(least);
    }
    follow_up::bound_under(rack, position, target)
}
