//! Verdicts in a points game between two players, which is reviewed by its margin.

use super::comparison::Comparison;
use super::{Alternative, Consequence, EstimateDrop, Note, Remark, Verdict};
use crate::engine::Value;

/// The smallest drop in the estimate that is pointed out, in hundredths of a point.
const DOUBTFUL_DROP: i32 = 75;
/// An estimate below this rounds to a loss.
const BEHIND: i32 = -50;

pub(super) fn judge(comparison: &Comparison) -> Remark {
    let (before, _) = comparison.estimates();
    let was_behind = comparison.is_first_move() && comparison.went_on_to_lose && before < BEHIND;
    let (verdict, best) = (verdict(comparison), comparison.best.best);
    let has_better = verdict != Verdict::Fine && best != comparison.cell;
    let mut remark = comparison.remark(verdict, Vec::from_iter(has_better.then_some(best)));
    remark.note = was_behind.then_some(Note::BehindFromStart);
    // The game runs until the board is full, so only the reply says anything about this move.
    remark.line.truncate(1);
    remark
}

fn verdict(comparison: &Comparison) -> Verdict {
    let (cell, decisive) = (comparison.best.best, comparison.went_on_to_lose);
    let (before, after) = comparison.estimates();
    let fell_behind = before >= BEHIND && after < BEHIND;
    if let (Value::Margin(margin), Value::Margin(left)) = (comparison.best.value, comparison.played)
        && left < margin
    {
        let (points, alternative) = (margin - left, Alternative::Margin { cell, margin });
        return match fell_behind {
            true => Verdict::Lost {
                decisive,
                alternative,
                consequence: Some(Consequence::Cost { points }),
            },
            false => Verdict::LostPoints {
                points,
                alternative,
            },
        };
    }

    let was_best = cell == comparison.cell;
    let drop = if fell_behind && decisive {
        EstimateDrop::Behind
    } else if !was_best && before - after >= DOUBTFUL_DROP {
        let points = (before - after + 50) / 100;
        EstimateDrop::Points { points }
    } else {
        return Verdict::Fine;
    };
    let alternative = match was_best {
        true => Alternative::NoneFound,
        false => Alternative::LooksBetter { cell, shape: None },
    };
    Verdict::Doubtful { drop, alternative }
}
