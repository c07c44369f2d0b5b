//! Each fast part of the engine, against a slow and obvious twin.

mod answers;
mod patterns;
mod proofs;
mod renju;

use fastrand::Rng;

use super::Gomoku;
use super::weights::Weights;
use crate::engine::Budget;
use crate::engine::internals::{Analysis, Settings, block_on};
use crate::{Game, Rules};

fn weights() -> Weights {
    Weights::from_bytes(super::data(&Rules::GOMOKU).embedded.unwrap()).unwrap()
}

fn engine(rules: &Rules) -> Gomoku {
    let settings = Settings {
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
