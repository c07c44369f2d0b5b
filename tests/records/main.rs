//! The reader of pasted text and files, and the writers. Every fixture here is our own.
#![cfg(all(feature = "records", not(target_arch = "wasm32")))]

mod encodings;
mod fuzz;
mod limits;
mod links;
mod playok;
mod psq;
mod renju;
mod rif;
mod sgf;
mod text;

use inarow::internals::records::{Document, RulesHint, read};

/// Each game's record, or `error: ` and the message.
fn records(text: &str, hint: RulesHint) -> Vec<String> {
    let show = |game: Result<Document, _>| match game {
        Ok(document) => document.tree.record(),
        Err(error) => format!("error: {error}"),
    };
    read(text, hint).map(show).collect()
}

/// The only game of a text.
fn document(text: &str) -> Document {
    let mut games: Vec<_> = read(text, RulesHint::None).collect();
    assert_eq!(games.len(), 1, "{text}: {games:?}");
    games
        .remove(0)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn notices(document: &Document) -> Vec<String> {
    document.notices.iter().map(ToString::to_string).collect()
}

/// Checks that each text holds one game, with this record or this error.
#[track_caller]
fn assert_reads(hint: RulesHint, cases: &[(&str, &str)]) {
    let got = cases
        .iter()
        .map(|&(text, expected)| (text, records(text, hint), expected));
    let wrong: Vec<_> = got
        .filter(|(_, got, expected)| *got != [*expected])
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Checks that a file gives the same games however an editor has saved it.
#[track_caller]
fn assert_survives_saving(text: &str) {
    let games = |text: &str| -> Vec<_> {
        let games = read(text, RulesHint::None).map(Result::unwrap);
        games
            .map(|game| (game.tree.record(), game.names, game.result))
            .collect()
    };
    for saved in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n  "),
        text.trim_end().into(),
        format!("\u{feff}{text}\u{1a}"),
        format!("Club games, 25/12/2026\n\n{text}"),
    ] {
        assert_eq!(games(&saved), games(text), "{saved:?}");
    }
}

fn assert_same(again: &Document, original: &Document) {
    assert_eq!(again.tree.record(), original.tree.record());
    assert_eq!(
        (&again.names, again.result),
        (&original.names, original.result)
    );
}
