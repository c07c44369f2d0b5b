//! Makes `assets/gomoku.weights` from the engine's games against itself, and tunes its search.

mod duel;
mod fit;
mod gradient;
mod opening;
mod record;
mod sample;
mod selfplay;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use clap::{Args, Parser};
use fastrand::Rng;

use inarow::internals::training::weights::Weights;

use duel::Series;
use record::Log;

/// Makes the Gomoku weights from the engine's games against itself, and tunes its search.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Decides every random choice
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Plays and fits by turns, from a network that knows nothing. Run it again to resume
    Learn {
        /// Where each round's games and weights are kept
        folder: PathBuf,
        /// The round to stop after
        #[arg(long)]
        rounds: usize,
        /// The games of each round, branches included
        #[arg(long, default_value_t = 10_000)]
        games: usize,
        /// The nodes for each move
        #[arg(long, default_value_t = 2000)]
        nodes: u64,
        /// How many of the latest rounds each fit learns from
        #[arg(long, default_value_t = 4)]
        window: usize,
    },
    /// Fits weights to files of games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// The weights to start from, in place of random ones
        #[arg(long)]
        from: Option<PathBuf>,
        /// Where to write the weights
        #[arg(long)]
        out: PathBuf,
        /// How many times to go through the games
        #[arg(long, default_value_t = 8)]
        passes: usize,
        /// The learning rate at the start
        #[arg(long, default_value_t = 0.01)]
        rate: f32,
    },
    /// Plays a changed engine against the unchanged one, and prints the changed one's score
    Duel(SeriesOptions),
    /// Tunes the search. Each line that it prints can be given to --set, to resume or to duel
    Tune(SeriesOptions),
}

#[derive(Args)]
struct SeriesOptions {
    /// The weights of the changed engine
    weights: PathBuf,
    /// The weights of the unchanged engine, if they differ
    #[arg(long)]
    against: Option<PathBuf>,
    /// Changes to the numbers of the search, as name=value
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
    /// The most openings, each played from both sides
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The nodes for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The file that the games are added to
    #[arg(long)]
    log: PathBuf,
}

impl SeriesOptions {
    fn series(&self, seed: u64) -> io::Result<Series> {
        let player = |path| Ok::<_, io::Error>(selfplay::player(&read_weights(path)?, self.nodes));
        let mut changed = player(&self.weights)?;
        for change in &self.set {
            let (name, value) = change.split_once('=').unwrap_or((change, ""));
            let number = changed
                .tuning
                .numbers()
                .into_iter()
                .find(|&(known, _)| known == name);
            let (_, number) = number.ok_or_else(|| {
                io::Error::other(format!("the search has no number called {name}"))
            })?;
            *number = value.parse().map_err(|_| {
                io::Error::other(format!("{name} needs a number, as in {name}=1.5"))
            })?;
        }
        let unchanged = player(self.against.as_ref().unwrap_or(&self.weights))?;
        Ok(Series {
            players: [changed, unchanged],
            pairs: self.pairs as usize,
            nodes: self.nodes,
            seed,
            log: Log::open(&self.log)?,
        })
    }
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

fn run(Arguments { command, seed }: Arguments) -> io::Result<()> {
    match command {
        Command::Learn {
            folder,
            rounds,
            games,
            nodes,
            window,
        } => {
            fs::create_dir_all(&folder).map_err(|error| about(&folder, error))?;
            let path = |round: usize, kind| folder.join(format!("{round:03}.{kind}"));
            let mut weights = fit::random_weights(&mut rng(seed, 0));
            for round in 1..=rounds {
                if !path(round, "weights").exists() {
                    let mut rng = rng(seed, round);
                    selfplay::fill(
                        &mut Log::open(&path(round, "games"))?,
                        &weights,
                        games,
                        nodes,
                        rng.u64(..),
                    )?;
                    let recent = (1..=round)
                        .rev()
                        .take(window)
                        .map(|round| path(round, "games"));
                    let fitted = fit::fit(&weights, &read_games(recent)?, 3, 0.01, &mut rng);
                    write_weights(&path(round, "weights"), &fitted)?;
                }
                weights = read_weights(&path(round, "weights"))?;
            }
            Ok(())
        }
        Command::Fit {
            games,
            from,
            out,
            passes,
            rate,
        } => {
            let mut rng = rng(seed, 0);
            let start = from.map_or_else(
                || Ok(fit::random_weights(&mut rng)),
                |path| read_weights(&path),
            )?;
            write_weights(
                &out,
                &fit::fit(&start, &read_games(games)?, passes, rate, &mut rng),
            )
        }
        Command::Duel(options) => duel::duel(options.series(seed)?),
        Command::Tune(options) => duel::tune(options.series(seed)?),
    }
}

/// The random numbers for one part of a run, whatever came before it.
fn rng(seed: u64, part: usize) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ part as u64).fork()
}

fn about(path: &Path, error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

fn read_games(paths: impl IntoIterator<Item = PathBuf>) -> io::Result<Vec<record::Record>> {
    let files = paths.into_iter().map(|path| record::read(&path));
    Ok(files.collect::<io::Result<Vec<_>>>()?.concat())
}

fn read_weights(path: &Path) -> io::Result<Weights> {
    let bytes = fs::read(path).map_err(|error| about(path, error))?;
    Weights::from_bytes(&bytes).ok_or_else(|| about(path, "it is not a file of Gomoku weights"))
}

/// Writes the file whole or not at all, since its being there marks a round as done.
fn write_weights(path: &Path, weights: &Weights) -> io::Result<()> {
    let draft = path.with_added_extension("part");
    let written = fs::write(&draft, weights.to_bytes()).and_then(|()| fs::rename(&draft, path));
    written.map_err(|error| about(path, error))
}
