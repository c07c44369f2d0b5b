//! A move of a two-player game, set beside the best move in its position.

use super::tactics::{after, final_value};
use super::{Analyst, Remark, Verdict};
use crate::engine::Value;
use crate::engine::internals::Analysis;
use crate::{Cell, Game};

/// Its values are for the player who made the move.
pub(super) struct Comparison {
    /// The game before the move.
    pub(super) game: Game,
    pub(super) cell: Cell,
    pub(super) best: Analysis,
    pub(super) played: Value,
    /// The best play after the move.
    pub(super) reply: Vec<Cell>,
    pub(super) went_on_to_lose: bool,
}

impl Comparison {
    /// The values before and after, on the scale of an estimate. Both are 0 if either is decisive.
    pub(super) fn estimates(&self) -> (i32, i32) {
        (as_estimate(self.best.value).zip(as_estimate(self.played))).unwrap_or_default()
    }

    /// Whether the player has made no move before this one.
    pub(super) fn is_first_move(&self) -> bool {
        (self.game.history()).all(|earlier| earlier.mark != self.game.turn())
    }

    pub(super) fn remark(&self, verdict: Verdict, better: Vec<Cell>) -> Remark {
        let shown = match verdict {
            Verdict::Lost { .. } => self.reply.len(),
            Verdict::LostPoints { .. } | Verdict::Doubtful { .. } => self.reply.len().min(1),
            Verdict::Fine | Verdict::MissedWin { .. } | Verdict::MissedBlock { .. } => 0,
        };
        Remark {
            cell: self.cell,
            mark: self.game.turn(),
            opponent: self.game.next_turn(),
            verdict,
            note: None,
            proved: self.best.value.is_proof() && self.played.is_proof(),
            before: Some(self.best.value),
            after: Some(self.played),
            better,
            line: self.reply[..shown].to_vec(),
        }
    }
}

impl Analyst {
    /// Values the position before a move and the move itself, so that the two agree.
    pub(super) async fn compare(
        &mut self,
        game: Game,
        cell: Cell,
        went_on_to_lose: bool,
        ms: f64,
    ) -> Option<Comparison> {
        let next = after(&game, cell)?;
        let reply = match self.last_reviewed.take() {
            Some((position, analysis)) if is_same_position(&position, &next) => Some(analysis),
            _ => self.analyse(&next, ms).await,
        };
        let (mut played, reply) = match reply {
            Some(reply) => (reply.value.one_ply_earlier(), reply.line),
            None => (final_value(&next, game.turn()), Vec::new()),
        };

        let mut best = self.analyse(&game, ms).await?;
        if matches!(played, Value::Loss(_)) && self.is_refuted(&game, &best, cell, ms).await {
            best = self.analyse(&game, 3.0 * ms).await?;
        }
        // The move was searched a ply deeper than the others, so an estimate gives way to it.
        let at_least = match (best.value, played) {
            (Value::Estimate(_), Value::Win(_)) => Some(played),
            (Value::Estimate(estimate), _) => as_estimate(played)
                .filter(|&score| best.best == cell || score >= estimate)
                .map(Value::Estimate),
            _ => None,
        };
        if let Some(value) = at_least {
            (best.best, best.value) = (cell, value);
            best.line = [&[cell], &reply[..]].concat();
        } else if !played.is_proof() && (best.best == cell || matches!(best.value, Value::Loss(_)))
        {
            played = best.value;
        }
        self.last_reviewed = Some((game.clone(), best.clone()));
        Some(Comparison {
            game,
            cell,
            best,
            played,
            reply,
            went_on_to_lose,
        })
    }

    /// Whether the best move is unproved, and either is the `losing` move or is proved to lose too.
    pub(super) async fn is_refuted(
        &mut self,
        game: &Game,
        best: &Analysis,
        losing: Cell,
        ms: f64,
    ) -> bool {
        !best.value.is_proof()
            && (best.best == losing
                || matches!(
                    self.move_value(game, best.best, ms).await,
                    Some(Value::Loss(_))
                ))
    }
}

fn is_same_position(one: &Game, other: &Game) -> bool {
    one.board() == other.board() && one.turn() == other.turn()
}

/// A value on the scale of an estimate, where a win or a loss has no place.
fn as_estimate(value: Value) -> Option<i32> {
    match value {
        Value::Estimate(score) => Some(score),
        Value::Margin(points) => Some(100 * i32::from(points)),
        Value::Draw => Some(0),
        Value::Win(_) | Value::Loss(_) => None,
    }
}
