//! The engines and the review, for the page's worker. No argument can trap them.

use std::borrow::Cow;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::values::{self, cells, object, text};
use crate::engine::internals::{Data, Precision, Settings, block_on};
use crate::engine::{Budget, Level, Value};
use crate::review::Analyst;
use crate::{Game, Refusal, Rules};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * A worth to the player who moves. All but an estimate are proofs. An estimate runs from -1000 to
 * 1000 in a line game, and is hundredths of a point in a points game.
 */
export type Value =
  | { kind: "win" | "loss"; plies?: number }
  | { kind: "draw" }
  | { kind: "margin"; points: number }
  | { kind: "estimate"; score: number };

export interface Hint {
  cell: number;
  /** A sentence or two that name the move and the reason. */
  text: string;
  value?: Value;
  /** A proved win, move by move from `cell`, or else empty. */
  line: number[];
}

export type Verdict = "fine" | "lost" | "missed-win" | "missed-block" | "lost-points" | "doubtful";

/** What the review says of one move. Both values are for the player who made it. */
export interface Remark {
  verdict: Verdict;
  /** Empty for an unremarkable move. A move that is fine may still have something said of it. */
  text: string;
  proved: boolean;
  before?: Value;
  after?: Value;
  /** The moves that should have been played, the best first. */
  better: number[];
  /** The play that punishes the mistake, starting with the reply. */
  line: number[];
}
"#;

/// With the engines' other needs, this keeps a worker under 64 MB.
const TABLE_MB: f64 = 32.0;
const MAX_TABLE_MB: f64 = 1024.0;
/// No book or set of weights comes near this.
const MAX_DATA_BYTES: u32 = 8 << 20;
const HINT_MS: f64 = 700.0;

fn clock() -> f64 {
    thread_local! {
        // Looked up by name, since a worker, a window and Node each have their own kind of global.
        static PERFORMANCE: Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into())
            .unwrap_throw()
            .unchecked_into();
    }
    PERFORMANCE.with(Performance::now)
}

/// Which data file an `Analyst` for these rules must be given, if any.
#[wasm_bindgen(unchecked_return_type = "\"book\" | \"weights\" | undefined")]
pub fn needs(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
) -> Result<JsValue, JsError> {
    Ok(Data::needed_for(&text(&rules)?.parse()?)
        .map(Data::name)
        .into())
}

/// Plays and explains the games of one set of rules. A bad argument throws an `Error`.
#[wasm_bindgen(js_name = Analyst)]
pub struct JsAnalyst(Analyst);

#[wasm_bindgen(js_class = Analyst)]
impl JsAnalyst {
    /// `data` is the file that `needs` names. The table is made by the first search that uses it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8Array")] data: JsValue,
        #[wasm_bindgen(js_name = tableMb, unchecked_optional_param_type = "number")]
        table_mb: JsValue,
    ) -> Result<JsAnalyst, JsError> {
        let rules: Rules = text(&rules)?.parse()?;
        let table_mb = if table_mb.is_undefined() {
            Some(TABLE_MB)
        } else {
            table_mb.as_f64()
        };
        let table_mb = (table_mb.filter(|mb| (1.0..=MAX_TABLE_MB).contains(mb)))
            .ok_or_else(|| JsError::new("the table takes from 1 to 1024 MB"))?;
        let data = bytes(&data)?.map(Cow::Owned);
        let (book, weights) = match Data::needed_for(&rules) {
            Some(Data::Book) => (data, None),
            _ => (None, data),
        };
        let settings = Settings {
            table_bytes: (table_mb as usize) << 20,
            book,
            weights,
            ..Settings::default()
        };
        Ok(Self(Analyst::new(rules, settings, clock)))
    }

    /// The cell that a level plays. The seed picks among equal moves.
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] level: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    ) -> Result<usize, JsError> {
        let game = self.game(&record)?;
        let level = Level::from_name(&text(&level)?)
            .ok_or_else(|| JsError::new("the levels are random, easy, medium, hard and best"))?;
        let seed = amount(&seed, "the seed")? as u64;
        let cell =
            block_on((self.0.engines()).choose(&game, level, seed, clock, &Budget::default()));
        Ok(cell.ok_or(Refusal::GameOver)?.index())
    }

    /// The best move, and why.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<JsValue, JsError> {
        let game = self.game(&record)?;
        let hint = self.0.hint(&game, HINT_MS).ok_or(Refusal::GameOver)?;
        Ok(object(&[
            ("cell", hint.cell.index().into()),
            ("text", hint.text.into()),
            ("value", value(hint.value)),
            ("line", cells(&hint.line)),
        ]))
    }

    /// The moves worth valuing, the likeliest first: all on a small board, and 30 on a large one.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn candidates(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<JsValue, JsError> {
        let game = self.game(&record)?;
        Ok(cells(&self.0.candidates(&game)))
    }

    /// What a move is worth to its player, with plies counted from before it. Where `best` is
    /// perfect the result is always a proof, and `ms` limits only the search for its distance.
    /// With three or four players there is no value.
    #[wasm_bindgen(js_name = moveValue, unchecked_return_type = "Value | undefined")]
    pub fn move_value(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsError> {
        let game = self.game(&record)?;
        let cell = game.landing(values::cell(&cell))?;
        Ok(value(self.0.move_value(
            &game,
            cell,
            amount(&ms, "the time")?,
        )))
    }

    /// Judges one move, counted from 0. Call it from the last ply to the first.
    #[wasm_bindgen(js_name = reviewMove, unchecked_return_type = "Remark")]
    pub fn review_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsError> {
        let (game, ms) = (self.game(&record)?, amount(&ms, "the time")?);
        // A game has no more plies than cells, so a ply is read as a cell is.
        let remark = (self.0.review_move(&game, values::cell(&ply).index(), ms))
            .ok_or_else(|| JsError::new("the game has no such move"))?;
        Ok(object(&[
            ("verdict", remark.verdict.name().into()),
            ("text", remark.text.into()),
            ("proved", remark.is_proved.into()),
            ("before", value(remark.before)),
            ("after", value(remark.after)),
            ("better", cells(&remark.better)),
            ("line", cells(&remark.line)),
        ]))
    }

    /// Searches from an empty table for `ms`, or if that is 0 until the position is solved.
    /// The `ms` that it answers leaves out the clearing, as `inarow bench` does.
    #[wasm_bindgen(unchecked_return_type = "{ nodes: number; ms: number; value?: Value }")]
    pub fn bench(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsError> {
        let (game, ms) = (self.game(&record)?, amount(&ms, "the time")?);
        let engines = self.0.engines();
        engines.clear();
        let (nodes, start) = (engines.nodes(), clock());
        let found = if ms == 0.0 {
            block_on(engines.solve(&game, Precision::Exact, &Budget::default()))
        } else {
            block_on(engines.analyse(&game, &Budget::default().with_cap(clock, ms)))
                .map(|analysis| analysis.value)
        };
        Ok(object(&[
            ("ms", (clock() - start).into()),
            ("nodes", ((engines.nodes() - nodes) as f64).into()),
            ("value", value(found)),
        ]))
    }

    fn game(&mut self, record: &JsValue) -> Result<Game, JsError> {
        let game = Game::from_record(&text(record)?)?;
        match self.0.engines().rules() {
            rules if rules == game.rules() => Ok(game),
            rules => Err(JsError::new(&format!("this analyst plays only {rules}"))),
        }
    }
}

fn amount(number: &JsValue, name: &str) -> Result<f64, JsError> {
    (number.as_f64().filter(|n| n.is_finite() && *n >= 0.0))
        .ok_or_else(|| JsError::new(&format!("{name} must be a number, 0 or more")))
}

fn bytes(data: &JsValue) -> Result<Option<Vec<u8>>, JsError> {
    match data.dyn_ref::<Uint8Array>() {
        None if data.is_undefined() => Ok(None),
        Some(data) if (1..=MAX_DATA_BYTES).contains(&data.length()) => Ok(Some(data.to_vec())),
        _ => Err(JsError::new(
            "the data must be a Uint8Array of 1 byte to 8 MB",
        )),
    }
}

fn value(value: Option<Value>) -> JsValue {
    let (kind, field) = match value {
        None => return JsValue::UNDEFINED,
        Some(Value::Win(plies)) => ("win", plies.map(|plies| ("plies", plies.into()))),
        Some(Value::Loss(plies)) => ("loss", plies.map(|plies| ("plies", plies.into()))),
        Some(Value::Draw) => ("draw", None),
        Some(Value::Margin(points)) => ("margin", Some(("points", points.into()))),
        Some(Value::Estimate(score)) => ("estimate", Some(("score", score.into()))),
    };
    let fields: Vec<_> = [("kind", kind.into())].into_iter().chain(field).collect();
    object(&fields)
}
