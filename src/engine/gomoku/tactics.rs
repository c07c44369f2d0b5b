//! What the threats on the board settle without any search.

use super::pattern::Threat;
use super::points::{Point, PointSet};
use super::position::Position;
use super::score::{Score, win_in};

/// A result that needs no search, with a move that achieves it. No shorter win exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StaticResult {
    pub score: Score,
    threat: Threat,
    /// Whose `threat` the move is: 0 for the side to move's, 1 for the opponent's.
    whose: usize,
}

impl StaticResult {
    pub fn point(self, position: &Position) -> Point {
        let point = position.first(position.side() ^ self.whose, self.threat);
        point.expect("a static result rests on a threat")
    }
}

/// Finds every win in one or three plies and every loss in two. Of the wins in five, it finds
/// those by a four-three or two open threes that the opponent has no four to answer.
#[inline]
pub fn static_result(position: &Position) -> Option<StaticResult> {
    let (us, them) = (position.side(), position.side() ^ 1);
    let by_making = |threat, plies| {
        (position.count(us, threat) > 0).then_some(StaticResult {
            score: win_in(plies),
            threat,
            whose: 0,
        })
    };
    let by_blocking = |score| StaticResult {
        score,
        threat: Threat::Five,
        whose: 1,
    };
    by_making(Threat::Five, 1).or_else(|| match position.count(them, Threat::Five) {
        0 => by_making(Threat::OpenFour, 3).or_else(|| {
            // A four of the opponent's could gain the time to stop an open three.
            let double = by_making(Threat::FourThree, 5).or(by_making(Threat::DoubleThree, 5));
            double.filter(|_| !position.has_four(them))
        }),
        1 => forced_block(position)
            .filter(|&block| position.threat(us, block) == Threat::OpenFour)
            .map(|_| by_blocking(win_in(3))),
        _ => Some(by_blocking(-win_in(2))),
    })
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

/// Every move that does not lose within four plies to a threat already on the board, in a position
/// with no [`static_result`].
pub fn playable(position: &Position) -> PointSet {
    if let Some(block) = forced_block(position) {
        return PointSet::from_iter([block]);
    }
    if !is_threatened(position) {
        return *position.empty();
    }
    let fours = Threat::FOURS
        .iter()
        .flat_map(|&four| position.points(position.side(), four));
    blocks(position).union(&fours.collect())
}

/// The move of a side that has nothing [`playable`]: it blocks one of the threats.
pub fn partial_block(position: &Position) -> Option<Point> {
    position.first(position.side() ^ 1, Threat::OpenFour)
}
