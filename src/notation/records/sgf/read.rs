//! Finds the rules of one SGF game in its root, and reads it under them.

use super::lexer::{Lexer, Token, identifier};
use super::replay::{GO_SIDE, replay};
use crate::notation::records::error::{Fault, check_limit};
use crate::notation::records::flaw::{Flaw, Unit};
use crate::notation::records::variant::{Stated, Variant, size_of};
use crate::notation::records::{MAX_GAME_BYTES, Reading, RulesHint};
use crate::rules::Rules;

pub(super) fn read_game(text: &str, hint: RulesHint) -> Reading<'_> {
    check_limit(text.len(), MAX_GAME_BYTES, Unit::Bytes, text)?;
    let mut stated = Stated {
        size: None,
        variant: Variant::Unstated,
        at: text,
    };
    let (mut is_go, mut ours) = (false, None);
    for (token, span) in Lexer::new(text).skip(1) {
        let (name, value) = match token {
            Token::Value(name, value) => (identifier(name), value.trim()),
            Token::Node => continue,
            _ => break,
        };
        match name.as_str() {
            "GM" => is_go = value == "1",
            "SZ" => {
                let (cols, rows) = value.split_once(':').unwrap_or((value, value));
                let size = cols.trim().parse().ok().zip(rows.trim().parse().ok());
                let size = size.ok_or_else(|| Fault::syntax(Flaw::SizeNotNumber, span))?;
                (stated.size, stated.at) = (Some(size), span);
            }
            "RU" => {
                // To other programs, "Gomoku" is any five in a row, and both it and Renju are on any board.
                ours = value
                    .parse()
                    .ok()
                    .filter(|rules| ![Rules::GOMOKU, Rules::RENJU].contains(rules));
                stated.variant = match value {
                    // The numbers of Gomocup's protocol.
                    "0" => Variant::Freestyle,
                    "1" => Variant::Standard,
                    "4" => Variant::Renju,
                    _ => Variant::named(value),
                };
            }
            "B" | "W" => break,
            _ => {}
        }
    }
    let read = |rules| replay(rules, text);
    match ours {
        Some(rules) if stated.size.is_none_or(|size| size == size_of(rules)) => read(rules),
        Some(_) => Err(Fault::syntax(Flaw::RulesForOtherSize, stated.at)),
        None => {
            stated.size = stated.size.or(is_go.then_some((GO_SIDE, GO_SIDE)));
            stated.read(hint, &read)
        }
    }
}
