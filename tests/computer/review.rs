//! Hints, values and verdicts, against plain minimax and in their own words.

use fastrand::Rng;
use inarow::engine::{Budget, Clock, Level, Value};
use inarow::internals::review::{Analyst, Remark, Verdict};
use inarow::internals::{Settings, block_on};
use inarow::{Cell, Game, Rules};

use crate::game;
use crate::minimax::*;

const MS: f64 = 40.0;

fn analyst(game: &Game, clock: Clock) -> Analyst {
    let settings = Settings {
        table_bytes: 4 << 20,
        ..Settings::default()
    };
    Analyst::new(*game.rules(), settings, clock)
}

/// Every move's remark, in playing order.
fn review(game: &Game) -> Vec<Remark> {
    let mut analyst = analyst(game, ticking_clock);
    let plies = (0..game.moves().len()).rev();
    let mut remarks: Vec<_> = plies
        .map(|ply| analyst.review_move(game, ply, MS).unwrap())
        .collect();
    remarks.reverse();
    remarks
}

fn remark(record: &str, ply: usize) -> Remark {
    let game = game(record);
    analyst(&game, ticking_clock)
        .review_move(&game, ply, MS)
        .unwrap()
}

/// Checks the value of every move, its verdict, and the hint.
fn examine(analyst: &mut Analyst, minimax: &mut Minimax, mut game: Game) {
    let before = minimax.value(&mut game);
    let cells: Vec<_> = game.legal_moves().collect();
    let values: Vec<_> = cells
        .iter()
        .map(|&cell| minimax.move_value(&mut game, cell))
        .collect();
    let result = |value| match value {
        Value::Margin(points) => i32::from(points),
        _ => rank(value).signum(),
    };
    let keeps = |cell: &Cell| {
        result(values[cells.iter().position(|c| c == cell).unwrap()]) == result(before)
    };
    let keepers = cells.iter().filter(|cell| keeps(cell)).count();

    for (&cell, &value) in cells.iter().zip(&values) {
        assert_eq!(
            analyst.move_value(&game, cell, MS),
            Some(value),
            "{cell:?} in {game:?}"
        );
        let mut next = after(&game, cell);
        let remark = analyst.review_move(&next, game.moves().len(), MS).unwrap();
        let verdict = match (result(before), result(value)) {
            (held, left) if held == left => Verdict::Fine,
            (0.., ..0) => Verdict::Lost,
            _ if game.scores().is_empty() => Verdict::MissedWin,
            _ => Verdict::LostPoints,
        };
        let context = format!("{remark:?} for {next:?}");
        assert_eq!(
            (remark.verdict, remark.before, remark.after),
            (verdict, Some(before), Some(value)),
            "{context}"
        );
        assert!(
            remark.is_proved && remark.better.iter().all(keeps),
            "{context}"
        );
        assert!(
            verdict == Verdict::Fine || !remark.better.is_empty() && !remark.text.is_empty(),
            "{context}"
        );
        assert!(!remark.text.contains("Only") || keepers == 1, "{context}");
        assert!(
            before != Value::Draw || verdict == Verdict::Fine || remark.better.len() == keepers,
            "{context}"
        );
        if let (Verdict::Lost, Value::Loss(Some(plies))) = (verdict, value) {
            assert_eq!(remark.line.len() + 1, usize::from(plies), "{context}");
            remark
                .line
                .iter()
                .for_each(|&cell| assert_eq!(next.play(cell), Ok(cell)));
            assert!(
                next.winner().is_some_and(|winner| winner != game.turn()),
                "{context}"
            );
        }
    }

    let hint = analyst.hint(&game, MS).unwrap();
    assert_eq!(
        (minimax.move_value(&mut game, hint.cell), hint.value),
        (before, Some(before))
    );
    let is_only = before == Value::Draw && keepers == 1 && cells.len() > 1;
    assert_eq!(
        hint.text.contains("only move"),
        is_only,
        "{hint:?} in {game:?}"
    );
}

#[test]
fn verdicts_equal_minimax_for_every_tic_tac_toe_position_and_move() {
    let (mut analyst, mut minimax) = (analyst(&Game::default(), stopped_clock), Minimax::default());
    let games = every_position(Game::default());
    assert_eq!(games.len(), 5478);
    for game in games.into_iter().filter(|game| !game.is_over()) {
        examine(&mut analyst, &mut minimax, game);
    }
}

#[test]
fn verdicts_equal_minimax_across_small_rule_sets() {
    let mut rng = Rng::with_seed(11);
    for text in [
        "fifteen",
        "4x4-3",
        "5x5-4",
        "5x4-3-exact",
        "5x4-4-gravity",
        "4x4-3-points",
        "triple-t",
    ] {
        let (mut analyst, mut minimax) = (analyst(&game(text), stopped_clock), Minimax::default());
        for _ in 0..12 {
            examine(
                &mut analyst,
                &mut minimax,
                random_position(text.parse().unwrap(), 8, &mut rng),
            );
        }
    }
}

#[test]
fn turning_points_are_named_in_words() {
    for (record, ply, text) in [
        (
            "tic-tac-toe/b2b3a3c1a1c3a2",
            1,
            "b3 lost the game. Any corner held the draw.",
        ),
        (
            "tic-tac-toe/a3a2b3b2c3",
            1,
            "a2 lost the game. Only b2 held the draw.",
        ),
        (
            "tic-tac-toe/a3b2c1c3a1a2b1",
            3,
            "c3 lost the game. Any edge held the draw. X could then make two threats at a1.",
        ),
        (
            "tic-tac-toe/a3b2b3a1c3",
            3,
            "a1 lost the game. Only c3 held the draw. X could still win at c3.",
        ),
        (
            "tic-tac-toe/a3b2b3a1",
            3,
            "a1 could have lost the game. Only c3 held the draw. X could still win at c3.",
        ),
        (
            "tic-tac-toe/a3a2b3b2a1c2",
            4,
            "a1 lost the game. c3 would have won at once. O could still win at c2.",
        ),
        ("tic-tac-toe/b2a3", 1, ""),
        (
            "fifteen/5 9 4 6 8 2 3",
            1,
            "The 9 lost the game. The 2, 4, 6 or 8 held the draw.",
        ),
        (
            "4x4-3/b2a1b3b1b4",
            1,
            "Against the best play, O was lost from the start.",
        ),
        (
            "5x5-3-3p/a1 a5 e3 b1 b5 e1 d4",
            6,
            "d4 missed a win: c1 won at once.",
        ),
        (
            "5x5-3-3p/a1 a5 e3 b1 b5 e1 d4",
            5,
            "e1 missed a block: X could win at c1.",
        ),
        ("5x5-3-3p/a1 a5 e3 b1 b5 e1 d4", 4, ""),
    ] {
        assert_eq!(remark(record, ply).text, text, "{record}");
    }
}

#[test]
fn hints_give_the_reason() {
    for (record, text) in [
        ("tic-tac-toe/1 5 3 2 7", "b1 wins the game."),
        ("tic-tac-toe/a3", "b2 is the only move that holds the draw."),
        (
            "tic-tac-toe/a3b2b3",
            "c3 blocks X's line and makes a threat. It is the only move that holds the draw.",
        ),
        (
            "tic-tac-toe/a3b2c1c3",
            "a1 blocks O's line and makes two threats at once. It starts a forced win in 2 moves.",
        ),
        ("connect-four/121212", "Column 1 wins the game."),
        ("5x5-3-3p/a1 a5 e3 b1 b5 e1", "c1 wins the game."),
        (
            "3x3-3-points/a1a3b1b3b2a2c2c3",
            "c1 scores 1 point. With the best play, X finishes level.",
        ),
    ] {
        let game = game(record);
        assert_eq!(
            analyst(&game, ticking_clock).hint(&game, MS).unwrap().text,
            text
        );
    }
}

#[test]
fn a_hint_numbers_a_forced_win_to_its_end() {
    for record in [
        "tic-tac-toe/b2b3",
        "6x5-4",
        "connect-four/4455",
        "gomoku/h8a1i8a3j8a5",
        "12x12-4/f6a1",
    ] {
        let mut game = game(record);
        let (mover, hint) = (
            game.turn(),
            analyst(&game, ticking_clock).hint(&game, 1000.0).unwrap(),
        );
        assert!(
            hint.text.contains("a forced win in") && hint.line[0] == hint.cell,
            "{hint:?}"
        );
        hint.line
            .iter()
            .for_each(|&cell| assert_eq!(game.play(cell), Ok(cell)));
        assert_eq!(game.winner(), Some(mover), "{record}");
    }
}

#[test]
fn a_decisive_game_gets_a_turning_point_and_no_guess_is_worded_as_a_proof() {
    let mut decisive = 0;
    for text in [
        "5x5-4",
        "9x9-5",
        "gomoku",
        "12x12-6",
        "8x7-4-gravity",
        "7x7-4-exact",
        "5x5-3-points",
        "triple-t",
    ] {
        for seed in 0..4 {
            let mut game = game(text);
            let mut player = analyst(&game, stopped_clock);
            let level = |game: &Game| [Level::Easy, Level::Medium][(game.moves().len() + seed) % 2];
            while let Some(cell) = block_on(player.engines().choose(
                &game,
                level(&game),
                seed as u64,
                stopped_clock,
                &Budget::default(),
            )) {
                game.play(cell).unwrap();
            }
            let Some(winner) = game.winner() else {
                continue;
            };
            decisive += 1;
            let remarks = review(&game);
            let explains = ["lost the game", "the game turned", "from the start"];
            let mut losers = remarks.iter().skip(1 - winner.index()).step_by(2);
            assert!(
                losers.any(|r| explains.iter().any(|words| r.text.contains(words))),
                "{:?}: {remarks:?}",
                game.record()
            );
            for remark in remarks
                .iter()
                .filter(|r| !r.is_proved && r.verdict != Verdict::Fine)
            {
                let hedges = ["looks", "seems", "was found"];
                assert!(
                    hedges.iter().any(|hedge| remark.text.contains(hedge)),
                    "{remark:?}"
                );
            }
        }
    }
    assert!(decisive >= 20, "{decisive}");
}

#[test]
fn with_three_players_nothing_is_valued() {
    let game = game("5x5-3-3p/a1 a5 e3 b1");
    let mut analyst = analyst(&game, ticking_clock);
    assert_eq!(analyst.move_value(&game, Cell::new(12), MS), None);
    assert_eq!(analyst.hint(&game, MS).unwrap().value, None);
    assert!(
        review(&game)
            .iter()
            .all(|remark| remark.before.is_none() && remark.after.is_none())
    );
}

#[test]
fn candidates_are_every_move_on_a_small_board_and_the_likeliest_on_a_large_one() {
    let candidates = |record: &str| {
        let game = game(record);
        let cells = analyst(&game, stopped_clock).candidates(&game);
        cells
            .into_iter()
            .map(|cell| game.move_name(cell))
            .collect::<Vec<_>>()
    };
    assert_eq!(candidates("triple-t").len(), 36);
    assert_eq!(candidates("connect-four/111111").len(), 6);
    assert_eq!(candidates("tic-tac-toe/a3a2b3b2c3").len(), 0);
    assert_eq!(candidates("gomoku")[0], "h8");
    let cells = candidates("gomoku/a1h8b1h9c1j8d1");
    assert_eq!((cells.len(), cells[0].as_str()), (30, "e1"));
}

#[test]
fn what_cannot_be_asked_has_no_answer() {
    let (finished, open) = (game("tic-tac-toe/a3a2b3b2c3"), game("tic-tac-toe/a3"));
    let mut analyst = Analyst::new(Rules::TIC_TAC_TOE, Settings::default(), stopped_clock);
    assert_eq!(analyst.hint(&finished, MS), None);
    assert_eq!(analyst.review_move(&finished, 5, MS), None);
    assert_eq!(analyst.move_value(&finished, Cell::new(8), MS), None);
    assert_eq!(analyst.move_value(&open, Cell::new(0), MS), None);
    assert_eq!(analyst.move_value(&open, Cell::new(9), MS), None);
}
