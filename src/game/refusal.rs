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
}
