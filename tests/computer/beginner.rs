//! What `beginner` promises. With `--nocapture` the tests print the figures in docs/benchmarks.md.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use inarow::engine::MoveStrategy;
use inarow::internals::Strength;
use inarow::{Cell, Direction, Game, Mark, Rules};

use crate::levels::completions;
use crate::minimax::stopped_clock;
use crate::{game, rules};

fn beginner(game: &Game, seed: u64) -> Cell {
    let mut computer = Strength::Beginner.computer(seed, stopped_clock);
    computer.choose(game).unwrap()
}

/// Takes a win, and otherwise moves at random.
fn win_taker(game: &Game, rng: &mut Rng) -> Cell {
    let win = completions(game, game.turn()).first().copied();
    win.unwrap_or_else(|| game.legal_moves().max_by_key(|_| rng.u32(..)).unwrap())
}

/// How often something happened, out of its chances.
#[derive(Default)]
struct Share {
    hits: u32,
    chances: u32,
}

impl Share {
    fn add(&mut self, is_hit: bool) {
        self.hits += u32::from(is_hit);
        self.chances += 1;
    }

    #[track_caller]
    fn check(&self, what: &str, percent: RangeInclusive<f64>) {
        let share = 100.0 * f64::from(self.hits) / f64::from(self.chances);
        let figure = format!("{what}: {share:.1}% of {}", self.chances);
        println!("{figure}");
        assert!(self.chances >= 100 && percent.contains(&share), "{figure}");
    }
}

/// Plays a game to its end. The beginner holds every mark but X, and `watch` sees each of its moves.
fn play_against(
    mut game: Game,
    mut first_player: impl FnMut(&Game) -> Cell,
    seed: u64,
    mut watch: impl FnMut(&Game, Cell),
) -> Option<Mark> {
    while !game.is_over() {
        let is_beginners_turn = game.turn() != Mark::X;
        let cell = match is_beginners_turn {
            true => beginner(&game, seed),
            false => first_player(&game),
        };
        if is_beginners_turn {
            watch(&game, cell);
        }
        assert_eq!(game.play(cell), Ok(cell), "{game:?}");
    }
    game.winner()
}

#[test]
fn a_player_who_only_takes_wins_beats_it_in_30_to_60_percent_of_connect_four_games() {
    let mut rng = Rng::with_seed(1);
    let mut check = |what: &str, games, seed_for: &dyn Fn(u64) -> u64| {
        let mut won = Share::default();
        for number in 0..games {
            let player = |game: &Game| win_taker(game, &mut rng);
            let winner = play_against(game("connect-four"), player, seed_for(number), |_, _| ());
            won.add(winner == Some(Mark::X));
        }
        won.check(&format!("the win-taker wins, with {what}"), 30.0..=60.0);
    };
    check("a seed for each game", 10_000, &|number| number);
    // The command line keeps one seed, and so one reply to each opening.
    for seed in 0..10 {
        check(&format!("seed {seed} throughout"), 1000, &|_| seed);
    }
}

#[test]
fn it_usually_takes_a_win_and_often_overlooks_a_threat() {
    let mut rng = Rng::with_seed(2);
    for text in [
        "connect-four",
        "tic-tac-toe",
        "fifteen",
        "7x7-4-exact",
        "6x6-4-3p",
        "7x6-4-gravity-4p",
    ] {
        let (mut taken, mut overlooked) = (Share::default(), Share::default());
        let mut watch = |game: &Game, cell| {
            let wins = completions(game, game.turn());
            let marks = game.rules().marks().iter();
            let threats: Vec<_> = marks.flat_map(|&mark| completions(game, mark)).collect();
            if !wins.is_empty() {
                taken.add(wins.contains(&cell));
            } else if let [threat] = threats[..] {
                overlooked.add(cell != threat);
            }
        };
        for seed in 0..2000 {
            let player = |game: &Game| win_taker(game, &mut rng);
            play_against(game(text), player, seed, &mut watch);
        }
        taken.check(&format!("{text}, wins taken"), 80.0..=97.0);
        overlooked.check(&format!("{text}, single threats overlooked"), 35.0..=75.0);
    }
}

/// Of 1,000 seeds, how many play this move.
fn times_played(record: &str, name: &str) -> usize {
    let game = game(record);
    let plays_it = |&seed: &u64| game.move_name(beginner(&game, seed)) == name;
    (0..1000).filter(plays_it).count()
}

#[test]
fn it_sees_straight_lines_and_fresh_threats_most_readily() {
    let straight_win = times_played("gomoku/x=d8e8f8g8,o=c8,turn=x", "h8");
    let diagonal_win = times_played("gomoku/x=d4e5f6g7,o=c3,turn=x", "h8");
    assert!(straight_win > diagonal_win + 100 && diagonal_win > 600);

    let fresh = times_played("gomoku/x=e8f8g8,o=c8,turn=x:d8", "h8");
    let diagonal = times_played("gomoku/x=e5f6g7,o=c3,turn=x:d4", "h8");
    let old = times_played("gomoku/x=d8e8f8g8,o=c8,turn=x:m2", "h8");
    assert!(fresh > diagonal.max(old) + 100 && diagonal.min(old) > 100);
}

#[test]
fn it_usually_scores_in_a_points_game_and_avoids_a_line_in_misere() {
    assert!((800..980).contains(&times_played("triple-t/a1 a6 b1 f5", "c1")));
    // The only cell beside the latest move completes its line.
    let record = "5x5-3-misere/x=a2b2,o=c1d1,turn=x:a1";
    assert!((20..200).contains(&times_played(record, "b1")));
    // It moves even when every move loses.
    assert_eq!(
        times_played("3x3-3-misere/x=a3b3a1c2,o=a2b2b1c1,turn=x", "c3"),
        1000
    );
}

/// The moves that a king would need from one cell to the other.
fn distance(rules: &Rules, one: Cell, other: Cell) -> usize {
    let (one, other) = (rules.grid().locate(one), rules.grid().locate(other));
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}

#[test]
fn it_opens_near_the_centre_and_not_always_alike() {
    for (text, names) in [
        ("connect-four", "3 4 5"),
        ("gomoku", "g7 g8 g9 h7 h8 h9 i7 i8 i9"),
        ("26x26-5", "m13 m14 n13 n14"),
    ] {
        let game = game(text);
        let openings = (0..200).map(|seed| game.move_name(beginner(&game, seed)));
        let expected: HashSet<_> = names.split(' ').map(String::from).collect();
        assert_eq!(openings.collect::<HashSet<_>>(), expected);
    }
}

#[test]
fn every_move_touches_a_piece_and_nearly_all_touch_its_own_or_the_latest() {
    let mut rng = Rng::with_seed(3);
    for text in ["gomoku", "26x26-5-3p", "connect-four", "12x8-4-gravity"] {
        let mut has_motive = Share::default();
        let mut watch = |game: &Game, cell| {
            let touches = |other| distance(game.rules(), cell, other) == 1;
            let touched: Vec<_> = game.history().filter(|made| touches(made.cell)).collect();
            assert!(!touched.is_empty(), "{cell:?} in {game:?}");
            let is_own = touched.iter().any(|made| made.mark == game.turn());
            has_motive.add(is_own || touches(*game.moves().last().unwrap()));
        };
        for seed in 0..50 {
            let player = |game: &Game| win_taker(game, &mut rng);
            play_against(game(text), player, seed, &mut watch);
        }
        has_motive.check(&format!("{text}, moves with a motive"), 95.0..=100.0);
    }
}

#[test]
fn it_beats_random_and_loses_to_easy() {
    for (text, games) in [
        ("tic-tac-toe", 400),
        ("connect-four", 1000),
        ("gomoku", 60),
        ("triple-t", 100),
        ("6x6-4-misere", 400),
    ] {
        for (rival, points) in [
            (Strength::Random, 65.0..=100.0),
            (Strength::Easy, 0.0..=35.0),
        ] {
            let (mut half_points, mut other) = (Share::default(), rival.computer(0, stopped_clock));
            for seed in 0..games {
                let mut start = game(text);
                if seed % 2 == 1 {
                    start = game(&format!("{text}/turn=o"));
                }
                other.reseed(games + seed);
                let winner =
                    play_against(start, |game| other.choose(game).unwrap(), seed, |_, _| ());
                half_points.add(winner == Some(Mark::O));
                half_points.add(winner != Some(Mark::X));
            }
            half_points.check(&format!("{text}, half points from {rival:?}"), points);
        }
    }
}

#[test]
fn a_child_who_extends_the_longest_run_and_blocks_beats_it_at_gomoku() {
    let child = |game: &Game| {
        let urgent = [Mark::X, Mark::O].map(|mark| completions(game, mark));
        let row = |&cell: &Cell| {
            let runs = Direction::ALL.map(|way| game.board().run_through(cell, way, Mark::X));
            let longest = runs.iter().map(|run| run.cells.len()).max();
            let off_centre = distance(game.rules(), cell, Cell::new(112));
            (longest, Reverse(off_centre))
        };
        let urgent = urgent.concat().first().copied();
        urgent
            .or_else(|| game.legal_moves().max_by_key(row))
            .unwrap()
    };
    let mut won = Share::default();
    for seed in 0..100 {
        won.add(play_against(game("gomoku"), child, seed, |_, _| ()) == Some(Mark::X));
    }
    won.check("gomoku, the child wins", 75.0..=100.0);
}

#[test]
fn it_plays_legal_moves_to_the_end_under_any_rules_and_from_any_set_up() {
    let (mut rng, mut played) = (Rng::with_seed(4), 0);
    while played < 300 {
        let longest = if played % 30 == 0 { 26 } else { 8 };
        let [cols, rows, length] = [(); 3].map(|()| rng.u32(3..=longest));
        let mut text = format!("{cols}x{rows}-{length}");
        for option in ["-gravity", "-exact", "-points", "-misere", "-3p", "-4p"] {
            if rng.u32(..3) == 0 {
                text += option;
            }
        }
        if text.parse::<Rules>().is_err() {
            continue;
        }
        let set_up = ["", "/turn=o", "/o=a1b1,turn=x", "/x=a1,o=a2c1,turn=o"][played % 4];
        let seed = rng.u64(..);
        let start = game(&format!("{text}{set_up}"));
        play_against(start, |game| beginner(game, seed), seed, |_, _| ());
        played += 1;
    }
    let mut computer = Strength::Beginner.computer(0, stopped_clock);
    assert_eq!(computer.choose(&game("tic-tac-toe/a3a2b3b2c3")), None);
}

#[test]
fn a_game_and_a_seed_always_give_the_same_move() {
    let mut game = Game::new(rules("connect-four"));
    while !game.is_over() {
        game.play(beginner(&game, 7)).unwrap();
    }
    assert_eq!(game.record().unwrap(), "connect-four/454344445677663");
}
