//! The network of the Gomoku engine, for Gomoku or for Renju.

mod activations;
pub mod duel;
mod fit;
mod gradient;
mod lanes;
mod opening;
mod parameters;
mod sample;
mod selfplay;
mod sprt;
#[cfg(test)]
mod tests;
mod tuning;

use std::collections::HashMap;

use fastrand::Rng;
use inarow::internals::training::gomoku::weights::Weights;
use inarow::internals::training::gomoku::{Position, Rule};

use crate::learn::Learner;
use crate::record::{Board, Record};
use selfplay::Player;

/// One network serves every board and both rules, so each game is on one of these, at random.
const BOARDS: [Board; 6] = [
    Board::STANDARD,
    Board::STANDARD,
    Board::STANDARD,
    Board::STANDARD,
    Board {
        side: 15,
        is_exact: true,
    },
    Board {
        side: 20,
        is_exact: false,
    },
];

pub struct Gomoku(pub Rule);

fn empty_board(board: Board, rule: Rule) -> Position {
    let rule = if board.is_exact { Rule::Exact } else { rule };
    Position::new(board.side, board.side, rule)
}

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

    fn self_play(
        &self,
        weights: &Weights,
        nodes: u64,
    ) -> impl FnMut(&mut Rng) -> Vec<Record> + Send {
        let boards = match self.0 {
            Rule::Renju => &[Board::STANDARD][..],
            _ => &BOARDS,
        };
        let mut players = HashMap::new();
        move |rng| {
            let board = boards[rng.u32(..boards.len() as u32) as usize];
            let new = || {
                let mut player = Player::new(weights, board, self.0, nodes);
                player.search.tuning = tuning::for_self_play();
                player
            };
            selfplay::game_with_branches(players.entry(board).or_insert_with(new), nodes, rng)
        }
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
