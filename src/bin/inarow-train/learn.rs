//! Learning by self-play, for any of the networks: games and a fit, by turns.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use clap::Args;
use fastrand::Rng;

use crate::record::{self, Log, Record};
use crate::{about, rng};

/// The most groups of games that a thread plays before they are written.
const GROUPS_AT_ONCE: usize = 100;

/// A game, and the network that learns it.
pub trait Learner: Sync {
    type Weights: Sync;

    /// An untrained network.
    fn random_weights(&self, rng: &mut Rng) -> Self::Weights;

    fn read(&self, bytes: &[u8]) -> Option<Self::Weights>;

    fn write(&self, weights: &Self::Weights) -> Vec<u8>;

    /// Gives a group of games at each call, which depends on its random numbers alone.
    fn self_play(
        &self,
        weights: &Self::Weights,
        nodes: u64,
    ) -> impl FnMut(&mut Rng) -> Vec<Record> + Send;

    /// Goes through `games` `passes` times, at a learning rate that falls from `rate` to nothing.
    fn fit(
        &self,
        start: &Self::Weights,
        games: &[Record],
        passes: usize,
        rate: f32,
        rng: &mut Rng,
    ) -> Self::Weights;
}

#[derive(Args)]
pub struct LearnOptions {
    /// Where each round's games and weights are kept
    pub folder: PathBuf,
    /// The weights to start from, in place of random ones
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// The round to stop after
    #[arg(long)]
    pub rounds: usize,
    /// The games of each round, branches included
    #[arg(long, default_value_t = 10_000)]
    pub games: usize,
    /// The nodes for each move
    #[arg(long, default_value_t = 2000)]
    pub nodes: u64,
    /// How many of the latest rounds each fit learns from
    #[arg(long, default_value_t = 4)]
    pub window: usize,
    /// How many times each fit goes through them
    #[arg(long, default_value_t = 3)]
    pub passes: usize,
    /// The learning rate at the start of each fit
    #[arg(long, default_value_t = 0.01)]
    pub rate: f32,
    /// The threads that play. Any number gives the same games
    #[arg(long, default_value = "1")]
    pub threads: NonZeroUsize,
}

#[derive(Args)]
pub struct FitOptions {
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
}

pub fn learn(learner: &impl Learner, options: &LearnOptions, seed: u64) -> io::Result<()> {
    let folder = &options.folder;
    fs::create_dir_all(folder).map_err(|error| about(folder, error))?;
    let path = |round: usize, kind| folder.join(format!("{round:03}.{kind}"));
    let mut weights = first_weights(learner, options.from.as_deref(), &mut rng(seed, 0))?;
    for round in 1..=options.rounds {
        if !path(round, "weights").exists() {
            let mut rng = rng(seed, round);
            let player = |_| learner.self_play(&weights, options.nodes);
            fill(
                &mut Log::open(&path(round, "games"))?,
                options.games,
                &mut (0..options.threads.get()).map(player).collect::<Vec<_>>(),
                rng.u64(..),
            )?;
            let recent = (1..=round).rev().take(options.window);
            let games = read_games(recent.map(|round| path(round, "games")))?;
            let fitted = learner.fit(&weights, &games, options.passes, options.rate, &mut rng);
            write_whole(&path(round, "weights"), &learner.write(&fitted))?;
        }
        weights = read_weights(learner, &path(round, "weights"))?;
    }
    Ok(())
}

pub fn fit(learner: &impl Learner, options: &FitOptions, seed: u64) -> io::Result<()> {
    let rng = &mut rng(seed, 0);
    let start = first_weights(learner, options.from.as_deref(), rng)?;
    let games = read_games(options.games.iter().cloned())?;
    let fitted = learner.fit(&start, &games, options.passes, options.rate, rng);
    write_whole(&options.out, &learner.write(&fitted))
}

/// Adds groups of games to `log` until it has `games`, on a thread for each player. Each group is
/// seeded by its place, so a run can resume.
fn fill(
    log: &mut Log,
    games: usize,
    players: &mut [impl FnMut(&mut Rng) -> Vec<Record> + Send],
    seed: u64,
) -> io::Result<()> {
    let progress = indicatif::ProgressBar::new(games as u64);
    while log.games < games {
        let each = GROUPS_AT_ONCE.min((games - log.games).div_ceil(4 * players.len()));
        let firsts = (log.groups..).step_by(each);
        let groups: Vec<Vec<Record>> = thread::scope(|scope| {
            let runs = players.iter_mut().zip(firsts).map(|(player, first)| {
                let play = move |group| player(&mut rng(seed, group));
                scope.spawn(move || (first..first + each).map(play).collect::<Vec<_>>())
            });
            let runs: Vec<_> = runs.collect();
            (runs
                .into_iter()
                .flat_map(|run| run.join().expect("no thread panics")))
            .collect()
        });
        for group in groups {
            if log.games < games {
                log.add(&group)?;
            }
        }
        progress.set_position(log.games as u64);
    }
    progress.finish_and_clear();
    Ok(())
}

fn read_games(paths: impl Iterator<Item = PathBuf>) -> io::Result<Vec<Record>> {
    let files = paths.map(|path| record::read(&path));
    Ok(files.collect::<io::Result<Vec<_>>>()?.concat())
}

fn first_weights<L: Learner>(
    learner: &L,
    from: Option<&Path>,
    rng: &mut Rng,
) -> io::Result<L::Weights> {
    from.map_or_else(
        || Ok(learner.random_weights(rng)),
        |path| read_weights(learner, path),
    )
}

pub fn read_weights<L: Learner>(learner: &L, path: &Path) -> io::Result<L::Weights> {
    let bytes = fs::read(path).map_err(|error| about(path, error))?;
    (learner.read(&bytes)).ok_or_else(|| about(path, "it is not a file of this game's weights"))
}

/// Writes the file whole or not at all, since its being there marks a round as done.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("part");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.map_err(|error| about(path, error))
}
