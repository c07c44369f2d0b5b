//! What an engine can say about a position, and about a move.

use super::value::Value;
use crate::{Cell, Mark};

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The move to play.
    pub best: Cell,
    /// The worth of the position to the player to move.
    pub value: Value,
    /// The expected play, starting with `best`. Before the search ends it may be only that move.
    pub line: Vec<Cell>,
    /// The positions that the search has visited.
    pub nodes: u64,
}

/// What a move makes or stops, in the terms of five in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Shape {
    /// The winning line.
    Five,
    /// A four that can be completed at either end.
    OpenFour,
    /// Two fours.
    DoubleFour,
    /// A four and an open three.
    FourThree,
    /// One stone short of five.
    Four,
    /// Two open threes.
    DoubleThree,
    /// One stone short of an open four.
    OpenThree,
    /// It stops the opponent's four.
    BlockOfFour,
    /// It stops the opponent's open three.
    BlockOfOpenThree,
    /// It stops the opponent from making two fours at once.
    BlockOfDoubleFour,
}

/// Whose lines a cell matters to most, and so what a quiet move there is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// It builds the mover's own lines.
    Build,
    /// It gets in the way of this player's lines.
    Hinder(Mark),
    /// It is in no line that anyone can complete.
    Wait,
}
