//! The causes of bad rules, a bad record and a bad move.

use wasm_bindgen::prelude::*;

use super::{Malformed, ToJs, causes};
use crate::matches::MatchError;
use crate::{MoveError, RecordError, Refusal, RulesError, SetupError};

causes! { Causes for RulesError;
    Self::TooLong => "too-long",
    Self::Empty => "no-rules",
    Self::UnknownGame(word) => "unknown-game"(word: string),
    Self::NoLength => "no-length",
    Self::UnknownOption(word) => "unknown-option"(word: string),
    Self::Side => "side",
    Self::Length { longest } => "length"(longest: number),
    Self::Players => "players",
    Self::ExactPoints => "exact-points",
    Self::FifteenOptions => "fifteen-options",
    Self::MiserePoints => "misere-points",
    Self::MiserePlayers => "misere-players",
    Self::NoOptions(rules) => "no-options"(rules: string),
}

causes! { Causes for RecordError, through Rules;
    Self::Move { number, text, cause } => "move"(number: number, text: string, cause: string),
    Self::MoveOfRound { number, place, text, cause } =>
        "move-of-round"(number: number, place: number, text: string, cause: string),
    Self::MissingMove { number, after } => "missing-move"(number: number, after: string),
    Self::ExtraMove { number, text } => "extra-move"(number: number, text: string),
    Self::Setup { cell: None, cause } => "setup"(cause: string),
    Self::Setup { cell: Some(cell), cause } => "setup-cell"(cell: string, cause: string),
    Self::SetupText(text) => "setup-text"(text: string),
    Self::SetupTurn => "setup-turn",
}

causes! { Causes for MoveError, through Refused;
    Self::Unreadable => "unreadable",
    Self::NoRow => "no-row",
    Self::WrongRow { lands } => "wrong-row"(lands: number),
    Self::MixedDigits => "mixed-digits",
    Self::MoveNumber => "move-number",
    Self::MixedNames => "mixed-names",
    Self::Coordinates => "coordinates",
}

causes! { Causes for Refusal;
    Self::GameOver => "game-over",
    Self::NotYourTurn => "not-your-turn",
    Self::OffBoard => "off-board",
    Self::Occupied => "occupied",
    Self::ColumnFull => "column-full",
    Self::Forbidden => "forbidden",
    Self::WrongBoard => "wrong-board",
    Self::NoPassing => "no-passing",
}

causes! { Causes for SetupError;
    Self::NotInPlay(mark) => "not-in-play"(mark: string),
    Self::OffBoard(_) => "piece-off",
    Self::Repeated(_) => "repeated",
    Self::Floating(_) => "floating",
    Self::GameOver(_) => "ended",
    Self::Full => "full",
}

// A link can hold a bad opening. Only damaged data gives the other errors.
causes! { Causes for MatchError;
    Self::Swap2 => "swap2",
    _ => "bad-match",
}

causes! { Causes for Malformed;
    Self(_) => "malformed",
}
