//! Every engine from set-ups, with any counts of pieces and either side to move.

use fastrand::Rng;
use inarow::engine::{Budget, Level, Value};
use inarow::internals::{Engines, Precision, Settings, block_on};
use inarow::{Cell, Game, Mark, Rules, Setup};

use crate::minimax::*;
use crate::solver::Examiner;
use crate::{game, rules};

/// A set-up with this many empty cells, or a few more. Its marks are dealt at random, but seldom so
/// that a player could win at once.
fn random_setup(rules: Rules, empties: usize, rng: &mut Rng) -> Setup {
    let (mut setup, area) = (Setup::default(), rules.grid().area());
    for _ in 0..3 * area {
        if setup.pieces.len() + empties == area {
            break;
        }
        setup.turn = *rng.choice(rules.marks()).unwrap();
        let moves: Vec<Cell> = start(rules, &setup, setup.turn).legal_moves().collect();
        setup.pieces.push((rng.choice(moves).unwrap(), setup.turn));
        let is_fit = |game| winning_moves(&game).is_empty() || rng.u8(..8) == 0;
        if !Game::from_setup(rules, &setup).is_ok_and(is_fit) {
            setup.pieces.pop();
        }
    }
    setup
}

fn start(rules: Rules, setup: &Setup, turn: Mark) -> Game {
    Game::from_setup(
        rules,
        &Setup {
            turn,
            ..setup.clone()
        },
    )
    .unwrap()
}

/// One set of engines sees each board with both sides to move, so a key without the turn would
/// show.
#[test]
fn best_and_solve_equal_minimax_from_any_set_up() {
    let mut rng = Rng::with_seed(11);
    for text in [
        "tic-tac-toe",
        "fifteen",
        "4x4-3",
        "5x5-4",
        "6x4-3-exact",
        "6x6-5",
        "7x6-5-exact",
        "connect-four",
        "5x4-4-gravity",
        "9x7-4-gravity",
        "5x4-3-gravity",
        "6x4-4-gravity-exact",
        "4x4-3-points",
        "9x9-3-points",
        "5x4-3-points-gravity",
        "4x4-3-misere",
        "5x4-3-exact-misere",
        "6x4-4-gravity-misere",
    ] {
        let (rules, mut examined) = (rules(text), 0);
        let mut examiner = Examiner::new(rules, 1 << 20);
        let most = if text.contains("gravity") || text == "connect-four" {
            12
        } else {
            8
        };
        while examined < 15 {
            let setup = random_setup(rules, rng.usize(most - 4..=most), &mut rng);
            if setup.pieces.len() + most < rules.grid().area() {
                continue;
            }
            for turn in [Mark::X, Mark::O] {
                let game = start(rules, &setup, turn);
                let next = after(&game, game.legal_moves().next().unwrap());
                for game in [game, next].into_iter().filter(|game| !game.is_over()) {
                    examiner.examine(game, rng.u64(..));
                }
            }
            examined += 1;
        }
    }
}

#[test]
fn the_book_holds_when_o_starts_and_when_the_counts_are_uneven() {
    let solve = |record: &str, settings| {
        let mut engines = Engines::new(Rules::CONNECT_FOUR, settings);
        let value = block_on(engines.solve(&game(record), Precision::Weak, &Budget::default()));
        std::mem::discriminant(&value.unwrap())
    };
    let won = std::mem::discriminant(&Value::Win(None));
    assert_eq!(solve("connect-four/turn=o", Settings::default()), won);
    for setup in [
        "x=d1d2d3,o=d4,turn=o",
        "o=c1d1d2,x=e1,turn=x",
        "x=c1d1d2d4,o=d3e1,turn=o",
    ] {
        let record = format!("connect-four/{setup}");
        let without_book = Settings {
            source: inarow::internals::Source::Nothing,
            ..Settings::default()
        };
        assert_eq!(
            solve(&record, Settings::default()),
            solve(&record, without_book),
            "{setup}"
        );
    }
}

#[test]
fn a_level_takes_a_win_and_plays_the_same_whatever_set_up_came_before() {
    let mut rng = Rng::with_seed(12);
    for text in [
        "5x5-4",
        "9x9-5",
        "connect-four",
        "6x6-4-3p",
        "5x5-3-points-4p",
        "5x5-4-misere",
    ] {
        let (rules, unlimited) = (rules(text), Budget::default());
        let mut used = Engines::new(rules, Settings::default());
        for _ in 0..4 {
            let setup = random_setup(rules, rules.grid().area() / 3, &mut rng);
            for &turn in rules.marks() {
                let game = start(rules, &setup, turn);
                for level in [Level::Easy, Level::Medium, Level::Hard] {
                    let choose = |engines: &mut Engines| {
                        block_on(engines.choose(&game, level, 3, stopped_clock, &unlimited))
                            .unwrap()
                    };
                    let (cell, wins) = (choose(&mut used), winning_moves(&game));
                    assert_eq!(cell, choose(&mut Engines::new(rules, Settings::default())));
                    assert_eq!(game.landing(cell), Ok(cell), "{level:?} in {game:?}");
                    assert!(
                        wins.is_empty() || wins.contains(&cell),
                        "{level:?} in {game:?}"
                    );
                }
            }
        }
    }
}
