//! What an engine can say about a position, and about a move.

use super::value::Value;
use crate::{Cell, Mark};

/// On a board with no more moves than this, every move is given a value.
pub const FEW_MOVES: usize = 36;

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

/// The best lines of a position, as far as a search has got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Lines {
    /// The best first. Where the moves are few, all the others follow those that were asked for.
    pub lines: Vec<Line>,
    /// The worth of the position. A proved draw or margin of one move is no proof of it while
    /// another move may yet do better, so until then it is an estimate, or there is none.
    #[cfg_attr(all(target_arch = "wasm32", feature = "worker"), tsify(optional))]
    pub value: Option<Value>,
    /// The depth of the search that gave the estimates. A game that is played perfectly has none.
    #[cfg_attr(all(target_arch = "wasm32", feature = "worker"), tsify(optional))]
    pub depth: Option<u32>,
    /// The positions visited for these lines.
    pub nodes: u64,
    /// Whether more time can change nothing.
    pub is_settled: bool,
}

/// A move, and the play that is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Line {
    /// The move.
    pub cell: Cell,
    /// Its worth to the player to move, with plies counted from before it. There is none until the
    /// search has reached the move, or with three or four players.
    #[cfg_attr(all(target_arch = "wasm32", feature = "worker"), tsify(optional))]
    pub value: Option<Value>,
    /// Whether the value is a proof with its exact distance or margin. If not, a win or a loss may
    /// come sooner than its plies say.
    pub is_exact: bool,
    /// The expected play, starting with `cell`.
    pub moves: Vec<Cell>,
}

impl Line {
    /// The line of these moves, with a value that is not known to be exact.
    pub(super) fn new(moves: Vec<Cell>, value: Option<Value>) -> Self {
        Self {
            cell: moves[0],
            value,
            is_exact: false,
            moves,
        }
    }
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
    /// In Renju, a four that Black could block only on a forbidden point.
    UnblockableFour,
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
