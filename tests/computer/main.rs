//! The levels, the solver, the review and the command line.

mod beginner;
mod cli;
mod cli_analyse;
mod cli_convert;
mod cli_output;
mod engines;
mod levels;
mod lines;
mod minimax;
mod misere;
mod puzzles;
mod restricted;
mod review;
mod setups;
mod slices;
mod solver;

use inarow::{Game, Rules};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn game(record: &str) -> Game {
    Game::from_record(record).unwrap()
}
