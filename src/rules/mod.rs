//! Rules that are valid by construction, and their text.

mod refusal;
pub(crate) mod scanner;
mod text;

pub use refusal::Refusal;

use crate::board::{Grid, Mark, Placement};

const MIN_SIDE: usize = 3;
/// Each column has a letter.
const MAX_SIDE: usize = 26;
const MIN_LENGTH: usize = 3;

/// The number on each cell in Fifteen. Its lines are the only triples that add to 15.
pub(crate) const MAGIC_SQUARE: [u8; 9] = [4, 9, 2, 3, 5, 7, 8, 1, 6];

/// What the players are trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The first run of the length, or longer, wins.
    Line,
    /// The first run of exactly the length wins.
    ExactLine,
    /// Runs score until the board is full, and the highest score wins.
    Points,
    /// The first three numbers that add to 15 win.
    Fifteen,
    /// The first run of the length, or longer, loses.
    Misere,
    /// The first run of exactly the length loses.
    ExactMisere,
    /// Five in a row wins. X needs exactly five, and may not make two threes, two fours or more
    /// than five. A player may pass.
    Renju,
    /// Three small boards in a row win, and each move says in which the next is played.
    Ultimate,
}

/// The rules of one game. They come from text, and cannot be built invalid.
///
/// ```
/// let rules: inarow::Rules = "7 × 6 - 4 Gravity".parse()?;
/// assert_eq!(rules.to_string(), "connect-four");
/// # Ok::<(), inarow::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    grid: Grid,
    length: u8,
    placement: Placement,
    goal: Goal,
    players: u8,
}

/// Why rules text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum RulesError {
    #[error("the text is over the limit of 16,384 bytes")]
    TooLong,
    #[error("no rules were given: name a game, such as tic-tac-toe, or a board, such as 5x5-4")]
    Empty,
    #[error(
        "\"{0}\" is not a game: try tic-tac-toe, connect-four, gomoku, renju, ultimate, \
         triple-t, fifteen, or a board such as 5x5-4"
    )]
    UnknownGame(String),
    #[error("the length of a line is missing: write it after the size, as in 5x5-4")]
    NoLength,
    #[error(
        "\"{0}\" is not an option: the options are -gravity, -exact, -points, -misere, -3p and -4p"
    )]
    UnknownOption(String),
    #[error("each side of the board must be from 3 to 26")]
    Side,
    #[error("the length of a line must be from 3 to {longest}, the board's longer side")]
    Length { longest: usize },
    #[error("a game takes one number of players, from 2 to 4")]
    Players,
    #[error("-points does not combine with -exact")]
    ExactPoints,
    #[error("fifteen takes no options")]
    FifteenOptions,
    #[error("-points does not combine with -misere")]
    MiserePoints,
    #[error("-misere is for two players")]
    MiserePlayers,
    #[error("{0} takes no options")]
    NoOptions(Rules),
}

impl Rules {
    /// Three in a row on 3x3.
    pub const TIC_TAC_TOE: Self = Self::preset(3, 3, 3, Placement::Free, Goal::Line);
    /// Four in a row on 7x6, with gravity.
    pub const CONNECT_FOUR: Self = Self::preset(7, 6, 4, Placement::Gravity, Goal::Line);
    /// Five or more in a row on 15x15.
    pub const GOMOKU: Self = Self::preset(15, 15, 5, Placement::Free, Goal::Line);
    /// A point for each three in a row on 6x6.
    pub const TRIPLE_T: Self = Self::preset(6, 6, 3, Placement::Free, Goal::Points);
    /// Three numbers that add to 15.
    pub const FIFTEEN: Self = Self::preset(3, 3, 3, Placement::Free, Goal::Fifteen);
    /// Five in a row on 15x15, with points that are forbidden to the first player.
    pub const RENJU: Self = Self::preset(15, 15, 5, Placement::Free, Goal::Renju);
    /// Ultimate tic-tac-toe: nine small boards, laid out as one 9x9 grid.
    pub const ULTIMATE: Self = Self::preset(9, 9, 3, Placement::Free, Goal::Ultimate);

    const fn preset(cols: u8, rows: u8, length: u8, placement: Placement, goal: Goal) -> Self {
        Self {
            grid: Grid::new(cols, rows),
            length,
            placement,
            goal,
            players: 2,
        }
    }

    /// A two-player line game without gravity.
    pub(crate) fn sized(cols: usize, rows: usize, length: usize) -> Result<Self, RulesError> {
        let sides = MIN_SIDE..=MAX_SIDE;
        if !sides.contains(&cols) || !sides.contains(&rows) {
            return Err(RulesError::Side);
        }
        let longest = cols.max(rows);
        if !(MIN_LENGTH..=longest).contains(&length) {
            return Err(RulesError::Length { longest });
        }
        Ok(Self {
            grid: Grid::new(cols as u8, rows as u8),
            length: length as u8,
            ..Self::TIC_TAC_TOE
        })
    }

    /// The same game, in which only a line of exactly the length wins.
    #[cfg(feature = "records")]
    pub(crate) const fn exact(self) -> Self {
        Self {
            goal: Goal::ExactLine,
            ..self
        }
    }

    /// The shape of the board.
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// How many in a row make a line.
    pub const fn length(&self) -> usize {
        self.length as usize
    }

    /// Where pieces land.
    pub const fn placement(&self) -> Placement {
        self.placement
    }

    /// What wins.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The number of players.
    pub const fn players(&self) -> usize {
        self.players as usize
    }

    /// Whether the player who completes a line loses.
    pub(crate) fn is_misere(&self) -> bool {
        matches!(self.goal, Goal::Misere | Goal::ExactMisere)
    }

    /// Whether this is five in a row for two, with or without `-exact`, or Renju.
    pub(crate) fn is_five_in_a_row(&self) -> bool {
        let is_won_by_a_line = match self.goal {
            Goal::Line | Goal::ExactLine | Goal::Renju => true,
            Goal::Points | Goal::Fifteen | Goal::Misere | Goal::ExactMisere | Goal::Ultimate => {
                false
            }
        };
        is_won_by_a_line && (self.length, self.players, self.placement) == (5, 2, Placement::Free)
    }

    /// The marks in play, in their order.
    pub fn marks(&self) -> &'static [Mark] {
        &Mark::ALL[..self.players()]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TIC_TAC_TOE
    }
}
