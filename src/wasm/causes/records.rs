//! The causes and the notices of the readers and the writers of records.

use wasm_bindgen::prelude::*;

use super::{ToJs, causes};
use crate::FoulKind;
use crate::notation::records::error::Cause;
use crate::notation::records::flaw::{Flaw, NotInPsq, Unit};
use crate::notation::records::{Notice, ReadError, WriteError};

/// A cause, and as much of its place as a message gives.
enum Placed<'a> {
    Anywhere(&'a Cause),
    Game(usize, &'a Cause),
    Line(usize, &'a Cause),
    GameAndLine(usize, usize, &'a Cause),
}

impl ToJs for ReadError {
    fn to_js(&self) -> JsValue {
        let placed = match (self.game_among_others(), self.line()) {
            (Some(game), Some(line)) => Placed::GameAndLine(game, line, self.cause()),
            (Some(game), None) => Placed::Game(game, self.cause()),
            (None, Some(line)) => Placed::Line(line, self.cause()),
            (None, None) => Placed::Anywhere(self.cause()),
        };
        placed.to_js()
    }
}

causes! { RecordCauses for Placed<'_>, through Anywhere;
    Self::Game(game, cause) => "in-game"(game: number, cause: string),
    Self::Line(line, cause) => "on-line"(line: number, cause: string),
    Self::GameAndLine(game, line, cause) => "in-game-on-line"(game: number, line: number, cause: string),
}

causes! { RecordCauses for Cause, through Record, Rules;
    Self::Limit(limit, unit) => "over-limit"(limit: number, unit: string),
    Self::Syntax(flaw, text) => "flaw-at"(flaw: string, text: string),
    Self::Move(number, text, flaw) => "flawed-move"(number: number, text: string, flaw: string),
    Self::Turn(number, text, mark) => "out-of-turn"(number: number, text: string, mark: string),
    Self::NoRules(text) => "game-not-named"(text: string),
    Self::Empty => "empty-text",
    Self::Binary => "not-text",
    Self::Address(text) => "only-an-address"(text: string),
    Self::NoGame(text) => "no-game-found"(text: string),
    Self::AmongWords(text) => "among-words"(text: string),
}

causes! { RecordCauses for Flaw;
    Self::SizeNotNumber => "size-not-number",
    Self::RulesForOtherSize => "rules-for-other-size",
    Self::ClosedEarly => "closed-early",
    Self::UnclosedBracket => "unclosed-bracket",
    Self::NoValue => "no-value",
    Self::NotSgf => "not-sgf",
    Self::UnclosedValue => "unclosed-value",
    Self::NotPlayer => "not-player",
    Self::LateSetup => "late-setup",
    Self::PieceOffPoints => "piece-off-points",
    Self::AfterPass => "after-pass",
    Self::NotPoint => "not-point",
    Self::NoBoard => "no-board",
    Self::NotPsqMove => "not-psq-move",
    Self::SmallBoard => "small-board",
    Self::OtherGameType => "other-game-type",
    Self::UnclosedTag => "unclosed-tag",
    Self::OtherResult => "other-result",
    Self::BadGameTag => "bad-game-tag",
    Self::UnclosedGame => "unclosed-game",
    Self::BadXml => "bad-xml",
    Self::NoMoveTag => "no-move-tag",
    Self::UnclosedComment => "unclosed-comment",
    Self::UnclosedVariation => "unclosed-variation",
    Self::StrayVariation => "stray-variation",
    Self::MovesAfterResult => "moves-after-result",
}

causes! { RecordCauses for Unit;
    Self::Bytes => "unit-bytes",
    Self::Moves => "unit-moves",
    Self::Nesting => "unit-nesting",
}

causes! { RecordCauses for WriteError;
    Self::NotInPsq(what) => "not-in-psq"(what: string),
    Self::Limit(limit, unit) => "too-large-to-write"(limit: number, unit: string),
}

causes! { RecordCauses for NotInPsq;
    Self::OtherGames => "psq-other-games",
    Self::Pass => "psq-pass",
    Self::Setup => "psq-setup",
    Self::Variations => "psq-variations",
    Self::Comments => "psq-comments",
    Self::Name => "psq-name",
}

causes! { RecordCauses for Notice;
    Self::AssumedRules(rules) => "assumed-rules"(rules: string),
    Self::CaroAsNearest(rules) => "caro-as-nearest"(rules: string),
    Self::RenjuAsNearest(rules) => "renju-as-nearest"(rules: string),
    Self::Foul(cell, foul) => "lost-by-foul"(cell: string, foul: string),
    Self::BrokenRenju(rules) => "broken-renju"(rules: string),
    Self::AssumedTurn(mark) => "assumed-turn"(mark: string),
    Self::GamePerLine => "game-per-line",
    Self::SkippedText(text) => "skipped-text"(text: string),
    Self::SkippedProperties(names) => "skipped-properties"(names: string),
    Self::CutVariations { count, first } => "cut-variations"(count: number, first: string),
    Self::SkippedPass => "skipped-pass",
    Self::SkippedOpeningChoices => "skipped-opening-choices",
    Self::ResultDiffers => "result-differs",
    Self::BraceInComment => "brace-in-comment",
    Self::Undecoded => "undecoded",
}

causes! { RecordCauses for FoulKind;
    Self::Overline => "overline",
    Self::DoubleFour => "double-four",
    Self::DoubleThree => "double-three",
}
