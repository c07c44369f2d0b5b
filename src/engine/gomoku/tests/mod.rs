//! Each fast part of the engine, against a slow and obvious twin.

mod answers;
mod patterns;
mod proofs;

use fastrand::Rng;

use super::weights::Weights;
use super::{Analysis, Engine, Gomoku};
use crate::engine::{Budget, Settings};
use crate::{Game, Rules};

fn weights() -> Weights {
    Weights::from_bytes(&Settings::default().weights.unwrap()).unwrap()
}

fn engine(rules: &Rules) -> Gomoku {
    Gomoku::new(
        rules,
        &Settings {
            table_bytes: 1 << 20,
            ..Settings::default()
        },
    )
}

fn analyse(engine: &mut Gomoku, game: &Game, nodes: u64) -> Analysis {
    let budget = Budget::default().with_nodes(nodes);
    engine
        .analyse(game, &budget, &mut Rng::with_seed(1))
        .unwrap()
}
