//! The check of a position that is being set up on the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Malformed, Thrown};
use crate::{Cell, Game, Mark, Rules, Setup, SetupError};

/// The record of a position, or why it has none.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum SetupCheck {
    Playable {
        record: String,
        /// Whether the players have the numbers of pieces that moving in turn gives them.
        #[serde(rename = "isInTurn")]
        is_in_turn: bool,
    },
    Floating {
        cell: Cell,
    },
    GameOver {
        cell: Cell,
    },
    Full,
}

/// `cells` has a mark or `""` for each cell. What a board editor can't make throws.
#[wasm_bindgen(js_name = checkSetup, unchecked_return_type = "SetupCheck")]
pub fn check_setup(rules: &str, cells: Vec<String>, turn: &str) -> Result<JsValue, Thrown> {
    let rules: Rules = rules.parse()?;
    let mark = |letter: &str| {
        rules
            .marks()
            .iter()
            .copied()
            .find(|mark| mark.letter() == letter)
    };
    let pieces = rules.grid().cells().zip(&cells);
    let setup = Setup {
        pieces: pieces
            .filter_map(|(cell, letter)| Some((cell, mark(letter)?)))
            .collect(),
        turn: mark(turn).ok_or(Malformed("the side to move is not in play"))?,
    };
    let check = match Game::from_setup(rules, &setup) {
        Ok(game) => SetupCheck::Playable {
            record: game.record().unwrap_or_default(),
            is_in_turn: is_in_turn(&setup, rules.marks()),
        },
        Err(SetupError::Floating(cell)) => SetupCheck::Floating { cell },
        Err(SetupError::GameOver(cell)) => SetupCheck::GameOver { cell },
        Err(SetupError::Full) => SetupCheck::Full,
        Err(error) => return Err(error.into()),
    };
    Ok(serde_wasm_bindgen::to_value(&check).unwrap_throw())
}

/// Those who come before the side to move have one piece more than the others.
fn is_in_turn(setup: &Setup, marks: &[Mark]) -> bool {
    let count = |mark| setup.pieces.iter().filter(|piece| piece.1 == mark).count();
    let has_moved = |mark: Mark| usize::from(mark.index() < setup.turn.index());
    marks
        .iter()
        .all(|&mark| count(mark) == count(setup.turn) + has_moved(mark))
}
