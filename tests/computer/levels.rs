//! What each level promises.

use std::collections::HashSet;

use fastrand::Rng;
use inarow::engine::{Budget, Computer, Level, MoveStrategy};
use inarow::internals::{Engines, Settings, block_on};
use inarow::{Cell, Direction, Game, Goal, Mark, Rules};

use crate::minimax::*;
use crate::{game, rules};

#[test]
fn best_takes_the_win_that_is_there_now() {
    let game = game("tic-tac-toe/1 5 3 2 7");
    for seed in 0..20 {
        let cell = Computer::new(Level::Best, seed, stopped_clock)
            .choose(&game)
            .unwrap();
        assert_eq!(game.move_name(cell), "b1");
    }
}

/// The cells where `mark` could complete a line, found from the board alone.
pub fn completions(game: &Game, mark: Mark) -> Vec<Cell> {
    let (length, is_exact) = (
        game.rules().length(),
        game.rules().goal() == Goal::ExactLine,
    );
    let completes = |&cell: &Cell| {
        let mut runs = Direction::ALL
            .iter()
            .map(|&way| game.board().run_through(cell, way, mark));
        runs.any(|run| run.cells.len() == length || !is_exact && run.cells.len() > length)
    };
    game.legal_moves().filter(completes).collect()
}

#[test]
fn easy_and_above_take_a_win_and_block_a_single_threat() {
    let mut rng = Rng::with_seed(7);
    for text in [
        "tic-tac-toe",
        "fifteen",
        "5x5-4",
        "7x7-5",
        "7x7-5-exact",
        "connect-four",
        "8x7-4-gravity",
        "6x6-3-exact",
        "5x5-3-3p",
        "6x6-4-4p",
        "6x5-3-gravity-3p",
    ] {
        let mut engines = Engines::new(rules(text), Settings::default());
        let (mut wins, mut blocks) = (0, 0);
        while wins < 8 || blocks < 8 {
            let mut game = Game::new(rules(text));
            while let Some(cell) =
                Computer::new(Level::Random, rng.u64(..), stopped_clock).choose(&game)
            {
                let own = completions(&game, game.turn());
                let rivals = game
                    .rules()
                    .marks()
                    .iter()
                    .filter(|&&mark| mark != game.turn());
                let threats: Vec<_> = rivals.flat_map(|&mark| completions(&game, mark)).collect();
                let (count, right) = if own.is_empty() {
                    (&mut blocks, &threats)
                } else {
                    (&mut wins, &own)
                };
                if *count < 8 && (!own.is_empty() || threats.len() == 1) {
                    *count += 1;
                    for &level in &Level::ALL[1..] {
                        let chosen = block_on(engines.choose(
                            &game,
                            level,
                            1,
                            ticking_clock,
                            &Budget::default(),
                        ));
                        assert!(right.contains(&chosen.unwrap()), "{level:?} in {game:?}");
                    }
                }
                game.play(cell).unwrap();
            }
        }
    }
}

#[test]
fn easy_in_a_points_game_spoils_a_score_first_and_else_takes_the_most() {
    let choices = |record: &str| -> HashSet<String> {
        let game = game(record);
        let choose = |seed| {
            Computer::new(Level::Easy, seed, stopped_clock)
                .choose(&game)
                .unwrap()
        };
        (0..30).map(|seed| game.move_name(choose(seed))).collect()
    };
    let only = |name: &str| HashSet::from([name.to_string()]);
    assert_eq!(
        choices("triple-t/a1 a6 b1 b6"),
        only("c6"),
        "it could score at c1"
    );
    assert_eq!(choices("triple-t/a1 a6 b1 f5"), only("c1"));
    assert_eq!(
        choices("triple-t/d5 b6 d4 c6"),
        only("d6"),
        "a6 spoils too, but scores nothing"
    );
}

/// How many lines of three through `cell` one player could still complete.
fn open_lines(game: &Game, cell: Cell) -> usize {
    let grid = game.rules().grid();
    let (col, row) = grid.locate(cell);
    let is_open = |(across, down): (isize, isize), first: isize| {
        let at = |step| {
            grid.cell(
                col.checked_add_signed(across * step)?,
                row.checked_add_signed(down * step)?,
            )
        };
        let cells: Option<Vec<_>> = (first..first + 3).map(at).collect();
        let marks = |cells: Vec<Cell>| {
            HashSet::<Mark>::from_iter(cells.into_iter().filter_map(|cell| game.board().get(cell)))
        };
        cells.is_some_and(|cells| marks(cells).len() < 2)
    };
    let lines = |way| (-2..=0).filter(|&first| is_open(way, first)).count();
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .map(lines)
        .sum()
}

#[test]
fn at_triple_t_hard_beats_medium_and_neither_plays_an_idle_move() {
    let mut engines = Engines::new(rules("triple-t"), Settings::default());
    let mut half_points = 0;
    for seed in 0..200 {
        let (mut game, hard) = (game("triple-t"), [Mark::X, Mark::O][seed as usize % 2]);
        while !game.is_over() {
            let level = if game.turn() == hard {
                Level::Hard
            } else {
                Level::Medium
            };
            let cell =
                block_on(engines.choose(&game, level, seed, stopped_clock, &Budget::default()));
            let score = |game: &Game, mover: Mark| game.scores()[mover.index()];
            let scores = |cell| score(&after(&game, cell), game.turn()) > score(&game, game.turn());
            let is_idle = open_lines(&game, cell.unwrap()) == 0;
            assert!(
                !(is_idle && game.legal_moves().any(scores)),
                "{:?}",
                game.record()
            );
            game.play(cell.unwrap()).unwrap();
        }
        half_points += game
            .winner()
            .map_or(1, |winner| 2 * u32::from(winner == hard));
    }
    assert!(half_points >= 280, "hard has {half_points} of 400");
}

#[test]
fn every_level_plays_every_kind_of_game_to_its_end() {
    for text in [
        "fifteen",
        "3x3-3-4p",
        "3x26-9",
        "26x3-3-gravity",
        "6x6-5",
        "7x7-5-exact",
        "12x5-4-gravity",
        "5x5-3-points-4p",
        "5x4-3-points-gravity-3p",
        "6x6-4-exact-gravity-3p",
        "triple-t",
    ] {
        for level in Level::ALL {
            let (mut game, mut computer) = (
                game(text),
                Computer::new(level, 1, ticking_clock).with_cap(5.0),
            );
            while let Some(cell) = computer.choose(&game) {
                assert_eq!(game.play(cell), Ok(cell), "{level:?} in {text}");
            }
            assert!(game.is_over());
        }
    }
}

#[test]
fn every_level_moves_on_the_largest_boards_even_with_no_time() {
    for text in [
        "26x26-5",
        "26x26-26",
        "26x26-13-exact-4p",
        "26x26-3-points",
        "26x26-4-gravity",
        "connect-four",
    ] {
        for (level, ms) in Level::ALL
            .into_iter()
            .flat_map(|level| [(level, 0.0), (level, 10.0)])
        {
            let (mut game, mut computer) = (
                game(text),
                Computer::new(level, 1, ticking_clock).with_cap(ms),
            );
            for _ in 0..3 {
                let cell = computer.choose(&game).unwrap();
                assert_eq!(game.play(cell), Ok(cell), "{level:?} in {text}");
            }
        }
    }
}

#[test]
fn the_seed_picks_among_equal_moves() {
    let openings = |text: &str, level| {
        let mut engines = Engines::new(rules(text), Settings::default());
        let choose = |seed| {
            block_on(engines.choose(&game(text), level, seed, stopped_clock, &Budget::default()))
        };
        (0..if text == "tic-tac-toe" { 200 } else { 8 })
            .map(choose)
            .collect::<HashSet<_>>()
            .len()
    };
    assert_eq!(openings("tic-tac-toe", Level::Best), 9);
    for level in [Level::Random, Level::Easy, Level::Medium, Level::Hard] {
        assert!(openings("triple-t", level) > 1, "{level:?}");
    }
}

#[test]
fn a_level_depends_on_the_game_and_the_seed_alone() {
    for record in [
        "connect-four/4453",
        "triple-t/c3d4",
        "gomoku/h8i9j7",
        "7x7-4-3p/d4c3",
    ] {
        let mut game = game(record);
        let settings = |table_bytes| Settings {
            table_bytes,
            ..Settings::default()
        };
        let mut used = Engines::new(*game.rules(), settings(8 << 20));
        for level in [Level::Easy, Level::Medium, Level::Hard].repeat(2) {
            block_on(used.analyse(&game, &Budget::default().with_nodes(5000)));
            let mut fresh = Engines::new(*game.rules(), settings(1 << 20));
            let cell = block_on(used.choose(&game, level, 9, ticking_clock, &Budget::default()));
            let again = block_on(fresh.choose(&game, level, 9, stopped_clock, &Budget::default()));
            assert_eq!(cell, again, "{level:?} in {game:?}");
            game.play(cell.unwrap()).unwrap();
        }
    }
}

/// Whether some way of playing `mark` beats the computer.
fn can_beat(computer: &mut Computer, game: &Game, mark: Mark) -> bool {
    if game.is_over() {
        game.winner() == Some(mark)
    } else if game.turn() == mark {
        game.legal_moves()
            .any(|cell| can_beat(computer, &after(game, cell), mark))
    } else {
        let cell = computer.choose(game).unwrap();
        can_beat(computer, &after(game, cell), mark)
    }
}

#[test]
fn at_tic_tac_toe_easy_can_be_beaten_medium_now_and_then_and_the_rest_never() {
    let beaten = |level| {
        let is_beaten = |&seed: &u64| {
            let mut computer = Computer::new(level, seed, stopped_clock);
            [Mark::X, Mark::O]
                .into_iter()
                .any(|mark| can_beat(&mut computer, &Game::default(), mark))
        };
        (0..20).filter(is_beaten).count()
    };
    assert_eq!(beaten(Level::Easy), 20);
    assert!(beaten(Level::Medium) >= 5);
    assert_eq!((beaten(Level::Hard), beaten(Level::Best)), (0, 0));
    assert!(
        !Level::Hard.is_distinct(&Rules::TIC_TAC_TOE)
            && Level::Medium.is_distinct(&Rules::TIC_TAC_TOE)
    );
}

#[test]
fn only_best_is_called_perfect_and_only_where_it_always_has_a_proof() {
    for text in [
        "tic-tac-toe",
        "4x4-3-points",
        "5x3-3-exact",
        "4x4-3-gravity",
        "5x4-4-gravity",
    ] {
        assert!(Level::Best.is_perfect(&rules(text)) && !Level::Hard.is_perfect(&rules(text)));
        let hurried = Budget::default().with_aim(ticking_clock, 0.0);
        let value =
            block_on(Engines::new(rules(text), Settings::default()).analyse(&game(text), &hurried))
                .map(|analysis| analysis.value);
        assert!(value.unwrap().is_proof(), "{text}");
    }
    for text in ["gomoku", "triple-t", "3x3-3-3p", "8x7-4-gravity"] {
        assert!(!Level::Best.is_perfect(&rules(text)), "{text}");
    }
}

#[test]
fn one_computer_plays_one_game_after_another_and_on_another_thread() {
    let mut computer = Computer::new(Level::Hard, 0, stopped_clock);
    let wins = [
        ("tic-tac-toe/a1b1a2b2", "a3"),
        ("connect-four/121212", "1"),
        ("4x4-3/a1d4b1d3", "c1"),
    ];
    let player = std::thread::spawn(move || {
        wins.map(|(record, _)| game(record).move_name(computer.choose(&game(record)).unwrap()))
    });
    assert_eq!(player.join().unwrap(), wins.map(|(_, win)| win));
}
