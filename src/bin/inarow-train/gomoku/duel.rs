//! Two versions of the engine against each other, from balanced openings with colours swapped.

use std::io;
use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;
use inarow::internals::training::gomoku::{Rule, Search, Tuning};
use inarow::internals::training::is_proof;

use super::selfplay::{LONGEST_GAME, branches, play};
use super::{Gomoku, opening, selfplay};
use crate::learn::read_weights;
use crate::record::{Log, Record};

/// Openings to be played from both sides.
pub struct Series {
    pub players: [Search; 2],
    pub pairs: usize,
    pub nodes: u64,
    pub seed: u64,
    /// Takes the games, since they are as good to learn from as any.
    pub log: Log,
}

#[derive(Args)]
pub struct SeriesOptions {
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
    pub fn series(&self, rule: Rule, seed: u64) -> io::Result<Series> {
        let player = |path| {
            Ok::<_, io::Error>(selfplay::player(
                &read_weights(&Gomoku(rule), path)?,
                rule,
                self.nodes,
            ))
        };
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

impl Series {
    /// The first player's wins less its losses over one opening, and the game in which it had X.
    fn pair(&mut self, rng: &mut Rng) -> io::Result<(i32, Record)> {
        let [first, second] = &mut self.players;
        second.clear();
        let opening = opening::balanced(second, rng);
        let games = [
            play(
                &mut [first, second],
                &opening,
                LONGEST_GAME,
                self.nodes,
                rng,
            ),
            play(
                &mut [second, first],
                &opening,
                LONGEST_GAME,
                self.nodes,
                rng,
            ),
        ];
        self.log.add(&games)?;
        let [as_x, as_o] = games;
        Ok((result_for_x(&as_x) - result_for_x(&as_o), as_x))
    }
}

fn result_for_x(game: &Record) -> i32 {
    let last = game.steps.last().filter(|step| is_proof(step.score));
    let x_moved_last = game.moves().count() % 2 == 1;
    last.map_or(0, |step| step.score.signum()) * if x_moved_last { 1 } else { -1 }
}

/// Plays up to `pairs` openings, and stops once either player is ahead by three standard errors.
pub fn duel(mut series: Series) -> io::Result<()> {
    let (mut played, mut sum, mut squares) = (0.0, 0.0, 0.0_f64);
    for index in 0..series.pairs {
        let (lead, _) = series.pair(&mut crate::rng(series.seed, index))?;
        (played, sum, squares) = (
            played + 1.0,
            sum + f64::from(lead),
            squares + f64::from(lead * lead),
        );
        if index >= 30 && sum.abs() > 3.0 * squares.sqrt() {
            break;
        }
    }

    let margin = 1.96 * (squares - sum * sum / played).sqrt();
    println!(
        "{:.1}% ± {:.1} over {} games",
        50.0 + 25.0 * sum / played,
        25.0 * margin / played,
        2.0 * played
    );
    Ok(())
}

/// Tunes the search by SPSA: every number is raised for one player and lowered for the other, at
/// random, and moves towards whichever wins.
pub fn tune(mut series: Series) -> io::Result<()> {
    /// How far a number moves for each game of lead, in perturbations.
    const RATE: f32 = 0.012;
    let mut centre = series.players[0].tuning;
    for index in 0..series.pairs {
        let mut rng = crate::rng(series.seed, index);
        let signs: Vec<f32> = Tuning::PERTURBATIONS
            .iter()
            .map(|_| if rng.bool() { 1.0 } else { -1.0 })
            .collect();
        series.players[0].tuning = perturbed(centre, &signs, 1.0);
        series.players[1].tuning = perturbed(centre, &signs, -1.0);
        let (lead, game) = series.pair(&mut rng)?;
        centre = perturbed(centre, &signs, RATE * lead as f32);
        let branches = branches(&mut series.players[0], &game, series.nodes, &mut rng);
        series.log.add(&branches)?;
        if (index + 1) % 200 == 0 || index + 1 == series.pairs {
            let numbers = centre
                .numbers()
                .into_iter()
                .map(|(name, number)| format!("{name}={number:.3}"));
            println!("{}", numbers.collect::<Vec<_>>().join(","));
        }
    }
    Ok(())
}

fn perturbed(mut tuning: Tuning, signs: &[f32], factor: f32) -> Tuning {
    for (((_, number), sign), step) in tuning
        .numbers()
        .into_iter()
        .zip(signs)
        .zip(Tuning::PERTURBATIONS)
    {
        *number = (*number + factor * sign * step).max(0.0);
    }
    tuning
}
