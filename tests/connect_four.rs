//! The Connect Four solver against known scores, and `best` against the other levels.

#![cfg(not(target_arch = "wasm32"))]

use std::path::Path;

use inarow::engine::{Budget, Level, Value, system_clock};
use inarow::internals::{Engines, Precision, Settings, block_on};
use inarow::{Cell, Game, Mark, Rules};

const OUR_SCORES: &str = include_str!("data/connect-four-scores.txt");
const CLOSE_POSITIONS: &str = include_str!("data/connect-four-close.txt");

fn no_book() -> Settings {
    Settings {
        source: inarow::internals::Source::Nothing,
        ..Settings::default()
    }
}

fn without_book(rules: Rules) -> Engines {
    Engines::new(rules, no_book())
}

fn game(moves: &str) -> Game {
    Game::from_moves(Rules::CONNECT_FOUR, moves).unwrap()
}

fn outside_data(name: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/connect-four");
    if !folder.is_dir() {
        eprintln!("skipped {name}: there is no ../shared/data");
        return None;
    }
    Some(std::fs::read_to_string(folder.join(name)).unwrap())
}

/// 22 less the winner's discs, negative if the side to move loses.
fn score(engines: &mut Engines, game: &Game, precision: Precision) -> i32 {
    let won_after = |plies: u16| 22 - (game.moves().len() as i32 + i32::from(plies) + 1) / 2;
    match block_on(engines.solve(game, precision, &Budget::default())) {
        Some(Value::Win(Some(plies))) => won_after(plies),
        Some(Value::Loss(Some(plies))) => -won_after(plies),
        Some(Value::Draw) => 0,
        other => panic!("{other:?} is not an exact value"),
    }
}

fn result(engines: &mut Engines, game: &Game) -> i32 {
    match block_on(engines.solve(game, Precision::Weak, &Budget::default())) {
        Some(Value::Win(_)) => 1,
        Some(Value::Draw) => 0,
        Some(Value::Loss(_)) => -1,
        other => panic!("{other:?} is not a result"),
    }
}

/// Solves each line from an empty table, and returns the nodes that it took.
fn check_scores<'a>(lines: impl Iterator<Item = &'a str>) -> u64 {
    let mut engines = without_book(Rules::CONNECT_FOUR);
    for line in lines {
        let (moves, expected) = line.split_once(' ').unwrap();
        engines.clear();
        assert_eq!(
            Ok(score(&mut engines, &game(moves), Precision::Strong)),
            expected.parse(),
            "{moves}"
        );
    }
    engines.nodes()
}

/// The count changes with any change to the search. If that was meant, measure and update it.
#[test]
fn our_positions_score_exactly_in_the_usual_number_of_nodes() {
    assert_eq!(check_scores(OUR_SCORES.lines()), 1_367_822);
}

#[test]
fn a_sample_of_ponss_positions_scores_exactly() {
    let samples = [
        ("L3_R1", 1000),
        ("L2_R1", 1000),
        ("L1_R1", 1000),
        ("L2_R2", 300),
        ("L1_R2", 20),
        ("L1_R3", 2),
    ];
    for (set, count) in samples {
        if let Some(text) = outside_data(&format!("Test_{set}")) {
            assert!(check_scores(text.lines().take(count)) > 0);
        }
    }
}

/// The book has the score of every slow position with up to this many discs.
const BOOK_DISCS: usize = 5;

/// Asks only for the result, to which the book adds the distance.
#[test]
fn the_book_has_ponss_scores() {
    let mut engines = Engines::new(Rules::CONNECT_FOUR, Settings::default());
    for set in ["L1_R1", "L1_R2", "L1_R3"] {
        let Some(text) = outside_data(&format!("Test_{set}")) else {
            return;
        };
        let lines = text.lines().map(|line| line.split_once(' ').unwrap());
        let mut checked = 0;
        for (moves, expected) in lines.filter(|(moves, _)| moves.len() <= BOOK_DISCS) {
            engines.clear();
            let score = score(&mut engines, &game(moves), Precision::Weak);
            assert_eq!(Ok(score), expected.parse(), "{moves}");
            checked += 1;
        }
        assert!(checked > 0, "{set}");
    }
}

fn check_values_by_size(sides: std::ops::RangeInclusive<u32>, settings: Settings) {
    let Some(text) = outside_data("values-by-size.csv") else {
        return;
    };
    let mut boards = 0;
    for line in text.lines().skip(1) {
        let [width, height, winner] = line.split(',').collect::<Vec<_>>()[..] else {
            panic!("{line} is not a row of three");
        };
        if sides.contains(&(width.parse::<u32>().unwrap() + height.parse::<u32>().unwrap())) {
            let rules = format!("{width}x{height}-4-gravity").parse().unwrap();
            let result = result(
                &mut Engines::new(rules, settings.clone()),
                &Game::new(rules),
            );
            assert_eq!(
                ["second", "draw", "first"][(result + 1) as usize],
                winner,
                "{rules}"
            );
            boards += 1;
        }
    }
    assert!(boards > 0);
}

#[test]
fn small_boards_have_tromps_values() {
    check_values_by_size(8..=11, no_book());
}

#[test]
#[ignore = "solves the empty boards up to 7x6 and 6x7 with no book"]
fn larger_boards_have_tromps_values() {
    check_values_by_size(12..=13, no_book());
}

#[test]
#[ignore = "solves the empty boards up to 7x7 and 8x6, in 2 GB and on every core"]
fn the_boards_whose_sides_add_to_14_have_tromps_values() {
    let settings = Settings {
        table_bytes: 2 << 30,
        threads: std::thread::available_parallelism().unwrap().get(),
        ..no_book()
    };
    check_values_by_size(14..=14, settings);
}

#[test]
fn only_the_centre_wins_and_the_book_says_so_at_once() {
    let mut engines = Engines::new(Rules::CONNECT_FOUR, Settings::default());
    let mut score = |moves| score(&mut engines, &game(moves), Precision::Weak);
    assert_eq!(score(""), 1);
    let scores = ["1", "2", "3", "4", "5", "6", "7"].map(|first| -score(first));
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(engines.nodes(), 0);
}

#[test]
#[ignore = "takes minutes on a busy machine"]
fn best_moving_first_wins_200_games_at_its_own_pace() {
    check_best_wins(200, |engines, game, level, seed| {
        block_on(engines.choose(game, level, seed, system_clock, &Budget::default())).unwrap()
    });
}

/// A move with no time to spare: the clock leaps a second whenever it is read.
fn hurried_move(engines: &mut Engines, game: &Game, level: Level, seed: u64) -> Cell {
    fn leaping_clock() -> f64 {
        thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
        NOW.replace(NOW.get() + 1000.0)
    }
    block_on(engines.choose(game, level, seed, leaping_clock, &Budget::default())).unwrap()
}

#[test]
fn best_keeps_the_result_of_close_positions_with_no_time_to_spare() {
    let mut engines = Engines::new(Rules::CONNECT_FOUR, Settings::default());
    let mut judge = without_book(Rules::CONNECT_FOUR);
    for moves in CLOSE_POSITIONS.lines().take(21) {
        let mut game = game(moves);
        let before = result(&mut judge, &game);
        game.play(hurried_move(&mut engines, &game, Level::Best, 0))
            .unwrap();
        assert_eq!(-result(&mut judge, &game), before, "{moves}");
    }
}

#[test]
fn best_moving_first_beats_every_other_level() {
    check_best_wins(12, hurried_move);
}

fn check_best_wins(games: u64, choose: fn(&mut Engines, &Game, Level, u64) -> Cell) {
    let mut engines = Engines::new(Rules::CONNECT_FOUR, Settings::default());
    for (seed, &level) in (0..games).zip(Level::ALL[..4].iter().cycle()) {
        let mut game = game("");
        while !game.is_over() {
            let level = if game.turn() == Mark::X {
                Level::Best
            } else {
                level
            };
            game.play(choose(&mut engines, &game, level, seed)).unwrap();
        }
        assert_eq!(game.winner(), Some(Mark::X), "{:?}", game.record());
    }
}
