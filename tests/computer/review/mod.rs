//! Hints, threats and reviews. `tests/browser/wording.spec.js` has their words.

mod cases;
mod exact;
mod hints;
mod restricted;
mod shared;
mod threats;

use fastrand::Rng;
use inarow::engine::Clock;
use inarow::internals::review::{Analyst, Attempt, Remark};
use inarow::internals::{Settings, block_on};
use inarow::{Cell, Game};

use crate::game;
use crate::minimax::stopped_clock;

const MS: f64 = 40.0;

fn analyst(game: &Game, clock: Clock) -> Analyst {
    let settings = Settings {
        table_bytes: 4 << 20,
        ..Settings::default()
    };
    Analyst::new(*game.rules(), settings, clock)
}

/// The last report on each move, in playing order.
fn review_by(analyst: &mut Analyst, game: &Game) -> Vec<Remark> {
    let mut remarks = vec![None; game.moves().len()];
    block_on(analyst.review(game, &mut |remark| {
        remarks[remark.ply] = Some(remark.clone())
    }));
    remarks.into_iter().map(Option::unwrap).collect()
}

fn review(record: &str) -> Vec<Remark> {
    let game = game(record);
    review_by(&mut analyst(&game, stopped_clock), &game)
}

/// A try at `name` in place of the record's last move.
fn attempt(record: &str, name: &str) -> Attempt {
    let (game, mut before) = (game(record), game(record));
    before.undo();
    let cell = before.read_move(name).unwrap();
    block_on(analyst(&game, stopped_clock).try_move(&game, cell)).unwrap()
}

/// The names of moves under some rules, with spaces between.
fn names(rules: &str, cells: &[Cell]) -> String {
    let game = game(rules);
    Vec::from_iter(cells.iter().map(|&cell| game.move_name(cell))).join(" ")
}

/// `game`, played to its end at random.
fn random_game(mut game: Game, rng: &mut Rng) -> Game {
    while let Some(cell) = game.legal_moves().max_by_key(|_| rng.u32(..)) {
        game.play(cell).unwrap();
    }
    game
}
