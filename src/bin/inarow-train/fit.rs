//! Fits the network to games, by gradient descent with AdamW.

use fastrand::Rng;
use inarow::internals::training::weights::Weights;

use crate::gradient::{Batch, Errors, Parameters};
use crate::record::Record;
use crate::sample::Sampler;

const BATCH: usize = 1024;
/// The games whose positions are unpacked and shuffled together.
const GAMES_AT_ONCE: usize = 1000;
const DECAY: f32 = 0.03;
/// One run of games in this many is held out, to show whether the fit holds on new positions.
const HELD_OUT: usize = 40;
/// A game and its branches are alike, so they are held out together, in runs of this length.
const RUN: usize = 50;

/// An untrained network.
pub fn random_weights(rng: &mut Rng) -> Weights {
    let mut numbers = Parameters::zero();
    numbers
        .all()
        .for_each(|number| *number = (rng.f32() - 0.5) * 0.2);
    numbers.rounded()
}

/// Goes through `games` `passes` times, at a learning rate that falls from `rate` to nothing.
pub fn fit(start: &Weights, games: &[Record], passes: usize, rate: f32, rng: &mut Rng) -> Weights {
    let (mut held_out, mut training) = (Vec::new(), Vec::new());
    for (index, run) in games.chunks(RUN).enumerate() {
        if index % HELD_OUT == 1 {
            &mut held_out
        } else {
            &mut training
        }
        .extend(run);
    }
    let mut sampler = Sampler::new();
    let mut batch = Batch::new(sampler.blank());
    let mut adam = Adam::new(Parameters::of(start));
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
                let gradient = batch.gradient(&adam.weights.rounded(), samples);
                adam.step(gradient, rate * (1.0 - done));
            }
            samples.clear();
        }
    }
    let (weights, seen) = (adam.weights.rounded(), std::mem::take(&mut batch.errors));
    held_out
        .iter()
        .for_each(|game| sampler.add(game, &mut samples));
    batch.gradient(&weights, &samples);
    let positions: usize = games.iter().map(|game| game.steps.len()).sum();
    eprintln!(
        "{positions} positions; errors: {seen}; on games kept back: {}",
        batch.errors
    );
    weights
}

struct Adam {
    weights: Parameters,
    /// Running means of each weight's gradient and of its square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    const BETAS: [f32; 2] = [0.9, 0.998];

    fn new(mut weights: Parameters) -> Self {
        Self {
            moments: vec![[0.0; 2]; weights.all().count()],
            weights,
            steps: 0,
        }
    }

    fn step(&mut self, mut gradient: Parameters, rate: f32) {
        self.steps += 1;
        let bias_correction = Self::BETAS.map(|beta| 1.0 - beta.powi(self.steps));
        let rate = rate * (self.steps as f32 / 50.0).min(1.0);
        for ((weight, grad), [mean, square]) in self
            .weights
            .all()
            .zip(gradient.all())
            .zip(&mut self.moments)
        {
            // The tiny term keeps the means of unseen lines clear of subnormal numbers.
            let grad = *grad + 1e-12;
            *mean += (1.0 - Self::BETAS[0]) * (grad - *mean);
            *square += (1.0 - Self::BETAS[1]) * (grad * grad - *square);
            let step = *mean / bias_correction[0] / ((*square / bias_correction[1]).sqrt() + 1e-3);
            *weight -= rate * (step + DECAY * *weight);
        }
    }
}
