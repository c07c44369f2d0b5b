//! Verdicts in a line game between two players.

use super::comparison::Comparison;
use super::tactics::{after, has_no_safe_move, winners_moves, winning_cells, wins_at_once};
use super::{Alternative, Analyst, Choice, Consequence, EstimateDrop, Note, Remark, Verdict};
use crate::Cell;
use crate::engine::Value;

/// The smallest drop in the estimate that is pointed out, on the scale of -1000 to 1000.
const DOUBTFUL_DROP: i32 = 300;

impl Analyst {
    pub(super) async fn judge_line_game(&mut self, comparison: &Comparison, ms: f64) -> Remark {
        let (game, best) = (&comparison.game, comparison.best.best);
        let (before, after) = comparison.estimates();
        let noted = |note, better| Remark {
            note: Some(note),
            ..comparison.remark(Verdict::Fine, better)
        };
        match (comparison.best.value, comparison.played) {
            _ if has_no_safe_move(game) => noted(Note::NoSafeMove, Vec::new()),
            (Value::Loss(_), _) if comparison.is_first_move() => {
                noted(Note::LostFromStart, Vec::new())
            }
            (Value::Loss(_), _) => comparison.remark(Verdict::Fine, Vec::new()),
            (_, Value::Loss(_)) => self.losing_move(comparison, ms).await,
            (Value::Win(Some(1)), Value::Win(plies)) if plies != Some(1) => {
                noted(Note::FasterWin { cell: best }, vec![best])
            }
            (Value::Win(_), Value::Draw) => {
                let (alternative, better) = self.alternative(comparison, ms).await;
                comparison.remark(Verdict::MissedWin { alternative }, better)
            }
            (win @ Value::Win(_), Value::Estimate(_)) => {
                let (others, moves) = (Vec::new(), winners_moves(win));
                let choice = Choice::Listed { best, others };
                let alternative = Alternative::ForcedWin { choice, moves };
                comparison.remark(Verdict::MissedWin { alternative }, vec![best])
            }
            _ if best != comparison.cell && before - after >= DOUBTFUL_DROP => {
                let (drop, shape) = (EstimateDrop::Chances, self.engines().describe(game, best));
                let alternative = Alternative::LooksBetter { cell: best, shape };
                comparison.remark(Verdict::Doubtful { drop, alternative }, vec![best])
            }
            _ => comparison.remark(Verdict::Fine, Vec::new()),
        }
    }

    async fn losing_move(&mut self, comparison: &Comparison, ms: f64) -> Remark {
        let (alternative, better) = self.alternative(comparison, ms).await;
        // Where no move is proved to hold, the forced win is the only certain thing to tell.
        let moves = winners_moves(comparison.played);
        let forced_win =
            (!comparison.best.value.is_proof()).then_some(Consequence::ForcedWin { moves });
        let verdict = Verdict::Lost {
            decisive: comparison.went_on_to_lose,
            alternative,
            consequence: self.consequence(comparison).or(forced_win),
        };
        comparison.remark(verdict, better)
    }

    /// What the player had instead of the move, and the cells of it.
    async fn alternative(&mut self, comparison: &Comparison, ms: f64) -> (Alternative, Vec<Cell>) {
        let (game, best) = (&comparison.game, &comparison.best);
        let wins = winning_cells(game, game.turn());
        if let Some(&cell) = wins.first() {
            return (Alternative::ImmediateWin { cell }, wins);
        }
        if self.is_refuted(game, best, comparison.cell, ms).await {
            return (Alternative::NoneFound, Vec::new());
        }
        if !best.value.is_proof() {
            let (cell, shape) = (best.best, None);
            return (Alternative::LooksBetter { cell, shape }, vec![cell]);
        }
        let good = self.good_moves(game, best, ms).await;
        let choice = good.choice(game);
        // The distance is known for the best move alone.
        let moves = winners_moves(best.value).filter(|_| good.cells.len() == 1);
        match best.value {
            Value::Draw => (Alternative::Draw { choice }, good.cells),
            _ => (Alternative::ForcedWin { choice, moves }, good.cells),
        }
    }

    /// How a losing move loses, where that can be seen within a move or has a name.
    fn consequence(&mut self, comparison: &Comparison) -> Option<Consequence> {
        let (game, opponent) = (&comparison.game, comparison.game.next_turn());
        let next = after(game, comparison.cell)?;
        if next.is_over() {
            return Some(Consequence::ImmediateLoss);
        }
        let &cell = comparison.reply.first()?;
        let answered = after(&next, cell)?;
        if answered.winner() == Some(opponent) {
            let was_open = game.landing(cell) == Ok(cell) && wins_at_once(game, opponent, cell);
            return Some(match was_open {
                true => Consequence::UnblockedWin { cell },
                false => Consequence::OpenedWin { cell },
            });
        }
        if let Some(shape) = self.engines().describe(&next, cell) {
            let moves = winners_moves(comparison.played);
            return Some(Consequence::Attack { cell, shape, moves });
        }
        if has_no_safe_move(&answered) {
            return Some(Consequence::NoSafeMove { cell });
        }
        (winning_cells(&answered, opponent).len() >= 2).then_some(Consequence::Fork { cell })
    }
}
