//! Verdicts in a points game between two players, which is reviewed by its margin.

use super::words::{count, finish, label, subject};
use super::{Analyst, Remark, Turn, Verdict};
use crate::engine::Value;

/// A fall in the estimate that is worth a word, in hundredths of a point.
const DOUBTFUL_FALL: i32 = 75;
/// An estimate below this rounds to a loss.
const BEHIND: i32 = -50;

impl Analyst {
    pub(super) fn judge_margin(&mut self, turn: &Turn) -> Remark {
        let (game, best) = (&turn.game, turn.best.best);
        let (played, better) = (subject(game, turn.cell), subject(game, best));
        let (before, after) = turn.estimates();
        let is_turning_point = before >= BEHIND && after < BEHIND;
        if let (Value::Margin(held), Value::Margin(left)) = (turn.best.value, turn.played)
            && left < held
        {
            let cost = format!("cost {}", count(held - left, "point"));
            let (verdict, harm) = match is_turning_point {
                true => (
                    Verdict::Lost,
                    format!("{}: it {cost}", turn.lost_the_game()),
                ),
                false => (Verdict::LostPoints, cost),
            };
            let text = format!(
                "{played} {harm}. With the best play, {} would have finished {}.",
                label(game, best),
                finish(held)
            );
            let mut remark = turn.remark(verdict, text, vec![best]);
            remark.line.truncate(1);
            return remark;
        }

        let (instead, cells) = match best == turn.cell {
            true => (
                "No better move was found, so the mistake may have come earlier.".into(),
                vec![],
            ),
            false => (format!("{better} looks better."), vec![best]),
        };
        if is_turning_point && turn.went_on_to_lose {
            let played = label(game, turn.cell);
            let text = format!("It looks as if the game turned with {played}. {instead}");
            turn.remark(Verdict::Doubtful, text, cells)
        } else if best != turn.cell && before - after >= DOUBTFUL_FALL {
            let cost = count((before - after + 50) / 100, "point");
            let text = format!("{played} seems to cost about {cost}. {instead}");
            turn.remark(Verdict::Doubtful, text, cells)
        } else if turn.is_opening() && before < BEHIND && turn.went_on_to_lose {
            let was = if turn.best.value.is_proof() {
                "was"
            } else {
                "seems to have been"
            };
            let text = format!(
                "Against the best play, {} {was} behind from the start.",
                game.turn()
            );
            turn.remark(Verdict::Fine, text, Vec::new())
        } else {
            turn.unremarkable()
        }
    }
}
