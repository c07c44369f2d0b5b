//! Why a record or a written move was refused.

use crate::game::SetupError;
use crate::rules::Refusal;
use crate::rules::RulesError;
use crate::rules::scanner::excerpt;

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The rules were refused, or the text is too long.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A move was refused.
    #[error("move {number} ({text}): {cause}")]
    Move {
        /// The move's place in the list, from 1. For a move number out of order, the number that was due.
        number: usize,
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// A move was refused, in a list that has one number for each round: `1. h8 i9 2. j7`.
    #[error("the {} move of number {number} ({text}): {cause}", ordinal(*place))]
    MoveOfRound {
        /// The list's own move number.
        number: usize,
        /// The move's place after that number, from 1.
        place: usize,
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// A move number has fewer moves than the others.
    #[error("number {number}: a move is missing after {after}")]
    MissingMove {
        /// The list's own move number.
        number: usize,
        /// The move before the gap, as it was written.
        after: String,
    },
    /// A move number has more moves than the others.
    #[error("number {number} ({text}): it has too many moves")]
    ExtraMove {
        /// The list's own move number.
        number: usize,
        /// A move that is one too many, as it was written.
        text: String,
    },
    /// The set-up was read, and is not a position to start from.
    #[error("the set-up{}: {cause}", cell.as_ref().map_or(String::new(), |name| format!(" ({name})")))]
    Setup {
        /// The name of the cell at fault, if there is one.
        cell: Option<String>,
        /// What is wrong with the position.
        cause: SetupError,
    },
    /// The set-up can't be read from this text on.
    #[error("the set-up can't be read at \"{0}\": write it as in x=a1b2,o=c3,turn=o:b1")]
    SetupText(String),
    /// The set-up doesn't give the side to move.
    #[error("the set-up doesn't say who moves first: add turn=x or turn=o")]
    SetupTurn,
}

fn ordinal(place: usize) -> &'static str {
    match place {
        1 => "first",
        2 => "second",
        3 => "third",
        _ => "fourth",
    }
}

/// Why a written move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum MoveError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("it is not a move: write a cell, such as b2, or a number")]
    Unreadable,
    #[error("the row is missing: write a cell such as b2")]
    NoRow,
    #[error("a piece in that column lands on row {lands}")]
    WrongRow { lands: usize },
    #[error(
        "column digits must be all run together or all separated, \
         and columns past 9 are written as letters"
    )]
    MixedDigits,
    #[error("the move numbers must count up from 1")]
    MoveNumber,
    #[error("cell names and numbers are mixed")]
    MixedNames,
    #[error("these look like pairs of coordinates: write a cell such as b2")]
    Coordinates,
}

impl MoveError {
    pub(super) fn at(self, number: usize, text: &str) -> RecordError {
        RecordError::Move {
            number,
            text: excerpt(text),
            cause: self,
        }
    }
}
