//! Each fast part of the engine, against a slow and obvious twin.

mod answers;
mod network;
mod patterns;
mod proofs;
mod renju;

use fastrand::Rng;

use super::Gomoku;
use super::network::weights::Weights;
use crate::engine::Budget;
use crate::engine::internals::{Analysis, Settings, block_on};
use crate::{Game, Rules};

fn weights(rules: &Rules) -> Weights {
    Weights::from_bytes(super::data(rules).embedded.unwrap()).unwrap()
}

fn engine(rules: &Rules) -> Gomoku {
    engine_on(rules, 1)
}

fn engine_on(rules: &Rules, threads: usize) -> Gomoku {
    let settings = Settings {
        threads,
        table_bytes: 1 << 20,
        ..Settings::default()
    };
    Gomoku::new(rules, &settings).unwrap()
}

fn analyse(engine: &mut Gomoku, game: &Game, nodes: u64) -> Analysis {
    let (budget, rng) = (Budget::default().with_nodes(nodes), &mut Rng::with_seed(1));
    block_on(super::analyse(
        engine.search_of(game),
        &budget,
        rng,
        &mut |_| (),
    ))
}
