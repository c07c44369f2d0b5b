//! The reader and the writers of records, for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::causes::ToJs;
use crate::notation::records::{self, Document, GameResult, ReadError, RulesHint};
use crate::tree::Tree;

/// One game of a text, or why it was refused.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Reading {
    Game {
        /// The record of the whole tree.
        tree: String,
        /// The record of its main line.
        record: String,
        names: Vec<String>,
        #[tsify(type = "Mark | \"draw\" | undefined")]
        result: Option<&'static str>,
        #[tsify(type = "Cause[]")]
        notices: Vec<Cause>,
    },
    Fault {
        #[tsify(type = "Cause")]
        cause: Cause,
        /// The text of other rules that the moves fit.
        suggestion: Option<String>,
    },
}

#[derive(Serialize)]
struct Cause(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Cause {
    fn of(error: &impl ToJs) -> Self {
        Self(error.to_js())
    }
}

impl From<Result<Document, ReadError>> for Reading {
    fn from(reading: Result<Document, ReadError>) -> Self {
        match reading {
            Ok(document) => Self::Game {
                tree: document.tree.record(),
                record: document.tree.main_line().record().unwrap_or_default(),
                names: document.names,
                result: document.result.map(result_name),
                notices: document.notices.iter().map(Cause::of).collect(),
            },
            Err(error) => Self::Fault {
                cause: Cause::of(&error),
                suggestion: error.suggestion().map(|rules| rules.to_string()),
            },
        }
    }
}

fn result_name(result: GameResult) -> &'static str {
    match result {
        GameResult::Win(mark) => mark.letter(),
        GameResult::Draw => "draw",
    }
}

/// Reads each game of a text in any format. `rules` are those of the game on show, for bare moves.
#[wasm_bindgen(js_name = readRecords, unchecked_return_type = "Reading[]")]
pub fn read_records(text: &str, rules: Option<String>) -> Result<JsValue, Thrown> {
    let rules = rules.map(|rules| rules.parse()).transpose()?;
    let hint = rules.map_or(RulesHint::None, RulesHint::InUse);
    let readings: Vec<_> = records::read(text, hint).map(Reading::from).collect();
    Ok(serde_wasm_bindgen::to_value(&readings).unwrap_throw())
}

/// Whether a text that starts like this is in another program's format.
#[wasm_bindgen(js_name = isForeign)]
pub fn is_foreign(start: &str) -> bool {
    records::is_foreign(start)
}

/// The label of the encoding of a file that starts with these bytes, for `TextDecoder`.
#[wasm_bindgen(js_name = encodingLabel)]
pub fn encoding_label(start: &[u8]) -> String {
    records::encoding_label(start).to_owned()
}

/// Writes a tree as another program's file. What the format can't hold throws.
#[wasm_bindgen(js_name = writeRecord)]
pub fn write_record(
    #[wasm_bindgen(unchecked_param_type = "\"sgf\" | \"psq\"")] format: &str,
    tree: &str,
    names: Vec<String>,
    result: Option<String>,
) -> Result<String, Thrown> {
    let mut document = Document::new(Tree::from_record(tree)?);
    for (slot, name) in document.names.iter_mut().zip(names) {
        *slot = name;
    }
    let wins = document
        .tree
        .game()
        .rules()
        .marks()
        .iter()
        .copied()
        .map(GameResult::Win);
    let mut results = wins.chain([GameResult::Draw]);
    document.result = results.find(|&known| result.as_deref() == Some(result_name(known)));
    Ok(match format {
        "psq" => records::write_psq(&document)?,
        _ => records::write_sgf(&document)?,
    })
}
