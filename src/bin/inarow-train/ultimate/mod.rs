//! The network of the Ultimate tic-tac-toe engine.

mod fit;

use fastrand::Rng;
use inarow::internals::training::ultimate::{Position, Ultimate as Engine, Weights};
use inarow::{Game, Rules};

use crate::learn::Learner;
use crate::record::{Record, Step};

/// The most random moves that a game starts with.
const OPENING_PLIES: u32 = 10;
/// One game in this many goes on at random for longer, since a search meets many ill-played positions.
const LONG_OPENING: u32 = 4;

pub struct Ultimate;

impl Learner for Ultimate {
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
        let mut player = Engine::new(weights, 64 * nodes as usize);
        move |rng| vec![play(&mut player, nodes, rng)]
    }

    fn fit(
        &self,
        start: &Weights,
        games: &[Record],
        passes: usize,
        rate: f32,
        rng: &mut Rng,
    ) -> Weights {
        fit::fit(start, games, passes, rate, rng)
    }
}

fn empty_board() -> Position {
    Position::of(&Game::new(Rules::ULTIMATE))
}

/// Plays on from a random opening until the result needs no search.
fn play(player: &mut Engine, nodes: u64, rng: &mut Rng) -> Record {
    let (mut position, mut record) = (empty_board(), Record::default());
    let longest = OPENING_PLIES * if rng.u32(..LONG_OPENING) == 0 { 4 } else { 1 };
    let random_plies = rng.u32(1..=longest) as usize;
    player.forget();
    while position.static_score().is_none() {
        let point = if record.opening.len() < random_plies {
            let point = position.moves().max_by_key(|_| rng.u32(..));
            *record
                .opening
                .push_mut(point.expect("the game is not over"))
        } else {
            let (point, score) = player.think_for(position, nodes, rng);
            let is_quiet = true;
            record.steps.push(Step {
                point,
                score,
                is_quiet,
            });
            point
        };
        position = position.after(point);
    }
    record
}
