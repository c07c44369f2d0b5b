//! Why a text or one of its games was refused, and why a game can't be written.

use std::fmt;

use super::flaw::{Flaw, NotInPsq, Unit};
use super::text::line_with_cells;
use super::{is_blank, offset_in, take_line};
use crate::board::Mark;
use crate::notation::RecordError;
use crate::rules::scanner::excerpt;
use crate::rules::{Rules, RulesError};

/// Why a text, or one game in it, was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: Cause,
    game: Option<usize>,
    /// Whether the text has no other game, so that the message needs no number for it.
    is_alone: bool,
    line: Option<usize>,
    suggestion: Option<Rules>,
}

/// Why a game can't be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum WriteError {
    #[error("a .psq file can't hold {0}: save the game as SGF")]
    NotInPsq(NotInPsq),
    #[error("the game is over the limit of {} {}, so it could not be read back", Grouped(*.0), .1)]
    Limit(usize, Unit),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("it is over the limit of {} {}", Grouped(*.0), .1)]
    Limit(usize, Unit),
    #[error("{0}, at \"{1}\"")]
    Syntax(Flaw, String),
    #[error("move {0} ({1}): {2}")]
    Move(usize, String, Flaw),
    #[error("move {0} ({1}): it is {2}'s turn")]
    Turn(usize, String, Mark),
    #[error("\"{0}\" doesn't name its game: write the rules before the moves, as in gomoku/h8i9")]
    NoRules(String),
    #[error("the text is empty")]
    Empty,
    #[error("it is not text")]
    Binary,
    #[error("\"{0}\" holds no game: nothing is fetched, so paste the game's moves or its file")]
    Address(String),
    #[error(
        "no game was found in \"{0}\": give moves, a link, SGF, .psq, \
         a PlayOK record or RIF's database"
    )]
    NoGame(String),
    #[error("\"{0}\" has moves among other words: put the moves on a line of their own")]
    AmongWords(String),
}

impl Cause {
    pub(super) fn no_game(mut text: &str) -> Self {
        if let Some(line) = line_with_cells(text) {
            return Self::AmongWords(quote(line));
        }
        match take_line(&mut text) {
            None => Self::Empty,
            Some(line) if line.starts_with("http") => Self::Address(quote(line)),
            Some(line) => Self::NoGame(quote(line)),
        }
    }
}

/// A cause, and its place in the text.
pub(in crate::notation) struct Fault<'a> {
    pub(super) cause: Cause,
    /// A slice of the text that starts at the place.
    pub(super) at: &'a str,
    pub(super) suggestion: Option<Rules>,
}

impl<'a> Fault<'a> {
    pub(in crate::notation) fn new(cause: impl Into<Cause>, at: &'a str) -> Self {
        Self {
            cause: cause.into(),
            at,
            suggestion: None,
        }
    }

    /// A fault that quotes the text at its place.
    pub(in crate::notation) fn syntax(flaw: Flaw, at: &'a str) -> Self {
        Self::new(Cause::Syntax(flaw, quote(at)), at)
    }
}

pub(in crate::notation) fn check_limit<'a>(
    count: usize,
    limit: usize,
    unit: Unit,
    at: &'a str,
) -> Result<(), Fault<'a>> {
    match count > limit {
        true => Err(Fault::new(Cause::Limit(limit, unit), at)),
        false => Ok(()),
    }
}

/// The start of a text's first line, with nothing in it that a terminal would obey.
pub(super) fn quote(text: &str) -> String {
    let line = text.trim_start_matches(is_blank).chars();
    let line = line.take_while(|next| !matches!(next, '\n' | '\r'));
    let shown = line.map(|next| if next.is_control() { ' ' } else { next });
    excerpt(shown.take(32).collect::<String>().trim_end())
}

impl ReadError {
    /// The game's number in the text, from 1. An error about the whole text has none.
    pub fn game(&self) -> Option<usize> {
        self.game
    }

    /// The line at fault, from 1, in a text of more than one line.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Another game that the moves fit, if the text gave no rules for them.
    pub fn suggestion(&self) -> Option<Rules> {
        self.suggestion
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The game's number, if the text has others.
    pub(crate) fn game_among_others(&self) -> Option<usize> {
        self.game.filter(|_| !self.is_alone)
    }

    pub(super) fn of_text(cause: Cause) -> Self {
        Self {
            cause,
            game: None,
            is_alone: true,
            line: None,
            suggestion: None,
        }
    }

    pub(in crate::notation) fn in_text(fault: Fault, text: &str) -> Self {
        Self {
            line: LineCounter::new(text).line_of(fault.at),
            ..Self::of_text(fault.cause)
        }
    }

    pub(super) fn in_game(
        fault: Fault,
        game: usize,
        is_alone: bool,
        lines: &mut LineCounter,
    ) -> Self {
        Self {
            cause: fault.cause,
            game: Some(game),
            is_alone,
            line: lines.line_of(fault.at),
            suggestion: fault.suggestion,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game_among_others(), self.line) {
            (Some(game), Some(line)) => write!(f, "game {game}, line {line}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        self.cause().fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// Finds the lines of places that come in order, in one pass over the text.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    has_lines: Option<bool>,
    counted: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            has_lines: None,
            counted: 0,
            line: 1,
        }
    }

    fn line_of(&mut self, place: &str) -> Option<usize> {
        let (text, bytes) = (self.text, self.text.as_bytes());
        let ends_line = |&at: &usize| match bytes[at] {
            b'\r' => bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        let end = offset_in(text, place).max(self.counted);
        self.line += (self.counted..end).filter(ends_line).count();
        self.counted = end;
        let has_lines = || text.trim_end_matches(is_blank).contains(['\n', '\r']);
        self.has_lines
            .get_or_insert_with(has_lines)
            .then_some(self.line)
    }
}

/// A number with commas between its thousands.
struct Grouped(usize);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => self.0.fmt(f),
            thousands => write!(f, "{},{:03}", Self(thousands), self.0 % 1000),
        }
    }
}
