//! Why a move was not made.

/// Why a move was refused. Where several reasons apply, the first listed here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is another mark's turn.
    #[error("it is another player's turn")]
    NotYourTurn,
    /// The board has no such cell.
    #[error("it is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("it is already taken")]
    Occupied,
    /// The column has no empty cell.
    #[error("the column is full")]
    ColumnFull,
    /// The move would be a [`Foul`](crate::Foul).
    #[error("it is a forbidden point")]
    Forbidden,
    /// The cell is in a [`Region`](crate::Region) that is closed, or that the player was not sent to.
    #[error("it is in a small board that can't be played now")]
    WrongBoard,
    /// The move is a pass, in a game that has none.
    #[error("a player may not pass in this game")]
    NoPassing,
}

impl Refusal {
    /// Its name in JavaScript and in the server's answers.
    #[cfg(any(target_arch = "wasm32", feature = "internals"))]
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::NotYourTurn => "not-your-turn",
            Self::OffBoard => "off-board",
            Self::Occupied => "occupied",
            Self::ColumnFull => "column-full",
            Self::Forbidden => "forbidden",
            Self::WrongBoard => "wrong-board",
            Self::NoPassing => "no-passing",
        }
    }
}
