//! Moves in the game's own language.

use super::pattern::{Pattern, Threat};
use super::points::Point;
use super::position::Position;
use super::tactics::{blocks, is_threatened};

/// What the side to move would make at `point`, as a phrase that can follow "makes".
pub fn describe(position: &Position, point: Point) -> Option<&'static str> {
    if !position.empty().contains(point) {
        return None;
    }
    let (us, them) = (position.side(), position.side() ^ 1);
    let is_open = position.patterns(us, point).contains(&Pattern::OpenFour);
    Some(match position.threat(us, point) {
        Threat::Five => "five in a row",
        _ if position.threat(them, point) == Threat::Five => "a block of the four",
        Threat::OpenFour if is_open => "an open four",
        Threat::OpenFour => "a double threat: two fours",
        Threat::FourThree => "a double threat: a four and an open three",
        Threat::Four | Threat::FourAndMore => "a four",
        Threat::DoubleThree => "a double threat: two open threes",
        Threat::OpenThree => "an open three",
        Threat::Nothing if is_threatened(position) && blocks(position).contains(point) => {
            let is_open = |point| position.patterns(them, point).contains(&Pattern::OpenFour);
            let against_three = position.points(them, Threat::OpenFour).any(is_open);
            if against_three {
                "a block of the open three"
            } else {
                "a block of a double threat"
            }
        }
        Threat::Nothing => return None,
    })
}
