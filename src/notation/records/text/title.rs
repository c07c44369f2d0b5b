//! The game that a title names: `Gomoku, round 2`.

use super::line::words;
use crate::notation::records::variant::Variant;
use crate::rules::Rules;
use crate::rules::scanner::normalize;

/// Only the start of a title is searched.
const SEARCHED_CHARS: usize = 200;
/// `tic tac toe misere` is as long as rules in a title get.
const MOST_WORDS: usize = 4;

/// A game that a text names.
#[derive(Clone, Copy)]
pub(super) enum Named {
    Rules(Rules),
    /// Five in a row, perhaps on a board of a given size.
    Variant(Variant, Option<(usize, usize)>),
}

pub(super) fn names_game(title: &str) -> bool {
    named_game(title).is_some()
}

pub(super) fn named_game(title: &str) -> Option<Named> {
    let title = normalize(&title.chars().take(SEARCHED_CHARS).collect::<String>());
    let words =
        words(&title).map(|word| word.trim_matches(|next: char| next.is_ascii_punctuation()));
    let words: Vec<_> = words.collect();
    let size = words.iter().find_map(|word| {
        let (cols, rows) = word.split_once('x')?;
        cols.parse().ok().zip(rows.parse().ok())
    });
    let mut phrases = (1..=MOST_WORDS)
        .rev()
        .flat_map(|count| words.windows(count));
    // "Ultimate" is an ordinary word too, so on its own it gives way to any other game.
    let rules = phrases
        .find_map(|phrase| (phrase != ["ultimate"]).then(|| phrase.join(" ").parse().ok())?);
    let rules = rules.or(words.contains(&"ultimate").then_some(Rules::ULTIMATE));
    let variant = words
        .iter()
        .map(|word| Variant::named(word))
        .find(|&variant| variant != Variant::Unstated);
    match (rules, variant) {
        (Some(Rules::GOMOKU), None) if size.is_some() => {
            Some(Named::Variant(Variant::Freestyle, size))
        }
        (Some(Rules::GOMOKU), Some(variant)) => Some(Named::Variant(variant, size)),
        (Some(Rules::RENJU), _) => Some(Named::Variant(Variant::Renju, size)),
        _ => rules.map(Named::Rules),
    }
}
