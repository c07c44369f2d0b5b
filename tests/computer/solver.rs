//! `solve` and `best`, against plain minimax.

use fastrand::Rng;
use inarow::engine::{Budget, Computer, Level, MoveStrategy, Value, solve};
use inarow::internals::{Engines, Precision, Settings, block_on};
use inarow::{Board, Cell, Direction, Game, Mark, Outcome, Rules, WinningStrategy};

use crate::minimax::*;
use crate::{game, rules};

/// Checks `solve`, at both precisions, and the move of `best`.
pub struct Examiner {
    engines: Engines,
    minimax: Minimax,
}

impl Examiner {
    pub fn new(rules: Rules, table_bytes: usize) -> Self {
        let settings = Settings {
            table_bytes,
            ..Settings::default()
        };
        Self {
            engines: Engines::new(rules, settings),
            minimax: Minimax::default(),
        }
    }

    pub fn examine(&mut self, mut game: Game, seed: u64) {
        let (truth, unlimited) = (self.minimax.value(&mut game), Budget::default());
        let result = block_on(self.engines.solve(&game, Precision::Weak, &unlimited)).unwrap();
        match (result, truth) {
            (Value::Win(within), Value::Win(plies)) | (Value::Loss(within), Value::Loss(plies)) => {
                assert!(
                    within.is_none() || within >= plies,
                    "{result:?} in {game:?}"
                );
            }
            _ => assert_eq!(result, truth, "{game:?}"),
        }
        assert_eq!(
            block_on(self.engines.solve(&game, Precision::Strong, &unlimited)),
            Some(truth),
            "{game:?}"
        );
        let cell =
            block_on(
                self.engines
                    .choose(&game, Level::Best, seed, ticking_clock, &unlimited),
            )
            .unwrap();
        assert_eq!(
            self.minimax.move_value(&mut game, cell),
            truth,
            "{cell:?} in {game:?}"
        );
    }
}

#[test]
fn best_and_solve_equal_minimax_on_every_tic_tac_toe_position() {
    for rules in [Rules::TIC_TAC_TOE, Rules::FIFTEEN] {
        let games = every_position(Game::new(rules));
        assert_eq!(games.len(), 5478);
        let mut examiner = Examiner::new(rules, 1 << 20);
        for (seed, game) in games.into_iter().enumerate() {
            if game.is_over() {
                assert_eq!(solve(&game, &Budget::default()), None);
                assert_eq!(
                    Computer::new(Level::Best, 0, stopped_clock).choose(&game),
                    None
                );
            } else {
                examiner.examine(game, seed as u64);
            }
        }
    }
}

#[test]
fn best_and_solve_equal_minimax_across_small_rule_sets() {
    let mut rng = Rng::with_seed(3);
    for text in [
        "4x3-3",
        "3x5-3",
        "4x4-3",
        "4x4-4",
        "5x4-4",
        "5x5-4",
        "6x5-4",
        "6x6-4",
        "7x3-4",
        "6x6-5",
        "5x3-3-exact",
        "4x4-3-exact",
        "6x4-3-exact",
        "6x5-4-exact",
        "6x6-5-exact",
        "4x4-3-gravity",
        "5x3-3-gravity",
        "5x4-4-gravity",
        "6x5-5-gravity",
        "5x4-3-gravity-exact",
        "6x4-4-gravity-exact",
        "3x3-3-points",
        "4x4-3-points",
        "triple-t",
        "7x3-3-points",
        "9x3-4-points",
        "9x9-3-points",
        "18x3-3-points",
        "5x4-3-points-gravity",
        "7x4-3-points-gravity",
    ] {
        let rules = rules(text);
        let deepest = if text.contains("gravity") { 13 } else { 9 };
        // A table of a few slots makes every search overwrite its own results.
        for table_bytes in [1 << 20, 256] {
            let mut examiner = Examiner::new(rules, table_bytes);
            for _ in 0..12 {
                let empties = rng.usize(deepest - 4..=deepest);
                examiner.examine(random_position(rules, empties, &mut rng), rng.u64(..));
            }
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    for (text, value) in [
        ("3x3-3", Value::Draw),
        ("4x3-3", Value::Win(Some(7))),
        ("4x4-3", Value::Win(Some(5))),
        ("4x4-4", Value::Draw),
        ("5x5-4", Value::Draw),
        ("6x5-4", Value::Win(Some(11))),
        ("6x6-5", Value::Draw),
        ("26x26-3", Value::Win(Some(5))),
        ("26x26-26", Value::Draw),
    ] {
        assert_eq!(
            solve(&game(text), &Budget::default()),
            Some(value),
            "{text}"
        );
    }
}

#[test]
fn solve_never_guesses() {
    for text in [
        "5x5-4",
        "triple-t",
        "gomoku",
        "8x7-4-gravity",
        "9x9-5-gravity",
    ] {
        assert_eq!(
            solve(&game(text), &Budget::default().with_nodes(500)),
            None,
            "{text}"
        );
        let capped = Budget::default().with_cap(ticking_clock, 3.0);
        assert_eq!(solve(&game(text), &capped), None, "{text}");
    }
    assert_eq!(solve(&game("3x3-3-3p"), &Budget::default()), None);
}

#[test]
fn a_search_that_is_cut_short_claims_only_what_is_true() {
    let mut rng = Rng::with_seed(5);
    for text in [
        "5x5-4",
        "4x4-3",
        "4x4-3-points",
        "5x4-3-exact",
        "5x4-3-gravity",
    ] {
        let (mut minimax, mut engines) = (
            Minimax::default(),
            Engines::new(rules(text), Settings::default()),
        );
        for _ in 0..15 {
            let mut game = random_position(rules(text), 10, &mut rng);
            let truth = minimax.value(&mut game);
            for nodes in [1, 200, 500, 2000] {
                match (
                    block_on(engines.analyse(&game, &Budget::default().with_nodes(nodes)))
                        .map(|analysis| analysis.value)
                        .unwrap(),
                    truth,
                ) {
                    (Value::Estimate(_), _) => {}
                    (Value::Win(within), Value::Win(plies))
                    | (Value::Loss(within), Value::Loss(plies)) => {
                        assert!(within.is_none() || within >= plies, "{game:?}");
                    }
                    (claim, _) => assert_eq!(claim, truth, "{game:?}"),
                }
            }
        }
    }
}

/// Any change to the search, meant or not, shows here.
#[test]
fn node_counts_have_their_signature() {
    let counts = [
        "5x5-4",
        "6x5-4",
        "5x4-4-exact",
        "5x4-3-gravity",
        "4x4-3-points",
    ]
    .map(|text| {
        let mut engines = Engines::new(rules(text), Settings::default());
        block_on(engines.solve(&game(text), Precision::Strong, &Budget::default()));
        engines.nodes()
    });
    assert_eq!(counts, [7126, 1642, 445, 438, 73052]);
}

/// Three in a row loses.
#[derive(Clone)]
struct Misere;

impl WinningStrategy for Misere {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        let runs = Direction::ALL.map(|direction| board.run_through(cell, direction, mark));
        let runs: Vec<_> = runs
            .into_iter()
            .filter(|run| run.cells.len() >= 3)
            .collect();
        let winner = if mark == Mark::X { Mark::O } else { Mark::X };
        (!runs.is_empty()).then_some(Outcome::Won { winner, runs })
    }
}

#[test]
fn a_strategy_from_outside_is_solved_and_played_by_plain_search() {
    let start = Game::with_strategy(Rules::TIC_TAC_TOE, Misere);
    assert_eq!(solve(&start, &Budget::default()), Some(Value::Draw));
    let mut examiner = Examiner::new(Rules::TIC_TAC_TOE, 1 << 20);
    for game in every_position(start.clone())
        .into_iter()
        .filter(|game| !game.is_over())
    {
        examiner.examine(game, 0);
    }
    for level in Level::ALL {
        let (mut game, mut computer) = (start.clone(), Computer::new(level, 1, stopped_clock));
        while let Some(cell) = computer.choose(&game) {
            game.play(cell).unwrap();
        }
        assert!(game.is_over());
    }
}
