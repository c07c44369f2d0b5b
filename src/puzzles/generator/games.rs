//! Plausible games, between the levels that play as people do.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::engine::internals::{Engines, Strength, block_on};
use crate::engine::{Budget, system_clock};
use crate::{Cell, Game};

/// The levels whose moves depend on the seed alone, weakest first.
pub(super) const LEVELS: [Strength; 4] = [
    Strength::Beginner,
    Strength::Easy,
    Strength::Medium,
    Strength::Hard,
];
/// The beginner plays this many plies at most for both sides, so that the games differ.
const OPENING_PLIES: usize = 4;

/// The positions of one game that have an allowed number of pieces.
pub(super) fn positions(
    engines: &mut Engines,
    pieces: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Vec<Game> {
    // Opponents are at most one level apart, and the stronger levels play more often.
    let weaker = rng.usize(..LEVELS.len()).max(rng.usize(..LEVELS.len()));
    let mut players = [weaker, (weaker + rng.usize(..2)).min(LEVELS.len() - 1)];
    rng.shuffle(&mut players);
    let (opening, seed) = (rng.usize(1..=OPENING_PLIES), rng.u64(..));

    let (mut game, mut positions) = (Game::new(*engines.rules()), Vec::new());
    while !game.is_over() && game.moves().len() <= *pieces.end() {
        let ply = game.moves().len();
        positions.extend(pieces.contains(&ply).then(|| game.clone()));
        let level = if ply < opening {
            0
        } else {
            players[game.turn().index()]
        };
        match level_move(engines, &game, LEVELS[level], seed) {
            Cell::PASS => break,
            cell => game.play(cell).expect("a level's move is legal"),
        };
    }
    positions
}

/// A level's move in a game that is not over.
pub(super) fn level_move(engines: &mut Engines, game: &Game, level: Strength, seed: u64) -> Cell {
    let unlimited = Budget::default();
    block_on(engines.choose(game, level, seed, system_clock, &unlimited)).expect("the game goes on")
}
