//! A position to start from, in place of the empty board.

use crate::board::{Board, Cell, Mark};
use crate::rules::Rules;
use crate::winning::WinningStrategy;

/// Pieces on the board before the first move, and the side to move. It is unchecked until
/// [`Game::from_setup`](crate::Game::from_setup) takes it. The default is the empty board.
///
/// A player may have any number of pieces, so the position need not be one that play could reach.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Each piece's cell and mark, in any order.
    pub pieces: Vec<(Cell, Mark)>,
    /// The mark that moves first.
    pub turn: Mark,
}

/// Why a set-up was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum SetupError {
    #[error("{0} is not a player in this game")]
    NotInPlay(Mark),
    #[error("a piece is off the board")]
    OffBoard(Cell),
    #[error("a cell is given twice")]
    Repeated(Cell),
    #[error("a piece has an empty cell under it")]
    Floating(Cell),
    #[error("a piece is part of a line that has already ended the game")]
    GameOver(Cell),
    #[error("the board is full")]
    Full,
}

impl SetupError {
    /// The cell at fault, if there is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::OffBoard(cell)
            | Self::Repeated(cell)
            | Self::Floating(cell)
            | Self::GameOver(cell) => Some(cell),
            Self::NotInPlay(_) | Self::Full => None,
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            pieces: Vec::new(),
            turn: Mark::X,
        }
    }
}

impl Setup {
    /// Checks the set-up and returns its board. `strategy` is told of each piece.
    pub(super) fn build(
        &self,
        rules: &Rules,
        strategy: &mut dyn WinningStrategy,
    ) -> Result<Board, SetupError> {
        let in_play = |mark: Mark| match rules.marks().contains(&mark) {
            true => Ok(mark),
            false => Err(SetupError::NotInPlay(mark)),
        };
        in_play(self.turn)?;
        let mut board = Board::new(rules.grid());
        for &(cell, mark) in &self.pieces {
            if !rules.grid().contains(cell) {
                return Err(SetupError::OffBoard(cell));
            }
            if board.get(cell).is_some() {
                return Err(SetupError::Repeated(cell));
            }
            board.set(cell, Some(in_play(mark)?));
            // The outcome means nothing yet: under `-exact`, a later piece can make a line too long.
            strategy.placed(&board, cell, mark);
        }
        if self.pieces.len() == rules.grid().area() {
            return Err(SetupError::Full);
        }
        for &(cell, mark) in &self.pieces {
            if !rules.placement().supports(&board, cell) {
                return Err(SetupError::Floating(cell));
            }
            // The game is over if any piece would have ended it by being played last.
            board.set(cell, None);
            strategy.removed(&board, cell, mark);
            board.set(cell, Some(mark));
            if strategy.placed(&board, cell, mark).is_some() {
                return Err(SetupError::GameOver(cell));
            }
        }
        Ok(board)
    }
}
