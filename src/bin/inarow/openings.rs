//! Seeded openings, so that the games of a match differ.

use fastrand::Rng;
use inarow::{Cell, Game, Placement, Rules};

/// On a large board, moves further than this from the centre would have no part in the game.
const MAX_DISTANCE: usize = 3;
const ATTEMPTS: usize = 1000;

/// Enough plies to vary a game without deciding it.
pub fn default_plies(rules: &Rules) -> usize {
    match (rules.grid().area(), rules.placement()) {
        (..=16, _) => 1,
        (_, Placement::Gravity) => 4,
        (_, Placement::Free) => 2,
    }
}

/// Random moves near the centre that leave the game open. `None` if there seem to be none.
pub fn random(rules: Rules, plies: usize, rng: &mut Rng) -> Option<Game> {
    let grid = rules.grid();
    // A game that is played in regions uses its whole board.
    let has_regions = !Game::new(rules).regions().is_empty();
    let is_central = |cell: &Cell| {
        let (col, row) = grid.locate(*cell);
        col.abs_diff(grid.cols() / 2) <= MAX_DISTANCE
            && (row.abs_diff(grid.rows() / 2) <= MAX_DISTANCE
                || rules.placement() == Placement::Gravity)
    };
    (0..ATTEMPTS).find_map(|_| {
        let mut game = Game::new(rules);
        for _ in 0..plies {
            let cell = game
                .legal_moves()
                .filter(|cell| has_regions || is_central(cell))
                .max_by_key(|_| rng.u32(..))?;
            game.play(cell).ok()?;
        }
        (!game.is_over()).then_some(game)
    })
}
