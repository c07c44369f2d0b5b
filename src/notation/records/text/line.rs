//! Tells the lines of a text apart: records, moves, titles and other words.

use super::title::names_game;
use crate::notation::names::PASS;
use crate::notation::records::{is_blank, offset_in};
use crate::notation::tree::split_record;
use crate::rules::scanner::normalize_char;
use crate::rules::{Rules, RulesError};

/// What a word could be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    /// It has a letter and a row: `h8`, `1.h8i9!`.
    Cell,
    /// It has digits and no letters: `4453`, `2.`, `1-0`.
    Number,
    /// Punctuation, a single letter, or a pass.
    Other,
    Prose,
}

impl Word {
    pub(super) fn of(word: &str) -> Self {
        let (mut kind, mut last) = (Self::Other, ' ');
        let without_passes = word.split(PASS).flat_map(|part| part.chars().chain([' ']));
        for next in without_passes.filter_map(normalize_char) {
            let follows_letter = last.is_ascii_lowercase();
            match next {
                'a'..='z' if follows_letter => return Self::Prose,
                // The size of a board.
                'x' if kind == Self::Number && last.is_ascii_digit() => return Self::Prose,
                '0'..='9' if follows_letter => kind = Self::Cell,
                '0'..='9' | '½' if kind == Self::Other => kind = Self::Number,
                '\u{80}'.. if !matches!(next, '…' | '½') => return Self::Prose,
                _ => {}
            }
            last = next;
        }
        kind
    }
}

pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

fn has(text: &str, kind: Word) -> bool {
    words(text).any(|word| Word::of(word) == kind)
}

/// Whether a word starts with the move number `1.`.
pub(super) fn is_first_number(word: &str) -> bool {
    let mut chars = word.chars().filter_map(normalize_char);
    let start = [chars.next(), chars.next(), chars.next()];
    matches!(start, [Some('1'), Some('.' | ')'), third] if !matches!(third, Some('.' | '0'..='9')))
}

/// What a line is. Each slice runs to the end of the line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line<'a> {
    /// Nothing that anyone would miss, such as a rule of dashes.
    Blank,
    Prose,
    /// Rules with no moves after them.
    Heading,
    /// A record, after any words.
    Record(&'a str),
    /// Moves, after any title.
    Moves(&'a str),
}

impl<'a> Line<'a> {
    /// `gravity` is the number of columns that letters alone can name, which is 0 without gravity.
    pub(super) fn of(line: &'a str, gravity: usize) -> Self {
        let head = line.split('{').next().unwrap_or(line);
        if let Some(start) = record_start(head) {
            return Self::Record(&line[start..]);
        } else if head
            .trim_matches(|next| is_blank(next) || "#*:：.".contains(next))
            .parse::<Rules>()
            .is_ok()
        {
            return Self::Heading;
        } else if line.starts_with('#') {
            return Self::Prose;
        }
        let is_column =
            |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a')) < gravity;
        if head.bytes().all(is_column) {
            return Self::Moves(line);
        } else if !has(head, Word::Prose) {
            let has_content =
                line.contains(|next: char| next.is_ascii_alphanumeric() || "(){".contains(next));
            let has_content = has_content || has(head, Word::Number) || has(head, Word::Cell);
            return if has_content {
                Self::Moves(line)
            } else {
                Self::Blank
            };
        }
        match moves_start(head, gravity) {
            Some(start) => Self::Moves(line[start..].trim_start_matches(is_blank)),
            None => Self::Prose,
        }
    }
}

/// Whether a text is meant as a record, even if its rules are wrong.
pub(super) fn is_record(text: &str) -> bool {
    record_start(text.split('{').next().unwrap_or(text)) == Some(0)
}

fn record_start(head: &str) -> Option<usize> {
    let (rules, moves) = split_record(head);
    let last = words(rules)
        .next_back()
        .filter(|_| rules.len() < head.len())?;
    let list = moves.split('/').next().unwrap_or(moves);
    let has_moves = || list.contains('=') || !has(list, Word::Prose);
    let is_record = match rules.parse::<Rules>() {
        Ok(_) => true,
        // A date or a score.
        Err(_) if Word::of(last) != Word::Prose => false,
        // An unknown word is taken for a game's name only if it stands alone.
        Err(RulesError::UnknownGame(_)) => {
            last.len() == rules.trim_end().len() && !last.ends_with(':') && has_moves()
        }
        Err(_) => has_moves(),
    };
    if is_record {
        Some(0)
    } else {
        let last = last.trim_start_matches(['#', '`', '"', '\'', '“']);
        last.parse::<Rules>().is_ok().then(|| offset_in(head, last))
    }
}

/// Where the moves start in a line that has other words too.
fn moves_start(head: &str, gravity: usize) -> Option<usize> {
    let colons = [':', '：'];
    if head.contains("turn") && head.contains('=') {
        let title = head.split('=').next()?.rsplit_once(colons);
        return Some(title.map_or(0, |(_, key)| offset_in(head, key)));
    }
    // The words after the last one of the title.
    let last = words(head).rfind(|word| Word::of(word) == Word::Prose)?;
    let mut rest = &head[offset_in(head, last) + last.len()..];
    // A sentence may start with a word of one letter, such as "I".
    let first = words(head).map(Word::of).find(|&kind| kind != Word::Other);
    if let Some((_, moves)) = last
        .split_once(colons)
        .filter(|(_, moves)| Word::of(moves) != Word::Prose)
    {
        rest = &head[offset_in(head, moves)..];
    } else if let Some(end) = words(rest).next().filter(|word| word.ends_with(colons)) {
        rest = &head[offset_in(head, end) + end.len()..];
    } else if let Some(number) = words(rest).find(|word| is_first_number(word)) {
        rest = &head[offset_in(head, number)..];
    }
    let title = head[..offset_in(head, rest)].trim_end_matches(is_blank);
    let is_numbered = words(rest).next().is_some_and(is_first_number) && has_more(rest);
    let has_cells = has(rest, Word::Cell);
    let has_columns =
        has(rest, Word::Number) && (names_game(title) || gravity > 0 && is_columns(rest));
    let is_rules = || title.parse::<Rules>().is_ok() && (has_cells || has_columns);
    if has(title, Word::Cell) && first != Some(Word::Prose) {
        // Moves with a stray word among them, which the reader of moves will name.
        Some(0)
    } else if is_numbered || (title.ends_with(colons) && (has_cells || has_columns)) || is_rules() {
        Some(offset_in(head, rest))
    } else {
        None
    }
}

fn has_more(text: &str) -> bool {
    text.trim_matches(is_blank).len() > "1.".len()
}

/// Whether a text is only column digits, as a date or a score is not.
fn is_columns(text: &str) -> bool {
    text.chars()
        .all(|next| matches!(next, '1'..='9' | ',') || is_blank(next))
}
