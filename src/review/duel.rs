//! Verdicts in a line game between two players.

use super::words::{any_of, forced_win, label, place, shape_name, subject};
use super::{Analyst, Remark, Turn, Verdict, after, next_player};
use crate::engine::Value;

/// A fall in the estimate that is worth a word, on the scale of -1000 to 1000.
const DOUBTFUL_FALL: i32 = 300;

impl Analyst {
    pub(super) fn judge_duel(&mut self, turn: &Turn) -> Remark {
        let (game, best) = (&turn.game, turn.best.best);
        let (played, better) = (subject(game, turn.cell), subject(game, best));
        let (before, after) = turn.estimates();
        match (turn.best.value, turn.played) {
            (Value::Loss(_), _) if turn.is_opening() => {
                let text = format!(
                    "Against the best play, {} was lost from the start.",
                    game.turn()
                );
                turn.remark(Verdict::Fine, text, Vec::new())
            }
            (Value::Loss(_), _) => turn.unremarkable(),
            (Value::Estimate(_), Value::Loss(plies)) => self.likely_loss(turn, plies),
            (_, Value::Loss(_)) => self.proved_loss(turn),
            (Value::Win(Some(1)), Value::Win(plies)) if plies != Some(1) => {
                let text = format!(
                    "{played} kept the win, but {} won at once.",
                    label(game, best)
                );
                turn.remark(Verdict::Fine, text, vec![best])
            }
            (Value::Win(_), Value::Draw) => {
                let (wins, better) = self.wins(turn);
                turn.remark(
                    Verdict::MissedWin,
                    format!("{played} let the win go. {wins}"),
                    better,
                )
            }
            (Value::Win(plies), Value::Estimate(_)) => {
                let (win, cell) = (forced_win(plies), label(game, turn.cell));
                let text = format!("{better} had {win}. None was found after {cell}.");
                turn.remark(Verdict::MissedWin, text, vec![best])
            }
            _ if best != turn.cell && before - after >= DOUBTFUL_FALL => {
                let made = self.engines.describe(game, best).map(shape_name);
                let made = made.map_or(String::new(), |made| format!(": it makes {made}"));
                let text = format!("{played} looks like a mistake. {better} looks better{made}.");
                turn.remark(Verdict::Doubtful, text, vec![best])
            }
            _ => turn.unremarkable(),
        }
    }

    fn proved_loss(&mut self, turn: &Turn) -> Remark {
        let (instead, better) = if turn.best.value == Value::Draw {
            let keepers = self.keepers(&turn.game, &turn.best, turn.ms);
            (
                format!("{} held the draw.", any_of(&turn.game, &keepers)),
                keepers.cells,
            )
        } else {
            self.wins(turn)
        };
        let played = subject(&turn.game, turn.cell);
        let mut text = format!("{played} {}. {instead}", turn.lost_the_game());
        if let Some(blow) = self.blow(turn) {
            text = format!("{text} {blow}");
        }
        turn.remark(Verdict::Lost, text, better)
    }

    /// The move is proved to lose, but no other is proved to hold.
    fn likely_loss(&mut self, turn: &Turn, plies: Option<u16>) -> Remark {
        let (game, best) = (&turn.game, turn.best.best);
        let blow = self
            .blow(turn)
            .unwrap_or_else(|| format!("{} then had {}.", next_player(game), forced_win(plies)));
        let (instead, better) = if self.is_refuted(game, &turn.best, turn.cell, turn.ms) {
            (
                "No defence was found, so the mistake may have come earlier.".into(),
                Vec::new(),
            )
        } else {
            (format!("{} looks better.", subject(game, best)), vec![best])
        };
        let (played, lost) = (label(game, turn.cell), turn.lost_the_game());
        let text = format!("It looks as if {played} {lost}. {blow} {instead}");
        turn.remark(Verdict::Lost, text, better)
    }

    /// The wins that there were before the move, as a sentence and as cells.
    fn wins(&mut self, turn: &Turn) -> (String, Vec<crate::Cell>) {
        let game = &turn.game;
        let now = self.winning_cells(game, game.turn());
        if let Some(&first) = now.first() {
            return (
                format!("{} would have won at once.", subject(game, first)),
                now,
            );
        }
        let keepers = self.keepers(game, &turn.best, turn.ms);
        let win = match (turn.best.value, keepers.cells.len()) {
            (Value::Win(plies), 1) => forced_win(plies),
            _ => forced_win(None),
        };
        (
            format!("{} had {win}.", any_of(game, &keepers)),
            keepers.cells,
        )
    }

    /// How a losing move is punished, where there is a short way to say it.
    fn blow(&mut self, turn: &Turn) -> Option<String> {
        let (game, rival) = (&turn.game, next_player(&turn.game));
        let (next, &reply) = (after(game, turn.cell)?, turn.reply.first()?);
        let (spot, Value::Loss(plies)) = (place(game, reply), turn.played) else {
            return None;
        };
        if plies == Some(2) {
            let was_there = self.winning_cells(game, rival).contains(&reply);
            let verb = if was_there { "still" } else { "then" };
            return Some(format!("{rival} could {verb} win {spot}."));
        }
        if let Some(made) = self.engines.describe(&next, reply).map(shape_name) {
            let win = forced_win(plies);
            return Some(format!(
                "{rival} then had {win}, starting with {made} {spot}."
            ));
        }
        let is_fork = self.winning_cells(&after(&next, reply)?, rival).len() >= 2;
        is_fork.then(|| format!("{rival} could then make two threats {spot}."))
    }
}
