//! The parts that the messages of the readers and the writers are made from.

/// What is wrong at one place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the size is not a number")]
    SizeNotNumber,
    #[error("the rules in RU are for another size of board")]
    RulesForOtherSize,
    #[error("a ) has closed the game before its end")]
    ClosedEarly,
    #[error("a ( is not closed in the game")]
    UnclosedBracket,
    #[error("a property has no value")]
    NoValue,
    #[error("this is not SGF")]
    NotSgf,
    #[error("a value is not closed")]
    UnclosedValue,
    #[error("this is not a player")]
    NotPlayer,
    #[error("a set-up comes after the first move")]
    LateSetup,
    #[error("a piece is not on a point of the board")]
    PieceOffPoints,
    #[error("it follows a pass, which this game doesn't have")]
    AfterPass,
    #[error("it is not a point, such as hh")]
    NotPoint,
    #[error("the header gives no board, such as 20x20")]
    NoBoard,
    #[error("it is not a move: write a column, a row and a time, as in 8,8,0")]
    NotPsqMove,
    #[error("the board is too small for five in a row, and no other rules are given")]
    SmallBoard,
    #[error("the GameType is not five in a row")]
    OtherGameType,
    #[error("a tag is not closed")]
    UnclosedTag,
    #[error("the moves end with another result than the tag's")]
    OtherResult,
    #[error("the game's tag is not valid XML")]
    BadGameTag,
    #[error("the game is not closed")]
    UnclosedGame,
    #[error("the XML is not valid")]
    BadXml,
    #[error("the game has no <move>")]
    NoMoveTag,
    #[error("a comment is not closed")]
    UnclosedComment,
    #[error("a variation is not closed")]
    UnclosedVariation,
    #[error("a variation replaces no move")]
    StrayVariation,
    #[error("moves follow the result")]
    MovesAfterResult,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unit {
    #[error("bytes")]
    Bytes,
    #[error("moves")]
    Moves,
    #[error("nested variations")]
    Nesting,
}

/// What a `.psq` file can't hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotInPsq {
    #[error("any game but five in a row for two players")]
    OtherGames,
    #[error("a pass")]
    Pass,
    #[error("a set-up")]
    Setup,
    #[error("variations")]
    Variations,
    #[error("comments")]
    Comments,
    #[error(
        "a name that looks like a move or a number, or has a line end in it or spaces round it"
    )]
    Name,
}
