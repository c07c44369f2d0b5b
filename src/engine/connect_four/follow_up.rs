//! Bounds from Allis's follow-up strategy, which needs no search: each move has a fixed answer.
//!
//! The side to move is the attacker. Each column's empty cells are paired from the top down, and
//! when the attacker takes the lower cell of a pair the defender takes the upper one (Allis's
//! claim-even). A playable cell left over is a *single*. Singles are paired with each other, and
//! the defender answers one with its partner (base-inverse). If the attacker can complete no four
//! against that strategy, the position is no better than a draw.
//!
//! The singles must be even in number. When they are not, the defender needs a threat on a lower
//! cell. That column is paired the other way, so that the threat falls to the defender, and the
//! cell left over at its top is never reached.

use super::bits::Bits;
use super::geometry::{Geometry, fours, lines};
use super::position::{Position, Score, win_at};

/// An upper bound on the score that is under `target`, if the strategy gives one. The side to
/// move must have no win at once.
#[inline(always)]
pub fn bound_under<R: Geometry>(
    geometry: &R,
    position: &Position<R::Bits>,
    target: Score,
) -> Option<Score> {
    if (geometry.area() - position.ply) & 1 == 0 {
        return bound_with(geometry, position, target, geometry.upper_rows());
    }
    let threats = position.their_threats & !geometry.upper_rows() & !position.moves(geometry);
    for threat in threats.cells() {
        let upper = geometry.upper_rows() ^ geometry.columns_of(threat);
        if let Some(bound) = bound_with(geometry, position, target, upper) {
            return Some(bound);
        }
    }
    None
}

/// The bound when the defender claims the cells of `upper` that are not playable yet.
#[inline(always)]
fn bound_with<R: Geometry>(
    geometry: &R,
    position: &Position<R::Bits>,
    target: Score,
    upper: R::Bits,
) -> Option<Score> {
    let empty = geometry.all() ^ position.filled;
    let singles = position.moves(geometry) & upper;
    let claimed = (empty & upper) ^ singles;
    let defender = position.theirs() | claimed;
    let unreached = geometry.above(position.their_threats & claimed);
    let defender_has_four = geometry.has_four(defender);

    // What the defender gets if the attacker makes no four.
    let mut bound = 0;
    if defender_has_four {
        bound = -win_at(geometry, geometry.area() - unreached.count() as i32);
    }
    if bound >= target {
        return None;
    }

    let attacker = geometry.all() & !defender & !unreached;
    let mut unpaired = singles;
    let mut last_pair = singles | !geometry.all();
    for step in geometry.steps() {
        for start in fours(attacker, step).cells() {
            let four = lines(start, step);
            if four & last_pair == last_pair {
                continue;
            }
            // These cells are all filled by the time the four is complete.
            let support = four | (geometry.columns_of(four) & !geometry.above(four));
            // After-even: the defender's answers on the way complete a four first.
            if defender_has_four && geometry.has_four(position.theirs() | (claimed & support)) {
                continue;
            }
            if target > 1 {
                let turns = (((support & empty & !upper) | (four & singles)).count()) as i32;
                let score = win_at(geometry, position.ply + 2 * turns - 1);
                if score < target {
                    bound = bound.max(score);
                    continue;
                }
            }
            let free = four & unpaired;
            if free.count() < 2 {
                return None;
            }
            last_pair = free.lowest() | free.rest().lowest();
            unpaired &= !last_pair;
        }
    }
    Some(bound)
}
