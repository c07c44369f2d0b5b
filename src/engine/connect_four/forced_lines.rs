//! Moves, each with the forced moves that follow it. Only positions with a choice cost a node.

use super::bits::Bits;
use super::bucket::Bounds;
use super::follow_up;
use super::geometry::Masks;
use super::key::Key;
use super::lanes::{Lanes, Mask, Numbers, Sets};
use super::position::{Position, Score, win_at};

/// In each lane, a move from one position, the *parent*, and the forced moves after it.
#[derive(Clone, Copy)]
pub struct ForcedLines<B: Sets> {
    /// The lanes that hold a line whose bounds do not yet settle the target.
    pub open: Mask,
    /// Where each line ends. Its side to move has no win at once.
    pub end: Position<B>,
    /// The key of `end`, once the search has found it.
    pub key: Key<B>,
    /// Bounds on the score of `end`.
    lower: B::Numbers,
    upper: B::Numbers,
    /// The lanes in which the side to move is the other one than at the parent.
    flipped: Mask,
    /// The first move.
    pub cell: B,
    /// The mover's threats after the first move.
    pub threats: B,
    /// The number of safe moves in `end`.
    pub replies: B::Numbers,
}

/// One of the lines, for the search to go on from.
#[derive(Clone, Copy)]
pub struct Line<B: Bits> {
    pub end: Position<B>,
    pub key: Key<B>,
    pub cell: B,
    is_flipped: bool,
}

impl<B: Sets<Lane: Bits>> ForcedLines<B> {
    /// The lines that start with the safe moves in `cell`.
    #[inline(always)]
    pub fn after(masks: &impl Masks<Bits = B>, parent: &Position<B>, cell: B) -> Self {
        Self::new(masks, parent.after(masks, cell), cell, cell.occupied(), !0)
    }

    /// Plays forced moves until there is a choice, and bounds each score by the cells left.
    #[inline(always)]
    fn new(
        masks: &impl Masks<Bits = B>,
        mut end: Position<B>,
        cell: B,
        open: Mask,
        mut flipped: Mask,
    ) -> Self {
        let threats = end.their_threats;
        let safe_moves = loop {
            let safe_moves = end.safe_moves(masks);
            let forced = open & safe_moves.occupied() & !safe_moves.rest().occupied();
            if forced == 0 {
                break safe_moves;
            }
            end = Position::select(forced, &end.after(masks, safe_moves), &end);
            flipped ^= forced;
        };
        // Where there is a safe move, neither side wins with its next disc.
        let (survives, draw) = (safe_moves.occupied(), masks.number(0));
        let loss = -win_at(masks, end.ply + 2);
        let least = -win_at(masks, end.ply + 4).at_least(draw);
        let most = win_at(masks, end.ply + 3).at_least(draw);
        Self {
            open,
            end,
            key: [cell; 2],
            lower: Lanes::select(survives, least, loss),
            upper: Lanes::select(survives, most, loss),
            flipped,
            cell,
            threats,
            replies: safe_moves.count(),
        }
    }

    /// Adds the bounds of the follow-up strategy, where they settle `target`.
    #[inline(always)]
    pub fn follow_up(&mut self, masks: &impl Masks<Bits = B>, target: Score) {
        let target = Lanes::select(self.flipped, masks.number(1 - target), masks.number(target));
        let (holds, bounds) = follow_up::bounds_under(masks, &self.end, target, self.open);
        self.upper = Lanes::select(holds, bounds, self.upper);
    }

    /// The first move that is known to reach `target`, and the least that it scores. Failing one,
    /// it closes the lines that fall short, and raises `best` to the most that they score.
    #[inline(always)]
    pub fn settle(
        &mut self,
        target: B::Numbers,
        best: &mut B::Numbers,
    ) -> Option<(B::Lane, Score)> {
        let least: B::Numbers = Lanes::select(self.flipped, -self.upper, self.lower);
        let most: B::Numbers = Lanes::select(self.flipped, -self.lower, self.upper);
        let reaches = self.open & !least.below(target);
        if reaches != 0 {
            let lane = reaches.trailing_zeros() as usize;
            return Some((self.cell.lane(lane), least.lane(lane)));
        }
        let falls_short = self.open & most.below(target);
        *best = Lanes::select(falls_short, best.at_least(most), *best);
        self.open ^= falls_short;
        None
    }

    #[inline(always)]
    pub fn key(&self, lane: usize) -> Key<B::Lane> {
        [self.key[0].lane(lane), self.key[1].lane(lane)]
    }

    #[inline(always)]
    pub fn line(&self, lane: usize) -> Line<B::Lane> {
        Line {
            end: self.end.lane(lane),
            key: self.key(lane),
            cell: self.cell.lane(lane),
            is_flipped: self.flipped >> lane & 1 == 1,
        }
    }
}

impl<B: Bits> ForcedLines<B> {
    /// The line of the moves that are forced in `position`, if there are any.
    pub fn at(masks: &impl Masks<Bits = B>, position: &Position<B>) -> Self {
        Self::new(masks, *position, B::NONE, 1, 0)
    }
}

impl<B: Bits> Line<B> {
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

    /// The least and the most that the parent scores by this line, given `bounds` on its end.
    #[inline(always)]
    pub fn range(&self, bounds: Bounds) -> (Score, Score) {
        let (lower, upper) = (Score::from(bounds.lower), Score::from(bounds.upper));
        std::hint::select_unpredictable(self.is_flipped, (-upper, -lower), (lower, upper))
    }
}
