//! Fits the network to games.

use fastrand::Rng;
use inarow::internals::training::gomoku::Rule;
use inarow::internals::training::gomoku::weights::Weights;

use super::gradient::{Batch, Errors};
use super::parameters::Parameters;
use super::sample::Sampler;
use crate::adam::Adam;
use crate::record::{Record, held_out};

const BATCH: usize = 1024;
/// The games whose positions are unpacked and shuffled together.
const GAMES_AT_ONCE: usize = 5000;

pub fn random_weights(rng: &mut Rng) -> Weights {
    let mut numbers = Parameters::zero(1);
    numbers
        .all()
        .for_each(|number| *number = (rng.f32() - 0.5) * 0.2);
    numbers.rounded()
}

pub fn fit(
    start: &Weights,
    rule: Rule,
    games: &[Record],
    passes: usize,
    rate: f32,
    rng: &mut Rng,
) -> Weights {
    let (mut training, held_out) = held_out(games);
    let mut sampler = Sampler::new(rule);
    let mut batch = Batch::new();
    let mut weights = Parameters::of(start);
    let first_head = weights.heads[0].clone();
    // Renju treats the sides differently, so each has a head of its own.
    weights
        .heads
        .resize(1 + usize::from(rule == Rule::Renju), first_head);
    let mut adam = Adam::new(weights.all().count());
    let mut samples = Vec::new();
    let chunks = training.len().div_ceil(GAMES_AT_ONCE);
    for pass in 0..passes {
        rng.shuffle(&mut training);
        batch.errors = Errors::default();
        for (index, games) in training.chunks(GAMES_AT_ONCE).enumerate() {
            games
                .iter()
                .for_each(|game| sampler.add(game, &mut samples));
            rng.shuffle(&mut samples);
            let done = (pass * chunks + index) as f32 / (passes * chunks) as f32;
            for samples in samples.chunks(BATCH) {
                let mut gradient = batch.gradient(&weights, samples);
                adam.step(weights.all().zip(gradient.all()), rate * (1.0 - done));
            }
            samples.clear();
        }
    }
    let (weights, seen) = (weights.rounded(), std::mem::take(&mut batch.errors));
    held_out
        .iter()
        .for_each(|game| sampler.add(game, &mut samples));
    batch.gradient(&Parameters::of(&weights), &samples);
    let positions: usize = games.iter().map(|game| game.steps.len()).sum();
    eprintln!(
        "{positions} positions; errors: {seen}; on games kept back: {}",
        batch.errors
    );
    weights
}
