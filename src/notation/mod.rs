//! Moves and records as text. A record is always replayed through the rules.

mod names;
mod read;
mod tokens;

#[cfg(all(target_arch = "wasm32", not(feature = "worker")))]
pub(crate) use names::cell_name;
pub(crate) use names::{move_label, move_name};

use crate::board::Cell;
use crate::game::{Game, Refusal};
use crate::rules::typed::{MAX_BYTES, Scanner, excerpt, plain};
use crate::rules::{Rules, RulesError};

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

impl Game {
    /// Replays a record, `<rules>/<moves>`, written as people type or paste it.
    ///
    /// ```
    /// let game = inarow::Game::from_record("Gomoku / 1. H8 I9 2. J7")?;
    /// assert_eq!(game.record().unwrap(), "gomoku/h8i9j7");
    /// # Ok::<(), inarow::RecordError>(())
    /// ```
    pub fn from_record(record: &str) -> Result<Self, RecordError> {
        let record = readable(record)?;
        let mut scanner = Scanner(&record);
        let rules = scanner.take(|next| next != '/').parse()?;
        scanner.take_one(|next| next == '/');
        Self::from_moves(rules, scanner.0)
    }

    /// Replays the moves of a record under the given rules.
    pub fn from_moves(rules: Rules, moves: &str) -> Result<Self, RecordError> {
        let mut game = Self::new(rules);
        read::replay(&mut game, &readable(moves)?)?;
        Ok(game)
    }

    /// The record in standard form. A game with a strategy of your own has none.
    pub fn record(&self) -> Option<String> {
        self.is_standard()
            .then(|| format!("{}/{}", self.rules(), self.move_list()))
    }

    /// The moves in standard form, run together.
    pub fn move_list(&self) -> String {
        let names = self.moves().iter().map(|&cell| self.move_name(cell));
        names.collect()
    }

    /// How a record writes a move to this cell: `b2`, or under gravity its column.
    pub fn move_name(&self, cell: Cell) -> String {
        move_name(self.rules(), cell)
    }

    /// Reads one typed move, and returns the cell where it would land. Nothing is played.
    pub fn read_move(&self, text: &str) -> Result<Cell, MoveError> {
        read::single(self, &readable(text).map_err(|_| MoveError::Unreadable)?)
    }
}

fn readable(text: &str) -> Result<String, RulesError> {
    if text.len() > MAX_BYTES {
        return Err(RulesError::TooLong);
    }
    Ok(plain(text))
}

impl MoveError {
    fn at(self, number: usize, text: &str) -> RecordError {
        RecordError::Move {
            number,
            text: excerpt(text),
            cause: self,
        }
    }
}
