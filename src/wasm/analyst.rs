//! The engines and the review, for the page's worker. No argument can trap them.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::Thrown;
use super::task::{Reports, Task};
use super::values::{self, text};
use crate::engine::internals::{BEST_MS, Data, Precision, Settings, Strength};
use crate::engine::{Budget, Value};
use crate::matches::Step;
use crate::review::{Analyst, Finding, threats};
use crate::{Game, Refusal, Rules};

const MAX_TABLE_MB: f64 = 1024.0;
/// No book or set of weights comes near this.
const MAX_DATA_BYTES: u32 = 8 << 20;
const HINT_MS: f64 = 700.0;

pub(super) fn clock() -> f64 {
    thread_local! {
        // Looked up by name, since a worker, a window and Node each have their own kind of global.
        static PERFORMANCE: Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into())
            .unwrap_throw()
            .unchecked_into();
    }
    PERFORMANCE.with(Performance::now)
}

/// Which data file an `Analyst` for these rules must be given, if any.
#[wasm_bindgen(unchecked_return_type = "string | undefined")]
pub fn needs(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Thrown> {
    let rules: Rules = text(&rules)?.parse()?;
    Ok(Data::needed_for(&rules).map(Data::name).into())
}

/// What one search cost, and what it found.
#[derive(Serialize, Tsify)]
struct Measurement {
    nodes: f64,
    ms: f64,
    value: Option<Value>,
}

/// Plays and explains the games of one set of rules. Each question gives a `Task`. A bad argument
/// throws an `Error`, at once or from the task's first step.
#[wasm_bindgen(js_name = Analyst)]
pub struct JsAnalyst {
    rules: Rules,
    pub(super) analyst: Rc<RefCell<Analyst>>,
}

#[wasm_bindgen(js_class = Analyst)]
impl JsAnalyst {
    /// `data` is the file that `needs` names, and other bytes are refused. The table is made by the
    /// first search that uses it. Without `sliceMs`, a search is done in one step.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | undefined")] data: JsValue,
        #[wasm_bindgen(js_name = tableMb, unchecked_param_type = "number")] table_mb: JsValue,
        #[wasm_bindgen(js_name = sliceMs, unchecked_optional_param_type = "number")]
        slice_ms: JsValue,
    ) -> Result<JsAnalyst, Thrown> {
        let rules: Rules = text(&rules)?.parse()?;
        let table_mb = (table_mb
            .as_f64()
            .filter(|mb| (1.0..=MAX_TABLE_MB).contains(mb)))
        .ok_or_else(|| JsError::new("the table takes from 1 to 1024 MB"))?;
        let mut settings = Settings {
            table_bytes: (table_mb as usize) << 20,
            ..Settings::default()
        };
        if !data.is_undefined() {
            settings = (settings.with_data(&rules, bytes(&data)?)).map_err(JsError::from)?;
        }
        let mut analyst = Analyst::new(rules, settings, clock);
        if !slice_ms.is_undefined() {
            let ms = amount(&slice_ms, "the slice")?;
            analyst.engines().run_in_slices(clock, ms);
        }
        let analyst = Rc::new(RefCell::new(analyst));
        Ok(Self { rules, analyst })
    }

    /// The cell that a level plays. The seed picks among equal moves.
    #[wasm_bindgen(unchecked_return_type = "Task<number>")]
    pub fn choose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] level: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    ) -> Result<Task, Thrown> {
        let game = self.game(&record)?;
        let level = Strength::from_name(&text(&level)?).ok_or_else(|| {
            JsError::new("the levels are random, beginner, easy, medium, hard and best")
        })?;
        let seed = amount(&seed, "the seed")? as u64;
        Ok(Task::new(&self.analyst, async move |analyst| {
            let (engines, unlimited) = (analyst.engines(), Budget::default());
            let cell = engines.choose(&game, level, seed, clock, &unlimited).await;
            Ok(cell.ok_or(Refusal::GameOver)?)
        }))
    }

    /// The computer's next stone or its choice, in a step of Swap2.
    #[wasm_bindgen(js_name = swap2Reply, unchecked_return_type = "Task<number | \"black\" | \"white\" | \"two\">")]
    pub fn swap2_reply(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] step: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, name) = (self.game(&record)?, text(&step)?);
        let step = Step::ALL.into_iter().find(|step| step.name() == name);
        let step = step.ok_or_else(|| JsError::new("that is not a step of Swap2"))?;
        let seed = amount(&seed, "the seed")? as u64;
        Ok(Task::new(&self.analyst, async move |analyst| {
            let budget = Budget::default().with_aim(clock, BEST_MS);
            let reply = analyst
                .engines()
                .swap2_reply(&game, step, seed, &budget)
                .await;
            Ok(reply.ok_or(Refusal::GameOver)?)
        }))
    }

    /// The best move, and why.
    #[wasm_bindgen(unchecked_return_type = "Task<Hint>")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Task, Thrown> {
        let game = self.game(&record)?;
        Ok(Task::new(&self.analyst, async move |analyst| {
            let hint = analyst.hint(&game, HINT_MS).await;
            Ok(hint.ok_or(Refusal::GameOver)?)
        }))
    }

    /// The moves worth valuing, the likeliest first: all on a small board, and 30 on a large one.
    #[wasm_bindgen(unchecked_return_type = "Task<number[]>")]
    pub fn candidates(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Task, Thrown> {
        let game = self.game(&record)?;
        Ok(Task::new(&self.analyst, async move |analyst| {
            Ok(analyst.candidates(&game))
        }))
    }

    /// What a move is worth to its player, with plies counted from before it. Where `best` is
    /// perfect the result is always a proof, and `ms` limits only the search for its distance.
    /// With three or four players there is no value.
    #[wasm_bindgen(js_name = moveValue, unchecked_return_type = "Task<Value | undefined>")]
    pub fn move_value(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, ms) = (self.game(&record)?, amount(&ms, "the time")?);
        let cell = game.landing(values::cell_or_pass(&cell))?;
        Ok(Task::new(&self.analyst, async move |analyst| {
            Ok(analyst.move_value(&game, cell, ms).await)
        }))
    }

    /// Reports a remark on each move, from the last to the first. A later report on a move replaces
    /// an earlier one. The reports depend on the record alone.
    #[wasm_bindgen(unchecked_return_type = "Task<undefined, Remark>")]
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Task, Thrown> {
        let game = self.game(&record)?;
        let review = async move |analyst: &mut Analyst, reports: Reports| {
            (analyst.review(&game, &mut |remark| reports.push(remark))).await;
            Ok(())
        };
        Ok(Task::with_reports(&self.analyst, review))
    }

    /// Makes the searches for a review of one move, counted from 0, on behalf of another analyst.
    #[wasm_bindgen(js_name = prepareReview, unchecked_return_type = "Task<number[][]>")]
    pub fn prepare_review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, ply) = (self.game(&record)?, amount(&ply, "the ply")? as usize);
        Ok(Task::new(&self.analyst, async move |analyst| {
            let findings = analyst.prepare_review(&game, ply).await;
            Ok(findings.iter().map(Finding::to_numbers).collect::<Vec<_>>())
        }))
    }

    /// Carries on a `review` that was broken off, with the answers of `prepareReview`. It reports
    /// each move once.
    #[wasm_bindgen(js_name = finishReview, unchecked_return_type = "Task<undefined, Remark>")]
    pub fn finish_review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number[][]")] prepared: JsValue,
    ) -> Result<Task, Thrown> {
        let game = self.game(&record)?;
        let numbers = serde_wasm_bindgen::from_value::<Vec<Vec<i32>>>(prepared).ok();
        let prepared = numbers
            .and_then(|all| all.iter().map(|one| Finding::from_numbers(one)).collect())
            .ok_or_else(|| JsError::new("those are not answers of prepareReview"))?;
        let review = async move |analyst: &mut Analyst, reports: Reports| {
            (analyst.finish_review(&game, prepared, &mut |remark| reports.push(remark))).await;
            Ok(())
        };
        Ok(Task::with_reports(&self.analyst, review))
    }

    /// Judges `cell` as a try in place of the record's last move.
    #[wasm_bindgen(js_name = tryMove, unchecked_return_type = "Task<Attempt>")]
    pub fn try_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, cell) = (self.game(&record)?, values::cell(&cell));
        Ok(Task::new(&self.analyst, async move |analyst| {
            let attempt = analyst.try_move(&game, cell).await;
            attempt.ok_or_else(|| JsError::new("that move cannot replace the game's last").into())
        }))
    }

    /// Every player's threats. There are none once the game is over.
    #[wasm_bindgen(unchecked_return_type = "Task<Threat[]>")]
    pub fn threats(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Task, Thrown> {
        let game = self.game(&record)?;
        Ok(Task::new(&self.analyst, async move |_| Ok(threats(&game))))
    }

    /// Searches for `ms`, or if that is 0 until the position is solved. The time that it answers
    /// includes the pauses between its steps.
    #[wasm_bindgen(unchecked_return_type = "Task<Measurement>")]
    pub fn measure(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<Task, Thrown> {
        let (game, ms) = (self.game(&record)?, amount(&ms, "the time")?);
        Ok(Task::new(&self.analyst, async move |analyst| {
            let (engines, budget) = (analyst.engines(), Budget::default());
            let (nodes, start) = (engines.nodes(), clock());
            let value = if ms == 0.0 {
                engines.solve(&game, Precision::Strong, &budget).await
            } else {
                let analysis = engines.analyse(&game, &budget.with_cap(clock, ms)).await;
                analysis.map(|analysis| analysis.value)
            };
            Ok(Measurement {
                ms: clock() - start,
                nodes: (engines.nodes() - nodes) as f64,
                value,
            })
        }))
    }

    /// Empties the tables, so that the search that is measured next starts from nothing.
    #[wasm_bindgen(unchecked_return_type = "Task<undefined>")]
    pub fn clear(&self) -> Task {
        Task::new(&self.analyst, async |analyst| {
            analyst.engines().clear();
            Ok(())
        })
    }

    pub(super) fn game(&self, record: &JsValue) -> Result<Game, Thrown> {
        let (game, rules) = (Game::from_record(&text(record)?)?, self.rules);
        match *game.rules() == rules {
            true => Ok(game),
            false => Err(JsError::new(&format!("this analyst plays only {rules}")).into()),
        }
    }
}

pub(super) fn amount(number: &JsValue, name: &str) -> Result<f64, Thrown> {
    (number.as_f64().filter(|n| n.is_finite() && *n >= 0.0))
        .ok_or_else(|| JsError::new(&format!("{name} must be a number, 0 or more")).into())
}

fn bytes(data: &JsValue) -> Result<Vec<u8>, Thrown> {
    match data.dyn_ref::<Uint8Array>() {
        Some(data) if data.length() <= MAX_DATA_BYTES => Ok(data.to_vec()),
        _ => Err(JsError::new("the data must be a Uint8Array of up to 8 MB").into()),
    }
}
