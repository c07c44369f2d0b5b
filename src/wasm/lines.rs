//! The best lines of a position, for the page's worker.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::Thrown;
use super::analyst::{JsAnalyst, amount, clock};
use super::task::Task;
use crate::Refusal;
use crate::engine::Budget;
use crate::engine::internals::paced;

#[wasm_bindgen(js_class = Analyst)]
impl JsAnalyst {
    /// The best `count` moves with their expected play, and on a board with few moves all the
    /// others too. It searches until they are settled or `ms` is spent, and reports their changes
    /// up to ten times a second. A recent position carries on from where it was left.
    #[wasm_bindgen(unchecked_return_type = "Task<Lines, Lines>")]
    pub fn lines(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, ms) = (self.game(&record)?, amount(&ms, "the time")?);
        let count = amount(&count, "the count")? as usize;
        Ok(Task::with_reports(
            &self.analyst,
            async move |analyst, reports| {
                let (budget, latest) = (Budget::default().with_cap(clock, ms), Cell::new(None));
                let keep = &mut |lines| latest.set(Some(lines));
                let search = analyst.engines().lines(&game, count, &budget, keep);
                let lines = paced(clock, search, &latest, |lines| reports.push(&lines)).await;
                Ok(lines.ok_or(Refusal::GameOver)?)
            },
        ))
    }
}
