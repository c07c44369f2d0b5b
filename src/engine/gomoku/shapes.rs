//! Names the shape that a move makes.

use super::pattern::{Pattern, Threat};
use super::points::Point;
use super::position::Position;
use super::tactics::{blocks, is_threatened};
use crate::engine::analysis::Shape;

/// What the side to move would make at `point`.
pub fn describe(position: &Position, point: Point) -> Option<Shape> {
    if !position.empty().contains(point) {
        return None;
    }
    let (us, them) = (position.side(), position.side() ^ 1);
    let is_open = position.patterns(us, point).contains(&Pattern::OpenFour);
    Some(match position.threat(us, point) {
        Threat::Five => Shape::Five,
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
