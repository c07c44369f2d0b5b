//! What the first release (commit 5985e76) offered to Rust programs and on the command line.
//!
//! Every later release must pass these tests as they stand: a failure means that a user's program
//! would break. They leave room for additions, such as a new variant of a `#[non_exhaustive]` enum.

mod board;
mod cli;
mod engine;
mod game;
mod gomocup;
mod program;
mod records;
mod rules;
mod signatures;
mod strategy;
mod traits;

use inarow::{Cell, Game, Rules};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn game(record: &str) -> Game {
    Game::from_record(record).unwrap()
}

fn cells<const N: usize>(indices: [usize; N]) -> Vec<Cell> {
    indices.map(Cell::new).to_vec()
}
