//! The games in which the rules refuse some empty cells: Renju and Ultimate, and Swap2 before them.

use inarow::engine::{Budget, MoveStrategy, Value, solve};
use inarow::internals::matches::{Choice, Reply, Step};
use inarow::internals::{Engines, Settings, Strength, block_on};
use inarow::{Cell, Game, Mark, Rules, Setup};

use crate::game;
use crate::minimax::{stopped_clock, ticking_clock};

fn engines(rules: Rules) -> Engines {
    let settings = Settings {
        table_bytes: 1 << 20,
        ..Settings::default()
    };
    Engines::new(rules, settings)
}

/// The first level's share of the points, in percent. A move that is refused fails the test.
fn score(rules: Rules, levels: [Strength; 2], games: u64) -> u64 {
    let (mut engines, cap) = (engines(rules), Budget::default().with_nodes(20_000));
    let half_points = |seed: u64| {
        let (mut game, own) = (Game::new(rules), Mark::ALL[seed as usize % 2]);
        while !game.is_over() {
            let level = levels[usize::from(game.turn() != own)];
            let cell = block_on(engines.choose(&game, level, seed, stopped_clock, &cap)).unwrap();
            assert_eq!(game.play(cell), Ok(cell), "{level:?} in {game:?}");
        }
        game.winner()
            .map_or(1, |winner| 2 * u64::from(winner == own))
    };
    50 * (0..games).map(half_points).sum::<u64>() / games
}

#[test]
fn each_level_plays_legally_and_beats_the_one_below() {
    for (rules, games) in [(Rules::ULTIMATE, [200, 20]), (Rules::RENJU, [40, 10])] {
        for pair in Strength::ALL.windows(2) {
            let games = games[usize::from(pair[1] == Strength::Best)];
            let score = score(rules, [pair[1], pair[0]], games);
            assert!(score >= 70, "{:?} scores {score}% at {rules}", pair[1]);
        }
    }
}

#[test]
fn black_passes_when_every_point_is_forbidden() {
    // Pairs of stones in staggered rows make no long line. The one empty point would make an overline.
    let grid = Rules::RENJU.grid();
    let piece = |cell: Cell| match grid.locate(cell) {
        (3, 0) => None,
        (..6, 0) => Some((cell, Mark::X)),
        (col, row) => Some((cell, Mark::ALL[(col / 2 + row) % 2])),
    };
    let setup = Setup {
        pieces: grid.cells().filter_map(piece).collect(),
        turn: Mark::X,
    };
    let stuck = Game::from_setup(Rules::RENJU, &setup).unwrap();
    assert_eq!((stuck.legal_moves().count(), stuck.is_over()), (0, false));
    for level in Strength::ALL {
        assert_eq!(
            level.computer(1, ticking_clock).choose(&stuck),
            Some(Cell::PASS)
        );
    }
    assert_eq!(solve(&stuck, &Budget::default()), Some(Value::Draw));
    let lines =
        block_on(engines(Rules::RENJU).lines(&stuck, 3, &Budget::default(), &mut |_| ())).unwrap();
    assert_eq!(
        (lines.lines[0].cell, lines.value),
        (Cell::PASS, Some(Value::Draw))
    );
}

#[test]
fn a_lost_side_takes_the_draw_that_a_pass_offers() {
    let (mut engines, budget) = (engines(Rules::RENJU), Budget::default().with_nodes(5000));
    let offered = game("renju/x=e8f8g8h8,o=a1,turn=x:pass");
    assert_eq!(
        block_on(engines.best_move(&offered, 0, &budget)),
        Some(Cell::PASS)
    );
    assert_eq!(solve(&offered, &budget), Some(Value::Draw));
    let lines = block_on(engines.lines(&offered, 2, &budget, &mut |_| ())).unwrap();
    assert_eq!(
        (lines.lines[0].cell, lines.lines[0].value),
        (Cell::PASS, Some(Value::Draw))
    );

    let declined = game("renju/x=e8f8g8h8,o=a1,turn=o:pass");
    assert_eq!(solve(&declined, &budget), Some(Value::Win(Some(1))));
}

#[test]
fn the_best_lines_depend_on_where_the_last_move_sent_the_player() {
    let (mut engines, budget) = (engines(Rules::ULTIMATE), Budget::default().with_depth(3));
    for record in ["ultimate/x=e5,turn=x:a9", "ultimate/x=a9,turn=x:e5"] {
        let game = game(record);
        let lines = block_on(engines.lines(&game, 3, &budget, &mut |_| ()))
            .unwrap()
            .lines;
        assert!(lines.len() == 8 && lines.iter().all(|line| game.landing(line.cell).is_ok()));
    }
}

#[test]
fn a_pass_gets_a_line_like_any_other_move() {
    let (game, budget) = (game("renju/h8h9"), Budget::default().with_depth(1));
    let lines = block_on(engines(Rules::RENJU).lines(&game, 226, &budget, &mut |_| ()));
    let mut cells: Vec<_> = (lines.unwrap().lines.iter().map(|line| line.cell)).collect();
    cells.sort();
    assert_eq!(
        cells,
        Vec::from_iter(game.legal_moves().chain([Cell::PASS]))
    );
}

#[test]
fn swap2_openings_are_varied_and_closer_to_level_than_the_usual_one() {
    let rules = "gomoku-exact".parse().unwrap();
    let (mut engines, budget) = (engines(rules), Budget::default().with_nodes(150_000));
    let mut openings = Vec::new();
    for seed in 0..6 {
        let mut game = Game::new(rules);
        while game.moves().len() < 3 {
            let reply = block_on(engines.swap2_reply(&game, Step::PlaceThree, seed, &budget));
            let Some(Reply::Stone(cell)) = reply else {
                panic!("{reply:?}")
            };
            game.play(cell).unwrap();
        }
        assert!(!openings.contains(&game.move_list()));
        openings.push(game.move_list());
    }
    let mut lead = |moves: &str| {
        engines.clear();
        match block_on(engines.analyse(&Game::from_moves(rules, moves).unwrap(), &budget))
            .unwrap()
            .value
        {
            Value::Estimate(score) => score.abs(),
            _ => 1000,
        }
    };
    // The budget here is a fraction of a move's, and single openings are noisy, so the mean is tested.
    let usual = lead("h8h9i9");
    let leads: Vec<_> = openings.iter().map(|moves| lead(moves)).collect();
    assert!(
        leads.iter().sum::<i32>() / 6 < usual / 2,
        "{usual} {leads:?} {openings:?}"
    );
}

#[test]
fn swap2_takes_the_better_colour() {
    let (mut engines, budget) = (engines(Rules::GOMOKU), Budget::default().with_nodes(20_000));
    for (record, step, choice) in [
        ("gomoku/h8a1i8", Step::FirstChoice, Choice::Black),
        ("gomoku/a1h8o15", Step::FirstChoice, Choice::White),
        ("gomoku/a1h8o15i8a15", Step::LastChoice, Choice::White),
    ] {
        let reply = block_on(engines.swap2_reply(&game(record), step, 0, &budget));
        assert_eq!(reply, Some(Reply::Choice(choice)), "{record}");
    }
}
