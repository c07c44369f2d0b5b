//! Making puzzles and judging tries at them, for the page's worker.

use wasm_bindgen::prelude::*;

use super::Thrown;
use super::analyst::{JsAnalyst, amount, clock};
use super::task::Task;
use super::values;
use crate::Game;
use crate::engine::Budget;
use crate::puzzles::{Prover, has_puzzles};

/// A few seconds of search. The shipped puzzles need a small part of it for any try.
const MOST_NODES: u64 = 8_000_000;
/// The time for finding out what a wrong move leads to.
const LOOK_MS: f64 = 300.0;

#[wasm_bindgen(js_class = Analyst)]
impl JsAnalyst {
    /// The puzzle that a position sets, if it sets one that can be proved in a few seconds.
    #[wasm_bindgen(unchecked_return_type = "Task<Puzzle | undefined>")]
    pub fn puzzle(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Task, Thrown> {
        let game = self.game(&record)?;
        Ok(Task::new(&self.analyst, async move |analyst| {
            let puzzle = Prover::new(analyst.engines(), MOST_NODES).puzzle(&game);
            Ok(puzzle.ok().flatten())
        }))
    }

    /// Judges a try at a puzzle that has `plies` left. There is no answer if no proof is in reach.
    #[wasm_bindgen(unchecked_return_type = "Task<Judgement | undefined>")]
    pub fn judge(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] plies: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, plies) = self.question(&record, &plies)?;
        let cell = game.landing(values::cell(&cell))?;
        Ok(Task::new(&self.analyst, async move |analyst| {
            let look = || Budget::default().with_cap(clock, LOOK_MS);
            let mut prover = Prover::new(analyst.engines(), MOST_NODES);
            Ok(prover.judge(&game, cell, plies, &look).ok())
        }))
    }

    /// Whether a win can be forced within `plies`: if they are odd by the player to move, and if
    /// even by the other. There is no answer if no proof is in reach.
    #[wasm_bindgen(js_name = forcesWin, unchecked_return_type = "Task<boolean | undefined>")]
    pub fn forces_win(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] plies: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, plies) = self.question(&record, &plies)?;
        Ok(Task::new(&self.analyst, async move |analyst| {
            let mut prover = Prover::new(analyst.engines(), MOST_NODES);
            Ok(prover.forces_win(&game, plies).ok())
        }))
    }

    /// The game and the plies of a question, if its rules allow puzzles.
    fn question(&self, record: &JsValue, plies: &JsValue) -> Result<(Game, u16), Thrown> {
        let (game, plies) = (self.game(record)?, amount(plies, "the plies")? as u8);
        match has_puzzles(game.rules()) && plies > 0 {
            true => Ok((game, plies.into())),
            false => Err(JsError::new("that is no puzzle").into()),
        }
    }
}
