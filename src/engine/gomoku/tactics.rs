//! What the threats on the board settle without any search.

use super::fouls::SUSPECT;
use super::lines::BLACK;
use super::pattern::{Pattern, Rule, Threat};
use super::points::{Point, PointSet};
use super::position::Position;
use crate::engine::score::{Score, win_in};

/// A result that needs no search. No shorter win exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StaticResult {
    pub score: Score,
    /// The winning move, or a block that comes too late. That block may be forbidden.
    pub point: Point,
}

/// Finds every win in one or three plies and every loss in two. Of the wins in five, it finds
/// those by a four-three or two open threes that the opponent has no four to answer.
#[inline]
pub fn static_result(position: &Position) -> Option<StaticResult> {
    let (us, them) = (position.side(), position.side() ^ 1);
    let result = |score| move |point| StaticResult { score, point };
    if let Some(point) = position.first(us, Threat::Five) {
        return Some(result(win_in(1))(point));
    }
    let is_renju = position.rule() == Rule::Renju;
    if let Some(block) = forced_block(position) {
        let score = if position.count(them, Threat::Five) > 1 || position.is_forbidden(block) {
            -win_in(2)
        } else if position.threat(us, block) == Threat::OpenFour
            || is_renju && renju_wins_in_three(position, block)
        {
            win_in(3)
        } else {
            return None;
        };
        return Some(result(score)(block));
    }
    let four = position.first(us, Threat::OpenFour);
    let four = four.or_else(|| is_renju.then(|| renju_win_in_three(position))?);
    four.map(result(win_in(3))).or_else(|| {
        let double = position.first(us, Threat::FourThree);
        let double = double.or_else(|| position.first(us, Threat::DoubleThree))?;
        // A four of the opponent's could gain the time to stop an open three, and in Renju a three
        // of Black's may lead only to a forbidden point.
        let is_unanswerable = !position.has_four(them)
            && !position.is_restricted()
            && position.suspects(Pattern::Four).next().is_none();
        is_unanswerable.then(|| result(win_in(5))(double))
    })
}

/// A move for which [`renju_wins_in_three`] holds.
fn renju_win_in_three(position: &Position) -> Option<Point> {
    let mut suspects = position.points(BLACK, SUSPECT);
    if position.side() == BLACK {
        return suspects.find(|&point| renju_wins_in_three(position, point));
    }
    // Either of the two gaps in a four makes it, and leaves the other to be blocked.
    (suspects.filter(|&block| position.makes_four(block)))
        .flat_map(|block| completions(position, block))
        .find(|&point| renju_wins_in_three(position, point))
}

/// Whether a move makes a winning four that its threat doesn't show: Black's straight four on a
/// suspect point that is legal, or White's four that Black may not block.
pub fn renju_wins_in_three(position: &Position, point: Point) -> bool {
    if position.side() == BLACK {
        let is_straight_four = position.patterns(BLACK, point).contains(&Pattern::OpenFour);
        return is_straight_four && !position.is_forbidden(point);
    }
    completions(position, point).any(|block| position.is_forbidden_after(point, block))
}

/// The points that would complete the fours that the side to move makes at `point`.
fn completions(position: &Position, point: Point) -> impl Iterator<Item = Point> {
    let (side, state) = (position.side(), position.state(point));
    let patterns = position.patterns(side, point);
    ((0..4).filter(move |&direction| patterns[direction] == Pattern::Four)).flat_map(
        move |direction| position.points_making(point, state, side, direction, Pattern::Five),
    )
}

/// The point where the opponent would make five.
#[inline]
pub fn forced_block(position: &Position) -> Option<Point> {
    position.first(position.side() ^ 1, Threat::Five)
}

/// Whether the opponent is one move from an open four.
#[inline]
pub fn is_threatened(position: &Position) -> bool {
    position.count(position.side() ^ 1, Threat::OpenFour) > 0
}

/// The points that take away every open four that the opponent could make.
pub fn blocks(position: &Position) -> PointSet {
    let threats = position.points(position.side() ^ 1, Threat::OpenFour);
    threats.fold(*position.empty(), |blocks, point| {
        blocks.intersection(&position.defences(point))
    })
}

/// Every legal move that does not lose within four plies to a threat already on the board, in a position
/// with no [`static_result`].
pub fn playable(position: &Position) -> PointSet {
    if let Some(block) = forced_block(position) {
        return PointSet::from_iter([block]);
    }
    if !is_threatened(position) {
        return position.legal(*position.empty());
    }
    let fours = Threat::FOURS
        .iter()
        .flat_map(|&four| position.points(position.side(), four));
    let suspects = position
        .suspects(Pattern::Four)
        .filter(|_| position.is_restricted());
    position.legal(blocks(position).union(&fours.chain(suspects).collect()))
}

/// The moves that a search tries first: those close to a stone, or the answers to a threat.
pub fn likely(position: &Position) -> PointSet {
    match forced_block(position).is_some() || is_threatened(position) {
        true => playable(position),
        false => position.legal(position.near()),
    }
}

/// The move of a side that has nothing [`playable`]: it blocks one of the threats, if it may.
pub fn partial_block(position: &Position) -> Option<Point> {
    position.legal_or_any(position.first(position.side() ^ 1, Threat::OpenFour)?)
}
