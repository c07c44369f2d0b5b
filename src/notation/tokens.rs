//! Splits a move list into moves, and drops the punctuation and move numbers between them.

use super::error::MoveError;
use crate::board::Placement;
use crate::rules::scanner::Scanner;

/// One move as it was written. Under gravity, a number may be several columns run together.
#[derive(Clone, Copy)]
pub(super) enum Written {
    /// A column counted from 0, and perhaps a row counted from 1.
    Letter(usize, Option<usize>),
    Number(usize),
}

/// A piece of the text, and what it says.
pub(super) type Token<'a> = (&'a str, Result<Written, MoveError>);

pub(super) struct Tokens<'a> {
    scanner: Scanner<'a>,
    placement: Placement,
    has_moves: bool,
    /// The latest move number, or 0 in a list that has shown none.
    numbered: usize,
}

pub(super) fn is_gap(next: char) -> bool {
    matches!(next, ' ' | ',' | ';')
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, placement: Placement) -> Self {
        Self {
            scanner: Scanner(text),
            placement,
            has_moves: false,
            numbered: 0,
        }
    }

    /// Skips to the next move. A dash separates moves, but one that signs a number is left.
    fn skip_gaps(&mut self) {
        let mut joins_moves = self.has_moves;
        loop {
            joins_moves &= self.scanner.take(is_gap).is_empty();
            let mut ahead = self.scanner;
            let Some(mark) = ahead.take_one(|next| next == '-' || next == '.') else {
                return;
            };
            let before_digit = ahead.0.starts_with(|next: char| next.is_ascii_digit());
            if before_digit && !(joins_moves && mark == '-') {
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

    /// Reads what follows a number, and returns `None` if it was a move number.
    fn after_number(&mut self, number: usize) -> Option<Result<Written, MoveError>> {
        if self
            .scanner
            .take(|next| next == '.' || next == ')')
            .is_empty()
        {
            return Some(Ok(Written::Number(number)));
        }
        self.scanner.take(is_gap);
        let is_last = self.scanner.is_done();
        let counts_on = match self.numbered {
            0 => number == 1 && !self.has_moves && !is_last,
            latest => number == latest + 1 || (number == latest && !is_last),
        };
        if counts_on {
            self.numbered = number;
            None
        } else if is_last {
            // The full stop ends a sentence.
            Some(Ok(Written::Number(number)))
        } else {
            Some(Err(MoveError::MoveNumber))
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.skip_gaps();
            if self.scanner.is_done() {
                return None;
            }
            let mut start = self.scanner;
            let (text, written) = if let Some(number) = self.scanner.number() {
                let Some(written) = self.after_number(number) else {
                    continue;
                };
                (start.take(|next| next.is_ascii_digit()), written)
            } else {
                match self.letter() {
                    Some(Written::Letter(_, None)) if self.placement == Placement::Free => {
                        let word = start.take(|next| !is_gap(next));
                        let cause = match word.len() {
                            1 => MoveError::NoRow,
                            _ => MoveError::Unreadable,
                        };
                        (word, Err(cause))
                    }
                    Some(written) => {
                        let length = start.0.len() - self.scanner.0.len();
                        (start.0.get(..length)?, Ok(written))
                    }
                    None => {
                        let word = self.scanner.take(|next| !is_gap(next));
                        (word, Err(MoveError::Unreadable))
                    }
                }
            };
            self.has_moves = true;
            return Some((text, written));
        }
    }
}
