//! The network of the Gomoku engine, for Gomoku or for Renju.

pub mod duel;
mod fit;
mod gradient;
mod opening;
mod sample;
mod selfplay;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use inarow::internals::training::gomoku::Rule;
use inarow::internals::training::gomoku::weights::Weights;

use crate::learn::Learner;
use crate::record::Record;

pub struct Gomoku(pub Rule);

impl Learner for Gomoku {
    type Weights = Weights;

    fn random_weights(&self, rng: &mut Rng) -> Weights {
        fit::random_weights(rng)
    }

    fn read(&self, bytes: &[u8]) -> Option<Weights> {
        Weights::from_bytes(bytes)
    }

    fn write(&self, weights: &Weights) -> Vec<u8> {
        weights.to_bytes()
    }

    fn self_play(&self, weights: &Weights, nodes: u64) -> impl FnMut(&mut Rng) -> Vec<Record> {
        let mut player = selfplay::player(weights, self.0, nodes);
        move |rng| selfplay::game_with_branches(&mut player, nodes, rng)
    }

    fn fit(
        &self,
        start: &Weights,
        games: &[Record],
        passes: usize,
        rate: f32,
        rng: &mut Rng,
    ) -> Weights {
        fit::fit(start, self.0, games, passes, rate, rng)
    }
}
