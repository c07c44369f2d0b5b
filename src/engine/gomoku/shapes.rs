//! Names the shape that a move makes.

use super::pattern::{Pattern, Rule, Threat};
use super::points::Point;
use super::position::Position;
use super::tactics::{blocks, is_threatened, renju_wins_in_three};
use crate::engine::analysis::Shape;

/// What the side to move would make at `point`.
pub fn describe(position: &Position, point: Point) -> Option<Shape> {
    if !position.empty().contains(point) || position.is_forbidden(point) {
        return None;
    }
    let (us, them) = (position.side(), position.side() ^ 1);
    let is_open = position.patterns(us, point).contains(&Pattern::OpenFour);
    let is_white_in_renju = position.rule() == Rule::Renju && !position.is_restricted();
    Some(match real_threat(position, point) {
        Threat::Five => Shape::Five,
        _ if is_white_in_renju && renju_wins_in_three(position, point) => Shape::UnblockableFour,
        _ if position.threat(them, point) == Threat::Five => Shape::BlockOfFour,
        Threat::OpenFour if is_open => Shape::OpenFour,
        Threat::OpenFour => Shape::DoubleFour,
        Threat::FourThree => Shape::FourThree,
        Threat::Four | Threat::FourAndMore => Shape::Four,
        Threat::DoubleThree => Shape::DoubleThree,
        Threat::OpenThree => Shape::OpenThree,
        Threat::Nothing if is_threatened(position) && blocks(position).contains(point) => {
            let is_open = |point| position.patterns(them, point).contains(&Pattern::OpenFour);
            let against_three = position.points(them, Threat::OpenFour).any(is_open);
            if against_three {
                Shape::BlockOfOpenThree
            } else {
                Shape::BlockOfDoubleFour
            }
        }
        Threat::Nothing => return None,
    })
}

/// The threat of a legal move, less any of Black's threes that lead only to a forbidden point.
fn real_threat(position: &Position, point: Point) -> Threat {
    let mut patterns = position.patterns(position.side(), point);
    if position.is_restricted() {
        let threes = (patterns.iter_mut()).filter(|pattern| **pattern == Pattern::OpenThree);
        (threes.skip(position.real_threes(point))).for_each(|three| *three = Pattern::Three);
    }
    Threat::of(patterns, Rule::Freestyle)
}
