//! How `easy` and `medium` play Renju, and what a quiet move is for: by the patterns alone. Under
//! the other rules these are the general engine's, which knows no forbidden points.

use fastrand::Rng;

use super::lines::Side;
use super::pattern::Threat;
use super::points::Point;
use super::position::Position;
use super::tactics::{forced_block, playable, static_result};
use crate::Mark;
use crate::engine::analysis::Purpose;

/// What each [`Pattern`](super::pattern::Pattern) is worth, in its order.
const WORTH: [i32; 8] = [1, 1, 8, 7, 28, 24, 90, 90];

/// How much a stone on an empty point would help `side`.
fn worth(position: &Position, side: Side, point: Point) -> i32 {
    let patterns = position.patterns(side, point);
    patterns
        .iter()
        .map(|&pattern| WORTH[pattern as usize])
        .sum()
}

/// Win, else block a five, else build. It looks only at its own lines.
pub fn easy_move(position: &Position, rng: &mut Rng) -> Option<Point> {
    let side = position.side();
    let block = forced_block(position).filter(|&block| !position.is_forbidden(block));
    (position.first(side, Threat::Five).or(block)).or_else(|| {
        best_near(position, |point| {
            worth(position, side, point) * rng.i32(300..1000)
        })
    })
}

/// It takes a win that needs no search, answers an open three, and weighs both sides' lines.
pub fn medium_move(position: &Position, rng: &mut Rng) -> Option<Point> {
    if let Some(result) = static_result(position) {
        return position.legal_or_any(result.point);
    }
    let (side, playable) = (position.side(), playable(position));
    best_near(position, |point| {
        let both = 5 * worth(position, side, point) + 4 * worth(position, side ^ 1, point);
        (playable.contains(point), both * rng.i32(750..1000))
    })
}

/// The legal point near a stone that rates highest. Failing any, the centre.
fn best_near<T: Ord>(position: &Position, mut rating: impl FnMut(Point) -> T) -> Option<Point> {
    let best = (position.legal(position.near()).iter()).max_by_key(|&point| rating(point));
    position.legal_or_any(best.unwrap_or(position.centre()))
}

/// Whose lines a move to an empty point matters to most.
pub fn purpose(position: &Position, point: Point) -> Purpose {
    let (us, them) = (position.side(), position.side() ^ 1);
    match worth(position, us, point) < worth(position, them, point) {
        true => Purpose::Hinder(Mark::ALL[them]),
        false => Purpose::Build,
    }
}
