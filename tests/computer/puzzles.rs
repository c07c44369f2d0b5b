//! Puzzles: the exact question that they rest on, the judge, the generator and the shipped files.
#![cfg(feature = "generators")]

use fastrand::Rng;
use inarow::engine::{Budget, Value};
use inarow::internals::puzzles::generator::{
    Checker, Fault, Generator, forces_win_by_plain_search,
};
use inarow::internals::puzzles::{Collection, Entry, Judgement, Prover, Puzzle, Theme};
use inarow::internals::{Engines, Precision, Settings, block_on};
use inarow::{Cell, Game, Rules};

use crate::cli::{answers, run};
use crate::{game, rules};

fn engines(rules: Rules) -> Engines {
    Engines::new(rules, Settings::default())
}

fn shipped(text: &str) -> Collection {
    Collection::shipped(rules(text)).unwrap()
}

fn puzzle_at(record: &str) -> Option<Puzzle> {
    let game = game(record);
    (Prover::new(&mut engines(*game.rules()), u64::MAX).puzzle(&game)).unwrap()
}

fn after(game: &Game, line: &[Cell]) -> Game {
    let mut end = game.clone();
    line.iter().for_each(|&cell| _ = end.play(cell).unwrap());
    end
}

fn names(game: &Game, cells: &[Cell]) -> String {
    let mut names: Vec<_> = cells.iter().map(|&cell| game.move_name(cell)).collect();
    names.sort();
    names.join(" ")
}

/// A few plies before the end of a random game, where short wins are common.
fn near_the_end(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while let Some(cell) = game.legal_moves().max_by_key(|_| rng.u32(..)) {
        game.play(cell).unwrap();
    }
    (0..rng.usize(1..10)).for_each(|_| _ = game.undo());
    game
}

#[test]
fn every_engine_knows_a_forced_win_as_plain_search_does() {
    let mut rng = Rng::with_seed(1);
    for (text, longest) in [
        ("tic-tac-toe", 9),
        ("fifteen", 6),
        ("4x4-3", 5),
        ("connect-four", 6),
        ("4x4-4-gravity", 12),
        ("ultimate", 5),
        ("6x5-5", 5),
        ("6x6-5-exact", 4),
    ] {
        let (mut engines, mut counts) = (engines(rules(text)), [0, 0]);
        for _ in 0..120 {
            let mut game = near_the_end(rules(text), &mut rng);
            for plies in 1..=longest {
                let expected = forces_win_by_plain_search(&mut game, plies);
                let found = block_on(engines.forces_win(&game, plies, &Budget::default()));
                assert_eq!(found, Some(expected), "{plies} in {:?}", game.record());
                counts[usize::from(expected)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 50), "{text}: {counts:?}");
    }
}

#[test]
fn a_proof_that_runs_out_of_nodes_gives_no_answer() {
    let game = game("gomoku/h8i9j7");
    let mut engines = engines(Rules::GOMOKU);
    assert!(
        Prover::new(&mut engines, 1000)
            .forces_win(&game, 11)
            .is_err()
    );
    assert_eq!(
        Prover::new(&mut engines, 1_000_000).forces_win(&game, 5),
        Ok(false)
    );
}

#[test]
fn a_position_gives_its_task_its_answers_and_its_theme() {
    for (record, plies, expected, theme) in [
        ("tic-tac-toe/a3a2b3b2", 1, "c3", Theme::WinInOne),
        ("tic-tac-toe/a3", 6, "b2", Theme::Fork),
        ("connect-four/4455", 3, "3 6", Theme::Fork),
        ("connect-four/47434", 2, "4", Theme::WinInOne),
        ("gomoku/h8h9g8i10i8g7", 3, "f8 j8", Theme::OpenThree),
        ("gomoku/h8g7i8h9j9i6j10g10", 5, "j8", Theme::DoubleThree),
        (
            "gomoku/x=e8f8g8h9h10,o=d8a1a3a5o1,turn=x",
            5,
            "h8",
            Theme::FourThree,
        ),
        (
            "gomoku/x=e8f8g8h9h10h11,o=d8h12a1a3a5o1,turn=x",
            3,
            "h8",
            Theme::DoubleFour,
        ),
        (
            "renju/x=h9h10i8j8d4,o=e5f6g7a1a3,turn=o",
            3,
            "i9",
            Theme::ForcedFoul,
        ),
    ] {
        let puzzle = puzzle_at(record).unwrap_or_else(|| panic!("{record}"));
        let found = (
            puzzle.plies,
            names(&game(record), &puzzle.answers),
            puzzle.theme,
        );
        assert_eq!(found, (plies, expected.into(), theme), "{record}");
    }
}

#[test]
fn a_position_with_no_task_or_too_many_answers_is_no_puzzle() {
    for record in [
        "tic-tac-toe/",
        "tic-tac-toe/b2",
        "tic-tac-toe/b2b3a3",
        "tic-tac-toe/a3a2b3b2c3",
        "gomoku/h8i9",
        "3x3-3-misere/b2a1",
        "triple-t/a1b1a2b2",
        "5x5-3-3p/a1b1c1a2b2c2",
    ] {
        assert_eq!(puzzle_at(record), None, "{record}");
    }
}

/// Every try at the first move of some shipped puzzles, against the solver's exact value of that move.
#[test]
fn a_try_is_judged_as_the_solver_values_it() {
    let mut kinds = [0; 4];
    for (text, count) in [("tic-tac-toe", 39), ("connect-four", 60), ("ultimate", 12)] {
        let (mut judge, mut solver) = (engines(rules(text)), engines(rules(text)));
        let entries = shipped(text).entries.into_iter();
        let late = entries.filter(|entry| {
            entry.game.moves().len() * 5 > entry.game.rules().grid().area() * 3
                || text == "tic-tac-toe"
        });
        for Entry { game, puzzle, .. } in late.take(count) {
            for cell in game.legal_moves() {
                let (next, unlimited) = (after(&game, &[cell]), Budget::default());
                let for_opponent = block_on(solver.solve(&next, Precision::Strong, &unlimited));
                let mut prover = Prover::new(&mut judge, u64::MAX);
                let judgement = prover
                    .judge(&game, cell, puzzle.plies, &|| unlimited)
                    .unwrap();
                let context = format!("{:?}: {judgement:?}", next.record());
                assert_eq!(
                    matches!(judgement, Judgement::Right { .. }),
                    puzzle.answers.contains(&cell),
                    "{context}"
                );
                match (judgement, for_opponent) {
                    (Judgement::Right { line, theme }, _) => {
                        assert_eq!(theme.is_none(), puzzle.is_defence(), "{context}");
                        kinds[0] += 1;
                        assert_eq!(line.len() + 1, puzzle.line.len(), "{context}");
                        let winner = (!puzzle.is_defence()).then_some(game.turn());
                        assert_eq!(after(&next, &line).winner(), winner, "{context}");
                    }
                    (Judgement::Slower, Some(Value::Loss(Some(plies)))) => {
                        kinds[1] += 1;
                        assert!(plies >= puzzle.plies, "{context}");
                    }
                    (Judgement::Loses { line }, Some(Value::Win(_))) => {
                        kinds[2] += 1;
                        let end = after(&next, &line[..1]);
                        let value = block_on(solver.solve(&end, Precision::Weak, &unlimited));
                        assert!(
                            end.winner().is_some() || matches!(value, Some(Value::Loss(_))),
                            "{context}"
                        );
                    }
                    (Judgement::Draws { .. }, Some(Value::Draw) | None) => kinds[3] += 1,
                    _ => panic!("{context}, but the solver has {for_opponent:?}"),
                }
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 10), "{kinds:?}");
}

#[test]
fn a_try_with_no_proved_result_gets_a_reply_that_is_proved_to_spoil_the_win() {
    let (game, mut engines) = (game("gomoku/h8g7i8h9j9i6j10g10"), engines(Rules::GOMOKU));
    let mut prover = Prover::new(&mut engines, u64::MAX);
    let (corner, glance) = (Cell::new(0), Budget::default().with_nodes(1));
    let Ok(Judgement::Fails { line }) = prover.judge(&game, corner, 5, &|| glance) else {
        panic!("one node proves no result");
    };
    assert!(!forces_win_by_plain_search(
        &mut after(&game, &[corner, line[0]]),
        3
    ));
}

#[test]
fn each_game_ships_enough_puzzles_of_each_kind_and_none_twice() {
    for (text, least, themes) in [
        ("tic-tac-toe", 30, &[Theme::Fork][..]),
        (
            "connect-four",
            1000,
            &[Theme::Fork, Theme::StackedThreats, Theme::Zugzwang],
        ),
        (
            "gomoku",
            1000,
            &[Theme::OpenThree, Theme::FourThree, Theme::ContinuousFours],
        ),
        ("renju", 200, &[Theme::FourThree, Theme::ForcedFoul]),
        (
            "ultimate",
            200,
            &[Theme::FreeMove, Theme::Sacrifice, Theme::Sending],
        ),
    ] {
        let collection = shipped(text);
        let puzzles = || collection.entries.iter().map(|entry| &entry.puzzle);
        assert!(
            puzzles().filter(|puzzle| !puzzle.is_defence()).count() >= least,
            "{text}"
        );
        assert!(puzzles().any(Puzzle::is_defence), "{text}");
        assert!(
            puzzles().all(|puzzle| puzzle.answers.len() <= if puzzle.is_defence() { 1 } else { 2 })
        );
        for &theme in themes.iter().chain([&Theme::WinInOne]) {
            assert!(
                puzzles().any(|puzzle| puzzle.theme == theme),
                "{text}: {theme:?}"
            );
        }
        let mut checker = Checker::new(&collection);
        assert_eq!(
            collection
                .entries
                .iter()
                .try_for_each(|entry| checker.check_new(entry)),
            Ok(())
        );
        assert_eq!(
            Generator::resume(collection, 1).unwrap().missing(),
            0,
            "{text}"
        );
    }
}

/// `inarow-puzzles check` does this for them all.
#[test]
fn a_seeded_sample_is_proved_again_and_the_short_ones_by_plain_search() {
    let mut rng = Rng::with_seed(1);
    for (text, count) in [
        ("tic-tac-toe", 39),
        ("connect-four", 100),
        ("gomoku", 25),
        ("renju", 10),
        ("ultimate", 40),
    ] {
        let mut collection = shipped(text);
        let mut checker = Checker::new(&collection);
        rng.shuffle(&mut collection.entries);
        let short = collection
            .entries
            .iter()
            .filter(|entry| Checker::is_short(entry));
        for entry in collection.entries[..count]
            .iter()
            .chain(short.take(count / 3))
        {
            assert_eq!(
                checker.check_proof(entry),
                Ok(()),
                "{:?}",
                entry.game.record()
            );
        }
    }
}

#[test]
fn the_check_finds_a_false_puzzle() {
    let mut checker = Checker::new(&shipped("connect-four"));
    let entry = |record: &str| Entry {
        game: game(record),
        puzzle: puzzle_at(record).unwrap(),
        difficulty: 500,
    };
    let mut fault_after = |record, spoil: fn(&mut Puzzle)| {
        let mut entry = entry(record);
        spoil(&mut entry.puzzle);
        checker.check_proof(&entry).err()
    };
    let (fork, wrong_answers) = ("connect-four/4455", Some(Fault::WrongAnswers("the engine")));
    assert_eq!(fault_after(fork, |_| ()), None);
    assert_eq!(
        fault_after(fork, |puzzle| puzzle.answers.truncate(1)),
        wrong_answers
    );
    assert_eq!(fault_after(fork, |puzzle| puzzle.plies = 1), wrong_answers);
    assert_eq!(
        fault_after(fork, |puzzle| puzzle.line[2] = Cell::new(3)),
        Some(Fault::WrongLine)
    );
    assert_eq!(
        fault_after(fork, |puzzle| puzzle.theme = Theme::Zugzwang),
        Some(Fault::WrongTheme)
    );
    assert_eq!(
        fault_after("connect-four/47434", |_| ()),
        Some(Fault::NoDraw)
    );

    for (text, one, same) in [
        ("connect-four", "4455", "4433"),
        ("gomoku", "h8h9g8i10i8g7", "d5e5d4f6d6c4"),
    ] {
        let mut checker = Checker::new(&shipped(text));
        assert_eq!(checker.check_new(&entry(&format!("{text}/{one}"))), Ok(()));
        assert_eq!(
            checker.check_new(&entry(&format!("{text}/{same}"))),
            Err(Fault::Repeated)
        );
    }
}

#[test]
fn the_generator_makes_the_same_sound_puzzles_whether_or_not_it_is_interrupted() {
    for (text, games) in [
        ("tic-tac-toe", 200),
        ("connect-four", 12),
        ("gomoku", 4),
        ("renju", 2),
        ("ultimate", 8),
    ] {
        let carry_on = |collection, games| {
            let mut generator = Generator::resume(collection, 1).unwrap();
            (0..games).for_each(|_| generator.play_game());
            Collection::from_bytes(rules(text), &generator.collection().to_bytes()).unwrap()
        };
        let whole = carry_on(Collection::new(rules(text)), games);
        let resumed = carry_on(carry_on(Collection::new(rules(text)), games / 2), games / 2);
        assert!(
            !whole.entries.is_empty() && whole.to_bytes() == resumed.to_bytes(),
            "{text}"
        );
        let mut checker = Checker::new(&whole);
        for entry in &whole.entries {
            assert_eq!(
                checker.check_proof(entry),
                Ok(()),
                "{:?}",
                entry.game.record()
            );
        }
    }
}

#[test]
fn a_file_that_is_cut_short_or_is_another_is_refused() {
    let bytes = shipped("connect-four").to_bytes();
    for bytes in [
        &bytes[..bytes.len() - 1],
        &bytes[..3],
        b"<!doctype html>",
        &shipped("gomoku").to_bytes(),
    ] {
        assert!(Collection::from_bytes(Rules::CONNECT_FOUR, bytes).is_none());
    }
}

#[test]
fn the_command_lists_each_puzzle_with_the_value_that_solve_gives() {
    for text in ["tic-tac-toe", "connect-four"] {
        let listed = answers(&format!("puzzles {text}"), "");
        assert_eq!(listed.lines().count(), shipped(text).entries.len());
        let lines = listed
            .lines()
            .take(60)
            .map(|line| line.rsplit_once(' ').unwrap().0);
        let (valued, positions): (Vec<_>, Vec<_>) = lines
            .map(|line| (line, line.split(' ').next().unwrap()))
            .unzip();
        assert_eq!(
            answers(&format!("solve {text}"), positions.join("\n")),
            valued.join("\n") + "\n"
        );
    }
    assert!(answers("puzzles tic-tac-toe", "").contains(" draw b2\n"));
    assert!(answers("puzzles gomoku", "").contains(" holds 8 "));
    let refusal = run("puzzles triple-t", "");
    assert_eq!(refusal.status, 2);
    assert!(
        refusal.err.contains("triple-t has no puzzles"),
        "{}",
        refusal.err
    );
}
