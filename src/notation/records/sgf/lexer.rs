//! SGF's tokens, and the text in its values.

use crate::notation::records::flaw::Flaw;
use crate::notation::records::{is_blank, offset_in};
use crate::rules::scanner::Scanner;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value, still escaped, and the name of its property.
    Value(&'a str, &'a str),
    /// Text that is not SGF, and what is wrong with it.
    Invalid(Flaw),
}

/// Yields each token with its text. It goes on past an invalid one.
pub(super) struct Lexer<'a> {
    scanner: Scanner<'a>,
    /// The property that a further value would belong to.
    property: &'a str,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            scanner: Scanner(text),
            property: "",
        }
    }

    fn token(&mut self) -> Option<Token<'a>> {
        // The old versions allow digits, and Renju servers write `5A` for the fifth moves on offer.
        let name = self.scanner.take(|next| next.is_ascii_alphanumeric());
        if !name.is_empty() {
            self.property = name;
            self.scanner.take(is_blank);
            if !self.scanner.0.starts_with('[') {
                return Some(Token::Invalid(Flaw::NoValue));
            }
        }
        let token = match self.scanner.take_one(|_| true)? {
            '[' if !self.property.is_empty() => return Some(self.value()),
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            _ => Token::Invalid(Flaw::NotSgf),
        };
        self.property = "";
        Some(token)
    }

    fn value(&mut self) -> Token<'a> {
        let text = self.scanner.0;
        let mut is_escaped = false;
        let end = text.bytes().position(|byte| {
            let is_end = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        self.scanner.0 = &text[end.map_or(text.len(), |end| end + 1)..];
        match end {
            Some(end) => Token::Value(self.property, &text[..end]),
            None => Token::Invalid(Flaw::UnclosedValue),
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token<'a>, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        self.scanner.take(is_blank);
        let start = self.scanner.0;
        let token = self.token()?;
        Some((token, &start[..offset_in(start, self.scanner.0)]))
    }
}

/// The longest name that is looked at. Those of the old versions are no longer.
const LONGEST_NAME: usize = 16;

/// A property's name in FF\[4\]. The old versions add small letters to it, as in `AddBlack`.
pub(super) fn identifier(name: &str) -> String {
    let name = &name[..name.len().min(LONGEST_NAME)];
    match name.contains(|next: char| next.is_ascii_uppercase()) {
        true => name.replace(|next: char| next.is_ascii_lowercase(), ""),
        false => name.to_ascii_uppercase(),
    }
}

/// A value without its escapes and soft line breaks, and with each line end as `\n`.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars().peekable());
    while let Some(first) = chars.next() {
        let is_escaped = first == '\\';
        match if is_escaped {
            chars.next()
        } else {
            Some(first)
        } {
            Some(end @ ('\r' | '\n')) => {
                chars.next_if_eq(&if end == '\r' { '\n' } else { '\r' });
                text.extend((!is_escaped).then_some('\n'));
            }
            next => text.extend(next),
        }
    }
    text
}
