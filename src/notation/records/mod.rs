//! The one reader of pasted text and files, and the writers of other programs' formats.

pub(super) mod document;
pub(crate) mod error;
pub(crate) mod flaw;
mod format;
mod limits;
mod playok;
mod psq;
mod renju;
mod rif;
mod sgf;
mod text;
mod variant;

pub use document::{Document, GameResult, Notice};
pub use error::{ReadError, WriteError};
pub use format::{encoding_label, is_foreign};
pub use limits::*;
pub use psq::write_psq;
pub use sgf::write_sgf;

use std::iter;

use crate::rules::Rules;
use error::{Cause, Fault, LineCounter, check_limit};
use flaw::Unit;
use format::Format;

/// Rules from outside the text. They give only what the text doesn't say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RulesHint {
    /// There are none, so bare moves are refused.
    #[default]
    None,
    /// The rules of the game on show. They serve bare moves, and a record on the same board.
    InUse(Rules),
    /// Rules that were given for this text. They also give the board, where a record doesn't.
    Given(Rules),
}

impl RulesHint {
    fn rules(self) -> Option<Rules> {
        match self {
            Self::None => None,
            Self::InUse(rules) | Self::Given(rules) => Some(rules),
        }
    }
}

/// One game, or why it was refused.
type Reading<'a> = Result<Document, Fault<'a>>;

/// Reads each game in a text, whose format it finds. A bad game doesn't stop the others, and a text
/// with no game gives one error, so there is always at least one item.
///
/// ```
/// use inarow::internals::records::{RulesHint, read};
///
/// let mut games = read("(;FF[4]GM[4]SZ[15];B[hh];W[ig])", RulesHint::None);
/// assert_eq!(games.next().unwrap()?.tree.record(), "gomoku/h8i9");
/// # Ok::<(), inarow::internals::records::ReadError>(())
/// ```
pub fn read(text: &str, hint: RulesHint) -> impl Iterator<Item = Result<Document, ReadError>> {
    let whole = check_limit(text.len(), MAX_FILE_BYTES, Unit::Bytes, text);
    let whole = whole.and_then(|()| check_is_text(text));
    let mut games = games(if whole.is_ok() { text } else { "" }, hint).peekable();
    let refusal = match whole {
        Ok(()) if games.peek().is_some() => None,
        Ok(()) => Some(Cause::no_game(text)),
        Err(fault) => Some(fault.cause),
    };
    let (mut lines, mut number) = (LineCounter::new(text), 0);
    let games = iter::from_fn(move || {
        number += 1;
        Some(match games.next()? {
            Ok(document) => Ok(document.finished()),
            Err(fault) => {
                let is_alone = number == 1 && games.peek().is_none();
                Err(ReadError::in_game(fault, number, is_alone, &mut lines))
            }
        })
    });
    let refusal = refusal.map(|cause| Err(ReadError::of_text(cause)));
    refusal.into_iter().chain(games)
}

/// A picture or a program starts with both zero bytes and bytes that can't be decoded.
fn check_is_text(text: &str) -> Result<(), Fault<'_>> {
    let has = |wanted| text.chars().take(256).any(|next| next == wanted);
    match has('\0') && has(char::REPLACEMENT_CHARACTER) && !is_foreign(text) {
        true => Err(Fault::new(Cause::Binary, text)),
        false => Ok(()),
    }
}

fn games<'a>(text: &'a str, hint: RulesHint) -> Box<dyn Iterator<Item = Reading<'a>> + 'a> {
    let Some((format, start)) = Format::find(text.as_bytes()) else {
        return Box::new(text::games(text, hint));
    };
    let (before, text) = text.split_at(start);
    let mut games: Box<dyn Iterator<Item = Reading>> = match format {
        Format::Sgf => Box::new(sgf::games(text, hint)),
        Format::Psq => Box::new(psq::games(text, hint)),
        Format::PlayOk => Box::new(playok::games(text, hint)),
        Format::Rif => Box::new(rif::games(text, hint)),
    };
    let mut first = games.next();
    if let Some(Ok(document)) = &mut first {
        document.notices.extend(Notice::skipped(before));
    }
    Box::new(first.into_iter().chain(games))
}

/// Whether a character is white space, or can't be seen at all.
fn is_blank(next: char) -> bool {
    // DOS ends a text file with the last of these.
    next.is_whitespace() || matches!(next, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}')
}

/// Takes the next line, without its end or the blanks round it.
fn take_line<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let text = rest.trim_start_matches(is_blank);
    let line;
    (line, *rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    (!line.is_empty()).then(|| line.trim_end_matches(is_blank))
}

/// Where `part`, which is a slice of `text`, starts in it.
fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
