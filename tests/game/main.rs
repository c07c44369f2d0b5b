//! The rules, through the crate's public surface alone.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod counts;
mod fuzz;
mod misere;
mod properties;
mod rescan;
mod setup;
mod text;

use inarow::{Cell, Game};

fn game(record: &str) -> Game {
    Game::from_record(record).unwrap_or_else(|error| panic!("{record}: {error}"))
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
