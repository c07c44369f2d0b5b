//! Each fast part of the engine, against a slow and obvious twin.

mod answers;
mod patterns;
mod proofs;

use fastrand::Rng;

use super::weights::Weights;
use super::{Analysis, Gomoku, analysis};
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
    analysis(
        engine.search_of(game).unwrap(),
        &budget,
        &mut Rng::with_seed(1),
    )
}
