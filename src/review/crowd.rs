//! Verdicts with three or four players. What a move is worth depends on who sides with whom, so
//! only a win or a block that was there at once is pointed out.

use super::words::{label, place, subject};
use super::{Analyst, Remark, Verdict, next_player};
use crate::{Cell, Game};

impl Analyst {
    pub(super) fn judge_in_crowd(&mut self, game: &Game, cell: Cell) -> Remark {
        let (played, next) = (subject(game, cell), next_player(game));
        let (wins, threats) = (
            self.winning_cells(game, game.turn()),
            self.winning_cells(game, next),
        );
        let (verdict, text, better, line) = match (&wins[..], &threats[..]) {
            (&[win, ..], _) if !wins.contains(&cell) => {
                let text = format!("{played} missed a win: {} won at once.", label(game, win));
                (Verdict::MissedWin, text, wins, Vec::new())
            }
            ([], &[threat]) if threat != cell => {
                let text = format!(
                    "{played} missed a block: {next} could win {}.",
                    place(game, threat)
                );
                (Verdict::MissedBlock, text, threats.clone(), threats)
            }
            _ => (Verdict::Fine, String::new(), Vec::new(), Vec::new()),
        };
        Remark {
            verdict,
            text,
            is_proved: verdict != Verdict::Fine,
            before: None,
            after: None,
            better,
            line,
        }
    }
}
