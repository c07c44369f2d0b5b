//! The best move, and why.

use super::tactics::{after, has_no_safe_move, is_scored, winners_moves};
use super::{Analyst, Effect};
use crate::engine::Value;
use crate::engine::internals::Analysis;
use crate::{Cell, Game, Mark};

/// A move to play, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify)
)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Who is to make it.
    pub mark: Mark,
    /// Who moves next.
    pub opponent: Mark,
    /// Why it is the move to play.
    pub reason: Reason,
    /// What it does on the board, unless it ends a line game or there is nothing to point out.
    pub effect: Option<Effect>,
    /// What the move is worth. Only two-player games have values.
    pub value: Option<Value>,
    /// A proved win, move by move from `cell`. Empty if there is none, or it is over at once.
    pub line: Vec<Cell>,
}

/// Why a move is the one to play. All but `LooksBest` are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Reason {
    /// It wins at once.
    ImmediateWin,
    /// It ends the game in a draw.
    ImmediateDraw,
    /// It loses at once, and so does any other move.
    ImmediateLoss,
    /// After it, every move of the opponent loses at once.
    LeavesNoSafeMove,
    /// It starts a forced win, in `moves` of the player's own where that is known.
    ForcedWin { moves: Option<u16> },
    /// It holds the draw, and it is the `only` move of several that does.
    HoldsDraw { only: bool },
    /// The opponent has a forced win, in `moves` of their own where that is known.
    BestTry { moves: Option<u16> },
    /// It finishes `margin` points ahead with the best play, and no move does better.
    BestMargin { margin: i16 },
    /// It has the highest estimate.
    LooksBest,
}

impl Analyst {
    /// The best move that about `ms` can find. `None` if the game is over.
    pub async fn hint(&mut self, game: &Game, ms: f64) -> Option<Hint> {
        let best = self.analyse(game, ms).await?;
        let (cell, next) = (best.best, after(game, best.best)?);
        let value = (game.rules().players() == 2).then_some(best.value);
        let reason = match immediate_reason(game, &next) {
            Some(reason) => reason,
            None if value.is_some() => self.reason_from_value(game, &best, ms).await,
            None => Reason::LooksBest,
        };
        let effect = if next.is_over() && !is_scored(game) {
            None
        } else {
            let purpose =
                (self.engines().purpose(game, cell)).filter(|_| reason == Reason::LooksBest);
            Effect::immediate(game, cell, self.engines().describe(game, cell))
                .or(purpose.map(Effect::positional))
        };
        let has_line = matches!(value, Some(Value::Win(_))) && best.line.len() > 1;
        Some(Hint {
            cell,
            mark: game.turn(),
            opponent: game.next_turn(),
            reason,
            effect,
            value,
            line: if has_line { best.line } else { Vec::new() },
        })
    }

    async fn reason_from_value(&mut self, game: &Game, best: &Analysis, ms: f64) -> Reason {
        let moves = winners_moves(best.value);
        match best.value {
            Value::Win(_) => Reason::ForcedWin { moves },
            Value::Loss(_) => Reason::BestTry { moves },
            Value::Draw => {
                let has_choice = game.legal_moves().count() > 1;
                let only = has_choice && self.good_moves(game, best, ms / 2.0).await.is_single();
                Reason::HoldsDraw { only }
            }
            Value::Margin(margin) => Reason::BestMargin { margin },
            Value::Estimate(_) => Reason::LooksBest,
        }
    }
}

/// The reason for the move from `game` to `next`, if it settles a line game without a search.
fn immediate_reason(game: &Game, next: &Game) -> Option<Reason> {
    if is_scored(game) {
        return None;
    }
    match next.winner() {
        Some(winner) if winner == game.turn() => Some(Reason::ImmediateWin),
        Some(_) => has_no_safe_move(game).then_some(Reason::ImmediateLoss),
        None if next.is_over() => Some(Reason::ImmediateDraw),
        None => has_no_safe_move(next).then_some(Reason::LeavesNoSafeMove),
    }
}
