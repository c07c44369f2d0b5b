//! Seeded openings, so that the games of a match differ.

use fastrand::Rng;
use inarow::engine::{Budget, Value};
use inarow::internals::{Engines, block_on};
use inarow::{Cell, Game, Goal, Placement, Rules};

/// On a large board, moves further than this from the centre would have no part in the game.
const MAX_DISTANCE: usize = 3;
const ATTEMPTS: usize = 1000;
const JUDGE_NODES: [u64; 2] = [20_000, 100_000];
/// The most that a balanced opening's estimate may be: a share of 60% of the points in a line game,
/// and a fifth of a point of margin in a points game.
const BALANCED_ESTIMATE: i32 = 200;
const BALANCED_HUNDREDTHS: i32 = 20;

/// Enough plies to vary a game without deciding it.
pub fn default_plies(rules: &Rules) -> usize {
    match (rules.grid().area(), rules.placement()) {
        (..=16, _) => 1,
        (_, Placement::Gravity) => 4,
        (_, Placement::Free) => 2,
    }
}

/// Whether the game is drawn, or estimated to be nearly even by a short search and a longer one.
pub fn is_balanced(game: &Game, judge: &mut Engines) -> bool {
    judge.clear();
    let limit = match game.rules().goal() {
        Goal::Points => BALANCED_HUNDREDTHS,
        _ => BALANCED_ESTIMATE,
    };
    JUDGE_NODES.into_iter().all(|nodes| {
        let analysis = block_on(judge.analyse(game, &Budget::default().with_nodes(nodes)));
        match analysis.map(|analysis| analysis.value) {
            Some(Value::Draw | Value::Margin(0)) => true,
            Some(Value::Estimate(score)) => score.abs() <= limit,
            _ => false,
        }
    })
}

/// Random moves near the centre that leave the game open, and that `accepts` takes. `None` if there
/// seem to be none.
pub fn random(
    rules: Rules,
    plies: usize,
    rng: &mut Rng,
    mut accepts: impl FnMut(&Game) -> bool,
) -> Option<Game> {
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
        (!game.is_over() && accepts(&game)).then_some(game)
    })
}
