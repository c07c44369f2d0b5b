//! Splits a collection into games, even where a bracket is missing from one.

use std::iter;

use super::lexer::{Lexer, Token};
use super::starts_game;
use crate::notation::records::error::Fault;
use crate::notation::records::flaw::Flaw;
use crate::notation::records::{is_blank, offset_in};

/// Each game's text, and the text between it and the next. `rest` starts with a game.
pub(super) fn games(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    iter::from_fn(move || {
        let (game, after) = rest.split_at(game_length(rest));
        let gap;
        (gap, rest) = after.split_at(starts(after).next().unwrap_or(after.len()));
        (!game.is_empty()).then_some((game, gap))
    })
}

fn starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let brackets = text.match_indices('(').map(|(at, _)| at);
    brackets.filter(|&at| starts_game(&text.as_bytes()[at..]))
}

fn game_length(text: &str) -> usize {
    // The next game can start no earlier than `searched`.
    let (mut depth, mut searched, mut previous) = (0_usize, 1, 0);
    for (token, span) in Lexer::new(text) {
        let at = offset_in(text, span);
        match token {
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => return at + 1,
            Token::Close => depth -= 1,
            Token::Node => searched = searched.max(previous),
            // Only a root has these, so a game that starts in this node has cut this one short.
            Token::Value("FF" | "GM" | "SZ", _) => {
                let end = at + span.len();
                if let Some(start) = starts(&text[searched..end]).next_back() {
                    return searched + start;
                }
                searched = end;
            }
            _ => {}
        }
        previous = at;
    }
    text.len()
}

/// Nodes after the end of a game mean that it was closed too soon.
pub(super) fn check_gap(gap: &str) -> Result<(), Fault<'_>> {
    let gap = gap.trim_start_matches(|next| is_blank(next) || next == ')');
    match gap.starts_with(';') && gap.contains('[') {
        true => Err(Fault::syntax(Flaw::ClosedEarly, gap)),
        false => Ok(()),
    }
}
