//! Verdicts in a points game between two players, which is reviewed by its margin.

use super::words::{count, finish, label, subject};
use super::{Remark, Turn, Verdict};
use crate::engine::Value;

/// A fall in the estimate that is worth a word, in hundredths of a point.
const DOUBTFUL_FALL: i32 = 75;
/// An estimate below this rounds to a loss.
const BEHIND: i32 = -50;

impl Turn {
    pub(super) fn judge_margin(&self) -> Remark {
        let mut remark = self.judge_cost();
        if self.is_opening() && self.went_on_to_lose && self.estimates().0 < BEHIND {
            let was = if self.best.value.is_proof() {
                "was"
            } else {
                "seems to have been"
            };
            let (mark, cost) = (self.game.turn(), remark.text);
            let text = format!("Against the best play, {mark} {was} behind from the start. {cost}");
            remark.text = text.trim_end().into();
        }
        remark
    }

    fn judge_cost(&self) -> Remark {
        let (game, best) = (&self.game, self.best.best);
        let (played, better) = (subject(game, self.cell), subject(game, best));
        let (before, after) = self.estimates();
        let is_turning_point = before >= BEHIND && after < BEHIND;
        if let (Value::Margin(held), Value::Margin(left)) = (self.best.value, self.played)
            && left < held
        {
            let cost = format!("cost {}", count(held - left, "point"));
            let (verdict, harm) = match is_turning_point {
                true => (
                    Verdict::Lost,
                    format!("{}: it {cost}", self.lost_the_game()),
                ),
                false => (Verdict::LostPoints, cost),
            };
            let text = format!(
                "{played} {harm}. With the best play, {} would have finished {}.",
                label(game, best),
                finish(held)
            );
            let mut remark = self.remark(verdict, text, vec![best]);
            remark.line.truncate(1);
            return remark;
        }

        let (instead, cells) = match best == self.cell {
            true => (
                "No better move was found, so the mistake may have come earlier.".into(),
                vec![],
            ),
            false => (format!("{better} looks better."), vec![best]),
        };
        if is_turning_point && self.went_on_to_lose {
            let played = label(game, self.cell);
            let text = format!("It looks as if the game turned with {played}. {instead}");
            self.remark(Verdict::Doubtful, text, cells)
        } else if best != self.cell && before - after >= DOUBTFUL_FALL {
            let cost = count((before - after + 50) / 100, "point");
            let text = format!("{played} seems to cost about {cost}. {instead}");
            self.remark(Verdict::Doubtful, text, cells)
        } else {
            self.unremarkable()
        }
    }
}
