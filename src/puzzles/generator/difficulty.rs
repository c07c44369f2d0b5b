//! A puzzle's difficulty, from what the levels can solve and how quiet its key move is. No people
//! rated the puzzles, and the weights are a judgement.

use super::games::{LEVELS, level_move};
use crate::Game;
use crate::engine::internals::Strength;
use crate::puzzles::Puzzle;
use crate::puzzles::prover::{Proof, Prover};
use crate::review::tactics::{after_line, winning_cells};

const EASIEST: f64 = 500.0;
/// For each level that never solves it. One that sometimes does adds its share of this.
const PER_LEVEL: f64 = 220.0;
/// For each move of the win, or of the threat, after the first.
const PER_MOVE: f64 = 100.0;
/// For a key move that makes only a lesser threat, and twice over for one that makes none.
const PER_QUIETNESS: f64 = 110.0;
const SEEDS: u64 = 8;

pub(super) fn of(prover: &mut Prover, game: &Game, puzzle: &Puzzle) -> Proof<u16> {
    let mut difficulty = EASIEST
        + PER_MOVE * f64::from(puzzle.plies.div_ceil(2) - 1)
        + PER_QUIETNESS * quietness(prover, game, puzzle);
    for level in LEVELS {
        difficulty += PER_LEVEL * (1.0 - chance(prover, game, puzzle, level)?);
    }
    Ok(difficulty as u16)
}

/// The chance that a level finds a right move at each turn of the solution.
fn chance(prover: &mut Prover, game: &Game, puzzle: &Puzzle, level: Strength) -> Proof<f64> {
    let mut chance = 1.0;
    for ply in (0..puzzle.line.len()).step_by(2) {
        let (position, mut found) = (after_line(game, &puzzle.line[..ply]), 0);
        for seed in 0..SEEDS {
            let cell = level_move(prover.engines, &position, level, seed);
            found += u32::from(prover.is_right(&position, cell, puzzle.plies - ply as u16)?);
        }
        chance *= f64::from(found) / SEEDS as f64;
        if found == 0 {
            break;
        }
    }
    Ok(chance)
}

/// 0 for a key move that wins, blocks a win or threatens one, 1 for one that makes or blocks a named
/// shape or wins a region, and 2 for any other.
fn quietness(prover: &mut Prover, game: &Game, puzzle: &Puzzle) -> f64 {
    let (mover, next) = (game.turn(), after_line(game, &puzzle.line[..1]));
    let shape = prover.engines.describe(game, puzzle.line[0]);
    if puzzle.plies <= 2 || next.regions().is_empty() && !winning_cells(&next, mover).is_empty() {
        0.0
    } else if shape.is_some() || next.regions_held(mover) > game.regions_held(mover) {
        1.0
    } else {
        2.0
    }
}
