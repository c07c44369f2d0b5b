//! Splits a move list into moves and move numbers, and drops the punctuation between them.

use super::error::MoveError;
use super::names::PASS;
use crate::board::Placement;
use crate::rules::scanner::Scanner;

/// One move, or move number, as it was written.
#[derive(Clone, Copy)]
pub(super) enum Written {
    /// A column counted from 0, and perhaps a row counted from 1.
    Letter(usize, Option<usize>),
    /// Under gravity, this may be several columns run together.
    Number(usize),
    Pass,
    /// `2.`, or with an ellipsis `2...`, which stands before a later move of that number.
    MoveNumber {
        number: usize,
        ellipsis: bool,
    },
}

/// A piece of the text, and what it says.
pub(super) struct Token<'a> {
    /// What separates it from the token before.
    pub(super) gap: &'a str,
    pub(super) text: &'a str,
    pub(super) written: Result<Written, MoveError>,
}

pub(super) struct Tokens<'a> {
    scanner: Scanner<'a>,
    placement: Placement,
    follows_token: bool,
    /// The latest move number, or 0 in a list that has shown none.
    numbered: usize,
}

pub(super) fn is_gap(next: char) -> bool {
    matches!(next, ' ' | ',' | ';' | '_')
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, placement: Placement, numbered: usize) -> Self {
        Self {
            scanner: Scanner(text),
            placement,
            follows_token: false,
            numbered,
        }
    }

    /// What has been read since the scanner stood at `start`.
    fn since(&self, start: Scanner<'a>) -> &'a str {
        let length = start.0.len() - self.scanner.0.len();
        start.0.get(..length).unwrap_or_default()
    }

    /// Skips to the next token. A dash separates moves, but one that signs a number is left. So is a
    /// `?` on its own, which may stand for a move that is not known.
    fn skip_gaps(&mut self) {
        let mut is_attached = self.follows_token;
        loop {
            is_attached &= self.scanner.take(is_gap).is_empty();
            let mut ahead = self.scanner;
            let praise = ahead.take(|next| next == '!' || next == '?');
            if praise.is_empty() {
                let Some(mark) = ahead.take_one(|next| next == '-' || next == '.') else {
                    return;
                };
                let before_digit = ahead.0.starts_with(|next: char| next.is_ascii_digit());
                if before_digit && !(is_attached && mark == '-') {
                    return;
                }
            } else if praise == "?" && !is_attached {
                return;
            }
            self.scanner = ahead;
        }
    }

    fn letter(&mut self) -> Option<Written> {
        let letter = self.scanner.take_one(|next| next.is_ascii_lowercase())?;
        if self.placement == Placement::Free {
            // A letter is no move here without its row, so `b 2` can only be `b2`.
            self.scanner.take(|next| next == ' ');
        }
        let col = usize::from(letter as u8 - b'a');
        Some(Written::Letter(col, self.scanner.number()))
    }

    /// Reads what follows a number, which tells a move number from a move.
    fn after_number(&mut self, number: usize) -> Written {
        let is_stop = |next| matches!(next, '.' | ')' | ':' | '…');
        let stops = self.scanner.take(is_stop).len();
        if stops == 0 {
            return Written::Number(number);
        }
        self.scanner.take(is_gap);
        let ellipsis = stops + self.scanner.take(is_stop).len() > 1;
        if self.scanner.is_done() && (self.numbered == 0 || number.wrapping_sub(1) != self.numbered)
        {
            // The full stop ends a sentence.
            return Written::Number(number);
        }
        self.numbered = number;
        Written::MoveNumber { number, ellipsis }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let before = self.scanner;
        self.skip_gaps();
        if self.scanner.is_done() {
            return None;
        }
        let (gap, mut start) = (self.since(before), self.scanner);
        let (text, written) = if let Some(number) = self.scanner.number() {
            let digits = self.since(start);
            (digits, Ok(self.after_number(number)))
        } else if let Some(rest) = self.scanner.0.strip_prefix(PASS)
            && self.placement == Placement::Free
        {
            self.scanner.0 = rest;
            (self.since(start), Ok(Written::Pass))
        } else {
            match self.letter() {
                Some(Written::Letter(_, None)) if self.placement == Placement::Free => {
                    let word = start.take(|next| !is_gap(next));
                    self.scanner = start;
                    let cause = match word.len() {
                        1 => MoveError::NoRow,
                        _ => MoveError::Unreadable,
                    };
                    (word, Err(cause))
                }
                Some(written) => (self.since(start), Ok(written)),
                None => {
                    let word = self.scanner.take(|next| !is_gap(next));
                    (word, Err(MoveError::Unreadable))
                }
            }
        };
        self.follows_token = true;
        Some(Token { gap, text, written })
    }
}
