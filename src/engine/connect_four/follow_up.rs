//! Bounds from a strategy that needs no search: the defender answers each move in kind.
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
use super::position::{Position, Score, win_at};
use super::rack::{Rack, fours, lines};

/// An upper bound on the score that is under `target`, if the strategy gives one. The side to
/// move must have no win at once.
#[inline(always)]
pub fn bound_under<R: Rack>(
    rack: &R,
    position: &Position<R::Bits>,
    target: Score,
) -> Option<Score> {
    if (rack.area() - position.ply) & 1 == 0 {
        return bound_with(rack, position, target, rack.upper_rows());
    }
    let threats = position.their_threats & !rack.upper_rows() & !position.moves(rack);
    for threat in threats.cells() {
        let upper = rack.upper_rows() ^ rack.columns_of(threat);
        if let Some(bound) = bound_with(rack, position, target, upper) {
            return Some(bound);
        }
    }
    None
}

/// The bound when the defender claims the cells of `upper` that are not playable yet.
#[inline(always)]
fn bound_with<R: Rack>(
    rack: &R,
    position: &Position<R::Bits>,
    target: Score,
    upper: R::Bits,
) -> Option<Score> {
    let empty = rack.all() ^ position.filled;
    let singles = position.moves(rack) & upper;
    let claimed = (empty & upper) ^ singles;
    let defender = position.theirs() | claimed;
    let unreached = rack.above(position.their_threats & claimed);
    let defender_has_four = rack.has_four(defender);

    // What the defender gets if the attacker makes no four.
    let mut bound = 0;
    if defender_has_four {
        bound = -win_at(rack, rack.area() - unreached.count() as i32);
    }
    if bound >= target {
        return None;
    }

    let attacker = rack.all() & !defender & !unreached;
    let mut unpaired = singles;
    let mut last_pair = singles | !rack.all();
    for step in rack.steps() {
        for start in fours(attacker, step).cells() {
            let four = lines(start, step);
            if four & last_pair == last_pair {
                continue;
            }
            // These cells are all filled by the time the four is complete.
            let support = four | (rack.columns_of(four) & !rack.above(four));
            // After-even: the defender's answers on the way complete a four first.
            if defender_has_four && rack.has_four(position.theirs() | (claimed & support)) {
                continue;
            }
            if target > 1 {
                let turns = (((support & empty & !upper) | (four & singles)).count()) as i32;
                let score = win_at(rack, position.ply + 2 * turns - 1);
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
