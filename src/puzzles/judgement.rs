//! What a try at a puzzle is worth.

use super::Theme;
use super::prover::{Proof, Prover};
use crate::engine::{Budget, Value};
use crate::review::tactics::{after, after_line};
use crate::{Cell, Game};

/// A longer win for the opponent is not played out: only its first move is.
const LONGEST_REFUTATION: u16 = 7;
/// A try that leaves the opponent an estimate below this probably wins, though a short search can't prove it.
const LOOKS_LOST: i32 = -800;

/// The answer to a try. Each `line` is the play that follows the try.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Judgement {
    /// It does what was asked. For a win, `line` is the longest defence and the rest of the solution,
    /// and `theme` is that of the try and that line.
    Right {
        line: Vec<Cell>,
        theme: Option<Theme>,
    },
    /// It is proved to win, but not as fast.
    Slower,
    /// It is proved not to win as fast. By an estimate it still wins.
    LooksSlower,
    /// It is proved to lose, to `line`.
    Loses { line: Vec<Cell> },
    /// It is proved to draw. `line` is the reply, if the game goes on.
    Draws { line: Vec<Cell> },
    /// It is proved not to win as fast against the reply in `line`. Nothing more is known.
    Fails { line: Vec<Cell> },
}

impl Prover<'_> {
    /// Judges a legal move in a puzzle that has `plies` left. Whether it is right is always proved.
    /// `look` gives the budget for finding out what a wrong move leads to.
    pub fn judge(
        &mut self,
        game: &Game,
        cell: Cell,
        plies: u16,
        look: &dyn Fn() -> Budget,
    ) -> Proof<Judgement> {
        let next = after(game, cell).expect("the move is legal");
        let (is_right, is_defence) = (self.is_right(game, cell, plies)?, plies.is_multiple_of(2));
        Ok(match (is_right, is_defence) {
            (true, true) => Judgement::Right {
                line: Vec::new(),
                theme: None,
            },
            (true, false) => {
                let line = self.best_play(&next, plies - 1)?;
                let theme = Some(Theme::of(
                    self.engines,
                    game,
                    &[&[cell], &line[..]].concat(),
                ));
                Judgement::Right { line, theme }
            }
            (false, true) => {
                let loss = self.shortest_win(&next, plies - 1)?.unwrap_or(0);
                let line = self.best_play(&next, loss)?;
                Judgement::Loses { line }
            }
            (false, false) => self.judge_missed_win(&next, plies - 1, &look())?,
        })
    }

    /// `game` is the position after the try, where the opponent does not lose within `plies`.
    fn judge_missed_win(&mut self, game: &Game, plies: u16, budget: &Budget) -> Proof<Judgement> {
        let Some(analysis) = self.analyse(game, budget) else {
            return Ok(Judgement::Draws { line: Vec::new() });
        };
        let mut line = analysis.line;
        let is_whole = |win| usize::from(win) == line.len() && after_line(game, &line).is_over();
        if !matches!(analysis.value, Value::Win(Some(win @ ..=LONGEST_REFUTATION)) if is_whole(win))
        {
            line.truncate(1);
        }
        Ok(match analysis.value {
            Value::Loss(_) => Judgement::Slower,
            Value::Win(_) => Judgement::Loses { line },
            Value::Draw => Judgement::Draws { line },
            Value::Estimate(..LOOKS_LOST) => Judgement::LooksSlower,
            _ if plies == 0 => Judgement::Fails { line },
            _ => {
                let reply = self.first_right_move(game, Some(analysis.best), plies)?;
                let line = reply.into_iter().collect();
                Judgement::Fails { line }
            }
        })
    }
}
