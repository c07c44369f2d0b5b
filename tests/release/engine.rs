//! Levels, the computer player, budgets and the solver.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use inarow::engine::{Budget, Computer, Level, MoveStrategy, Value, solve, system_clock};
use inarow::{Cell, Game};

use crate::game;

/// A clock that gains a second each time it is read.
fn racing_clock() -> f64 {
    static READINGS: AtomicU32 = AtomicU32::new(0);
    1000.0 * f64::from(READINGS.fetch_add(1, Ordering::Relaxed))
}

fn stopped_clock() -> f64 {
    0.0
}

#[test]
fn there_are_five_levels_weakest_first() {
    for (place, level) in Level::ALL.into_iter().enumerate() {
        let expected = match level {
            Level::Random => (0, "random"),
            Level::Easy => (1, "easy"),
            Level::Medium => (2, "medium"),
            Level::Hard => (3, "hard"),
            Level::Best => (4, "best"),
        };
        assert_eq!((place, level.name()), expected);
        assert_eq!(level as usize, place);
        assert_eq!(Level::from_name(&level.name().to_uppercase()), Some(level));
    }
    assert!(Level::ALL.is_sorted());
    assert_eq!(Level::from_name("human"), None);
}

#[test]
fn every_level_plays_a_legal_move_in_any_game_until_it_is_over() {
    for level in Level::ALL {
        let mut computer = Computer::new(level, 1, racing_clock).with_cap(10.0);
        for record in [
            "fifteen",
            "connect-four/44",
            "gomoku/h8",
            "triple-t",
            "5x5-4-3p",
        ] {
            let game = game(record);
            let cell = computer.choose(&game).unwrap();
            assert_eq!(game.landing(cell), Ok(cell), "{level:?} in {record}");
        }
        assert_eq!(computer.choose(&game("3x3-3/a3a2b3b2c3")), None);
    }
}

#[test]
fn every_level_above_random_wins_or_else_blocks() {
    for &level in &Level::ALL[1..] {
        let mut computer = Computer::new(level, 0, stopped_clock);
        assert_eq!(computer.choose(&game("3x3-3/a3a2b3b2")), Some(Cell::new(2)));
        assert_eq!(computer.choose(&game("3x3-3/a3b2b3")), Some(Cell::new(2)));
    }
}

#[test]
fn the_seed_picks_among_equal_moves() {
    let game = game("9x9-4");
    let mut reseeded = Computer::new(Level::Random, 99, system_clock);
    let mut chosen = HashSet::new();
    for seed in 0..8 {
        let cell = Computer::new(Level::Random, seed, system_clock).choose(&game);
        reseeded.reseed(seed);
        assert_eq!(reseeded.choose(&game), cell);
        chosen.insert(cell);
    }
    assert!(chosen.len() > 1);
}

#[test]
fn a_move_strategy_written_outside_the_crate_loses_to_best() {
    struct FirstCell;

    impl MoveStrategy for FirstCell {
        fn choose(&mut self, game: &Game) -> Option<Cell> {
            game.legal_moves().next()
        }
    }

    let best = Computer::new(Level::Best, 0, stopped_clock);
    let mut players: [Box<dyn MoveStrategy>; 2] = [Box::new(best), Box::new(FirstCell)];
    let mut game = game("tic-tac-toe/b2 b3");
    while let Some(cell) = players[game.turn().index()].choose(&game) {
        game.play(cell).unwrap();
    }
    assert_eq!(game.winner(), Some(inarow::Mark::X));
}

#[test]
fn solve_gives_the_exact_value_for_the_player_to_move() {
    for (record, value) in [
        ("tic-tac-toe", Some(Value::Draw)),
        ("tic-tac-toe/b2b3", Some(Value::Win(Some(5_u16)))),
        ("tic-tac-toe/b2b3a3", Some(Value::Loss(Some(4_u16)))),
        ("4x3-3", Some(Value::Win(Some(7)))),
        ("connect-four/4455", Some(Value::Win(Some(3)))),
        ("gomoku/h8a1i8c1j8e1", Some(Value::Win(Some(3)))),
        ("3x3-3-points/b2b3a3c1a1a2c3", Some(Value::Margin(-1_i16))),
        ("tic-tac-toe/a3a2b3b2c3", None),
        ("3x3-3-3p", None),
    ] {
        assert_eq!(solve(&game(record), &Budget::default()), value, "{record}");
    }
}

#[test]
fn solve_gives_no_answer_when_the_budget_ends_first() {
    let unlimited = Budget::default();
    for budget in [
        unlimited.with_nodes(500),
        unlimited.with_aim(racing_clock, 10.0),
        unlimited.with_cap(racing_clock, 10.0),
    ] {
        assert_eq!(solve(&game("triple-t"), &budget), None, "{budget:?}");
    }
}

#[test]
fn every_value_but_an_estimate_is_a_proof() {
    let proofs = [
        Value::Win(None),
        Value::Loss(None),
        Value::Draw,
        Value::Margin(2),
    ];
    assert!(proofs.into_iter().all(Value::is_proof));
    assert!(!Value::Estimate(1000_i32).is_proof());
}

#[test]
fn the_system_clock_never_goes_back() {
    let earlier = system_clock();
    assert!(system_clock() >= earlier);
}
