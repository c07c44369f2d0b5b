//! Why a record or a written move was refused.

use crate::game::{Refusal, SetupError};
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
        /// The move's place in the list, from 1.
        number: usize,
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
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
