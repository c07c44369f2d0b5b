//! Games that start from a set-up, and their records.

use fastrand::Rng;
use inarow::{Cell, Game, Mark, Rules, Setup, SetupError};

use crate::game;
use crate::rescan::{reported, rescanned};

#[test]
fn play_starts_with_the_stated_side_and_undo_stops_at_the_set_up() {
    let mut game = game("5x5-4-3p/x=a1b1,t=c3,turn=t:e5e4");
    let marks: Vec<_> = game.history().map(|played| played.mark).collect();
    assert_eq!((marks, game.turn()), (vec![Mark::T, Mark::X], Mark::O));
    game.reset();
    assert!(!game.undo() && game.moves().is_empty());
    assert_eq!(game.turn(), Mark::T);
    assert_eq!(game.record().unwrap(), "5x5-4-3p/x=a1b1,t=c3,turn=t");
}

#[test]
fn typed_set_ups_give_the_standard_record() {
    for (typed, standard) in [
        (
            "gomoku/ O = J7  X = H8, I9  Turn = O : 1. g7 g8",
            "gomoku/x=i9h8,o=j7,turn=o:g7g8",
        ),
        ("gomoku/turn=o;x=h8;x=i9:", "gomoku/x=i9h8,turn=o"),
        ("26x3-4/x=o1t1,o=x1s1,turn=x", "26x3-4/x=o1t1,o=s1x1,turn=x"),
        (
            "connect-four/x=d2 o=d1 turn=x:4",
            "connect-four/x=d2,o=d1,turn=x:4",
        ),
        ("tic-tac-toe/ｔｕｒｎ＝ｏ：5", "tic-tac-toe/turn=o:b2"),
        ("tic-tac-toe/x=,turn=x:b2", "tic-tac-toe/b2"),
        (
            "7x3-3-exact/x=a1b1c1d1,turn=o",
            "7x3-3-exact/x=a1b1c1d1,turn=o",
        ),
    ] {
        assert_eq!(game(typed).record().unwrap(), standard, "{typed}");
    }
}

#[test]
fn a_bad_set_up_names_the_cell_and_the_cause() {
    for (record, message) in [
        ("gomoku/x=h8", "doesn't say who moves first"),
        ("gomoku/x=h8,turn=t", "the set-up: T is not a player"),
        ("gomoku/s=h8,turn=x", "the set-up: S is not a player"),
        (
            "gomoku/x=h16,turn=o",
            "the set-up (h16): a piece is off the board",
        ),
        (
            "gomoku/x=h0,turn=o",
            "the set-up (h0): a piece is off the board",
        ),
        (
            "gomoku/x=h8,o=h8,turn=o",
            "the set-up (h8): a cell is given twice",
        ),
        (
            "connect-four/x=d2,turn=o",
            "the set-up (d2): a piece has an empty cell under it",
        ),
        (
            "tic-tac-toe/o=a1b1c1,turn=x",
            "the set-up (a1): a piece is part of a line",
        ),
        (
            "3x3-3-points/x=a1b1c1a2b2c2a3b3c3,turn=o",
            "the board is full",
        ),
        ("gomoku/black=h8,turn=o", "can't be read at \"black=h8"),
        ("gomoku/h8,turn=o", "can't be read at \"h8"),
        ("gomoku/turn=o,turn=x", "can't be read at \"turn=x"),
        ("gomoku/x=h8,turn=o i9", "can't be read at \"i9"),
        (
            "gomoku/x=h8,turn=o:i9h8",
            "move 2 (h8): it is already taken",
        ),
    ] {
        let error = Game::from_record(record).unwrap_err().to_string();
        assert!(error.contains(message), "{record}: {error}");
    }
}

/// A position from random play is a set-up unless the game is over, in whatever order its pieces
/// are given, and the game from it goes on as the game that was played.
#[test]
fn a_set_up_plays_as_the_moves_that_led_to_it() {
    let mut rng = Rng::with_seed(1);
    for text in [
        "tic-tac-toe",
        "4x4-4",
        "fifteen",
        "6x4-3-exact",
        "5x4-4-gravity-3p",
        "4x4-3-points",
        "4x4-3-misere",
    ] {
        let rules: Rules = text.parse().unwrap();
        let mut refused = 0;
        for _ in 0..300 {
            let mut played = Game::new(rules);
            for _ in 0..rng.usize(..=rules.grid().area()) {
                let cell = rng.choice(played.legal_moves().collect::<Vec<_>>());
                let _ = played.play(cell.unwrap_or(Cell::new(0)));
            }
            let mut pieces: Vec<_> = played
                .history()
                .map(|made| (made.cell, made.mark))
                .collect();
            rng.shuffle(&mut pieces);
            let turn = played.turn();
            let mut game = match Game::from_setup(rules, &Setup { pieces, turn }) {
                Ok(game) => game,
                Err(error) => {
                    assert!(matches!(error, SetupError::GameOver(_) | SetupError::Full));
                    assert!(played.is_over(), "{played:?}");
                    refused += 1;
                    continue;
                }
            };
            assert_eq!(reported(&game), reported(&played));
            while let Some(cell) = rng.choice(played.legal_moves().collect::<Vec<_>>()) {
                assert_eq!(game.play(cell), played.play(cell));
                assert_eq!(reported(&game), rescanned(&played), "{game:?}");
            }
            let again = crate::game(&game.record().unwrap());
            assert_eq!(
                (again.setup(), again.board()),
                (game.setup(), played.board())
            );
        }
        assert!((1..250).contains(&refused), "{text}: {refused}");
    }
}
