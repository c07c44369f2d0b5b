//! Makes the engines' weights from their games against themselves, and tunes the Gomoku search.

mod adam;
mod gomoku;
mod learn;
mod record;
#[cfg(test)]
mod tests;
mod ultimate;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use fastrand::Rng;
use inarow::internals::training::gomoku::Rule;

use gomoku::Gomoku;
use gomoku::duel::{self, SeriesOptions};
use learn::{FitOptions, LearnOptions};
use ultimate::Ultimate;

/// Makes the engines' weights from their games against themselves, and tunes the Gomoku search.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Decides every random choice
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    /// The game that is played and learned
    #[arg(long, global = true, default_value = "gomoku")]
    game: Game,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Gomoku,
    Renju,
    Ultimate,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Plays and fits by turns. Run it again to resume
    Learn(LearnOptions),
    /// Fits weights to files of games
    Fit(FitOptions),
    /// Plays a changed engine against the unchanged one, and prints the changed one's score
    Duel(SeriesOptions),
    /// Tunes the search. Each line that it prints can be given to --set, to resume or to duel
    Tune(SeriesOptions),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("inarow-train: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(
    Arguments {
        command,
        seed,
        game,
    }: Arguments,
) -> io::Result<()> {
    let rule = match game {
        Game::Gomoku => Some(Rule::Freestyle),
        Game::Renju => Some(Rule::Renju),
        Game::Ultimate => None,
    };
    match (command, rule) {
        (Command::Learn(options), Some(rule)) => learn::learn(&Gomoku(rule), &options, seed),
        (Command::Learn(options), None) => learn::learn(&Ultimate, &options, seed),
        (Command::Fit(options), Some(rule)) => learn::fit(&Gomoku(rule), &options, seed),
        (Command::Fit(options), None) => learn::fit(&Ultimate, &options, seed),
        (Command::Duel(options), Some(rule)) => duel::duel(options.series(rule, seed)?),
        (Command::Tune(options), Some(rule)) => duel::tune(options.series(rule, seed)?),
        (_, None) => Err(io::Error::other("duel and tune are for gomoku and renju")),
    }
}

/// The random numbers for one part of a run, whatever came before it.
fn rng(seed: u64, part: usize) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ part as u64).fork()
}

fn about(path: &Path, error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}
