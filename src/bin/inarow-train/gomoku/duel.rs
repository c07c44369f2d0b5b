//! Two versions of the engine against each other, from balanced openings with colours swapped.

use std::io;
use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;
use inarow::internals::training::gomoku::{Rule, Tuning};
use inarow::internals::training::is_proof;
use indicatif::ProgressBar;

use super::selfplay::{LONGEST_GAME, Limit, Player, branches, play};
use super::sprt::Pairs;
use super::{Gomoku, opening, tuning};
use crate::learn::read_weights;
use crate::record::{Board, Log, Record};

/// The nodes in which an opening must be found balanced.
const JUDGE_NODES: u64 = 4000;

/// Openings to be played from both sides.
pub struct Series {
    pub players: [Player; 2],
    pub pairs: usize,
    pub elo: f64,
    pub seed: u64,
    /// Takes the games, since they are as good to learn from as any.
    pub log: Option<Log>,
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
    /// The time for each move, in place of the nodes, for a change that affects the speed
    #[arg(long, value_name = "MILLISECONDS")]
    ms: Option<f64>,
    /// The gain that a duel tests for, against none
    #[arg(long, default_value_t = 20.0)]
    elo: f64,
    /// A file that the games are added to
    #[arg(long)]
    log: Option<PathBuf>,
}

impl SeriesOptions {
    pub fn series(&self, rule: Rule, seed: u64) -> io::Result<Series> {
        let player = |path| {
            let weights = read_weights(&Gomoku(rule), path)?;
            let mut player = Player::new(&weights, Board::STANDARD, rule, self.nodes);
            player.limit = self
                .ms
                .map_or(Limit::Nodes(self.nodes), Limit::Milliseconds);
            Ok::<_, io::Error>(player)
        };
        let mut changed = player(&self.weights)?;
        changed.search.tuning = tuning::changed(self.set.iter().map(String::as_str))?;
        let unchanged = player(self.against.as_ref().unwrap_or(&self.weights))?;
        Ok(Series {
            players: [changed, unchanged],
            pairs: self.pairs as usize,
            elo: self.elo,
            seed,
            log: self.log.as_deref().map(Log::open).transpose()?,
        })
    }
}

impl Series {
    /// The first player's wins less its losses over one opening, and the game in which it had X.
    fn pair(&mut self, rng: &mut Rng) -> io::Result<(i32, Record)> {
        let [first, second] = &mut self.players;
        second.search.clear();
        let opening = opening::balanced(&mut second.search, JUDGE_NODES, rng);
        let games = [
            play(&mut [first, second], &opening, LONGEST_GAME, rng),
            play(&mut [second, first], &opening, LONGEST_GAME, rng),
        ];
        if let Some(log) = &mut self.log {
            log.add(&games)?;
        }
        let [as_x, as_o] = games;
        Ok((result_for_x(&as_x) - result_for_x(&as_o), as_x))
    }
}

fn result_for_x(game: &Record) -> i32 {
    let last = game.steps.last().filter(|step| is_proof(step.score));
    let x_moved_last = game.moves().count() % 2 == 1;
    last.map_or(0, |step| step.score.signum()) * if x_moved_last { 1 } else { -1 }
}

/// Plays up to `pairs` openings, and stops once a sequential test has its verdict.
pub fn duel(mut series: Series) -> io::Result<()> {
    let (mut pairs, progress) = (Pairs::default(), ProgressBar::new_spinner());
    for index in 0..series.pairs {
        pairs.add(series.pair(&mut crate::rng(series.seed, index))?.0);
        progress.set_message(pairs.to_string());
        if pairs.verdict(series.elo).is_some() {
            break;
        }
    }
    progress.finish_and_clear();
    let verdict = match pairs.verdict(series.elo) {
        Some(true) => "passed",
        Some(false) => "failed",
        None => "undecided",
    };
    println!("{pairs}: {verdict}");
    Ok(())
}

/// Tunes the search by SPSA: every number is raised for one player and lowered for the other, at
/// random, and moves towards whichever wins.
pub fn tune(mut series: Series) -> io::Result<()> {
    /// How far a number moves for each game of lead, in perturbations.
    const RATE: f32 = 0.012;
    let mut centre = series.players[0].search.tuning;
    for index in 0..series.pairs {
        let mut rng = crate::rng(series.seed, index);
        let signs: Vec<f32> = Tuning::PERTURBATIONS
            .iter()
            .map(|_| if rng.bool() { 1.0 } else { -1.0 })
            .collect();
        series.players[0].search.tuning = perturbed(centre, &signs, 1.0);
        series.players[1].search.tuning = perturbed(centre, &signs, -1.0);
        let (lead, game) = series.pair(&mut rng)?;
        centre = perturbed(centre, &signs, RATE * lead as f32);
        if let Some(log) = &mut series.log {
            log.add(&branches(&mut series.players[0], &game, &mut rng))?;
        }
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
