//! The rules, through the crate's public surface alone.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod counts;
mod fuzz;
mod misere;
mod properties;
mod renju;
mod rescan;
mod setup;
mod text;
mod ultimate;

use inarow::{Cell, Game};

fn game(record: &str) -> Game {
    Game::from_record(record).unwrap_or_else(|error| panic!("{record}: {error}"))
}

/// A file of the outside test data. Where there is none, it says that the test is skipped.
fn outside_set(name: &str) -> Option<String> {
    let set = std::fs::read_to_string(format!("../shared/data/{name}")).ok();
    if set.is_none() {
        // Straight to the stream, because the harness hides what a passing test prints.
        let note = format!("skipped: ../shared/data has no {name}\n");
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
    }
    set
}

/// Plays a board given as a letter for each cell, with X and O taking turns.
fn played_out(rules: &str, picture: &str) -> Game {
    let cells_of = |letter| {
        let letters = picture.chars().filter(|&next| next != '/').enumerate();
        letters.filter_map(move |(index, next)| (next == letter).then_some(Cell::new(index)))
    };
    let mut remaining = [cells_of('X'), cells_of('O')];
    let mut game = game(rules);
    while let Some(cell) = remaining[game.turn().index()].next() {
        game.play(cell).unwrap();
    }
    game
}
