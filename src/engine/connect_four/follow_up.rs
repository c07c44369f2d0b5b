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

use super::geometry::{Masks, NumbersOf, fours, lines};
use super::lanes::{Lanes, Mask, Numbers, Sets};
use super::position::{Position, win_at};

/// Of the lanes that are `asked`, those in which the strategy holds the score under `target`, and
/// an upper bound for each of them. The side to move must have no win at once.
#[inline(always)]
pub fn bounds_under<M: Masks>(
    masks: &M,
    position: &Position<M::Bits>,
    target: NumbersOf<M>,
    mut asked: Mask,
) -> (Mask, NumbersOf<M>) {
    let is_even = ((position.ply + masks.area()) & 1).below(masks.number(1));
    let useless = masks.upper_rows() | position.moves(masks);
    let mut threats = position.their_threats & !Lanes::select(is_even, masks.all(), useless);
    asked &= is_even | threats.occupied();
    let (mut found, mut bounds) = (0, target);
    while asked != 0 {
        let upper = masks.upper_rows() ^ masks.columns_of(threats.lowest());
        let (holds, bound) = bounds_with(masks, position, target, asked, upper);
        (found, bounds) = (found | holds, Lanes::select(holds, bound, bounds));
        threats = threats.rest();
        asked &= !holds & threats.occupied();
    }
    (found, bounds)
}

/// The same, when the defender claims the cells of `upper` that are not playable yet.
#[inline(always)]
fn bounds_with<M: Masks>(
    masks: &M,
    position: &Position<M::Bits>,
    target: NumbersOf<M>,
    asked: Mask,
    upper: M::Bits,
) -> (Mask, NumbersOf<M>) {
    let empty = masks.all() ^ position.filled;
    let singles = position.moves(masks) & upper;
    let claimed = (empty & upper) ^ singles;
    let defender = position.theirs() | claimed;
    let unreached = masks.above(position.their_threats & claimed);
    let defender_has_four = masks.with_four(defender);

    // What the defender gets if the attacker makes no four.
    let loss = -win_at(masks, masks.number(masks.area()) - unreached.count());
    let mut bound = Lanes::select(defender_has_four, loss, masks.number(0));
    let mut holds = asked & bound.below(target);

    let attacker = masks.all() & !defender & !unreached;
    let asks_for_early_win = masks.number(1).below(target);
    let mut unpaired = singles;
    let mut last_pair = singles | !masks.all();
    for step in masks.steps() {
        if holds == 0 {
            break;
        }
        let mut starts = fours(attacker, step);
        while holds & starts.occupied() != 0 {
            let four = lines(starts.lowest(), step);
            // The lanes in which nothing has yet been found that stops this four.
            let mut unstopped = holds & starts.occupied() & (last_pair & !four).occupied();
            starts = starts.rest();

            // These cells are all filled by the time the four is complete.
            let support = four | (masks.columns_of(four) & !masks.above(four));
            // After-even: the defender's answers on the way complete a four first.
            if unstopped & defender_has_four != 0 {
                unstopped &= !masks.with_four(position.theirs() | (claimed & support));
            }
            if unstopped & asks_for_early_win != 0 {
                let turns = ((support & empty & !upper) | (four & singles)).count();
                let score = win_at(masks, position.ply + turns * 2 + -1);
                let too_late = unstopped & asks_for_early_win & score.below(target);
                bound = Lanes::select(too_late, bound.at_least(score), bound);
                unstopped &= !too_late;
            }
            let free = four & unpaired;
            holds &= !unstopped | free.rest().occupied();
            let pair = free.lowest() | free.rest().lowest();
            last_pair = Lanes::select(unstopped, pair, last_pair);
            unpaired = Lanes::select(unstopped, unpaired & !pair, unpaired);
        }
    }
    (holds, bound)
}
