//! Records, typed moves and their errors.

use inarow::{Cell, Game, MoveError, RecordError, Refusal, Rules, RulesError};

use crate::game;

#[test]
fn a_record_is_read_as_typed_and_written_in_standard_form() {
    for (typed, standard) in [
        ("tic-tac-toe", "tic-tac-toe/"),
        ("tic-tac-toe/", "tic-tac-toe/"),
        ("tic-tac-toe/-", "tic-tac-toe/"),
        ("3x3-3/b2a3", "tic-tac-toe/b2a3"),
        ("tic-tac-toe/5 1 9", "tic-tac-toe/b2a3c1"),
        ("connect-four/4453", "connect-four/4453"),
        ("Connect Four / 4, 4, 5, 3", "connect-four/4453"),
        ("connect-four/d d e c", "connect-four/4453"),
        ("connect-four/d1 d2", "connect-four/44"),
        ("10x4-3-gravity/j a j", "10x4-3-gravity/jaj"),
        ("fifteen/5 b3", "fifteen/b2b3"),
        ("fifteen/4 9 2", "fifteen/a3b3c3"),
        ("Gomoku / 1. H8 I9 2. J7", "gomoku/h8i9j7"),
        ("\u{feff}15×15—5/ｈ８,\r\ni9\n", "gomoku/h8i9"),
        ("26x26-5-4p/z26a1", "26x26-5-4p/z26a1"),
    ] {
        assert_eq!(game(typed).record().unwrap(), standard, "{typed}");
        assert_eq!(game(standard).moves(), game(typed).moves());
    }
}

#[test]
fn moves_are_read_and_written_without_their_rules() {
    let game = Game::from_moves(Rules::CONNECT_FOUR, "d d e").unwrap();
    assert_eq!(game.move_list(), "445");
    assert_eq!(game.move_name(Cell::new(0)), "1");
    assert_eq!(game.read_move("4"), Ok(Cell::new(24)));
    assert_eq!(game.moves().len(), 3);

    let game = Game::new(Rules::GOMOKU);
    assert_eq!(game.move_name(Cell::new(0)), "a15");
    assert_eq!(game.read_move(" H8 "), Ok(Cell::new(112)));
    assert_eq!(game.read_move("h8 i9"), Err(MoveError::Unreadable));
    assert_eq!(game.read_move("z1"), Err(Refusal::OffBoard.into()));
}

#[test]
fn a_bad_record_names_the_move_and_the_cause() {
    for (record, (number, text), cause, message) in [
        (
            "tic-tac-toe/b2b2",
            (2_usize, "b2"),
            MoveError::Refused(Refusal::Occupied),
            "move 2 (b2): it is already taken",
        ),
        (
            "connect-four/448",
            (3, "8"),
            MoveError::Refused(Refusal::OffBoard),
            "move 3 (8): it is off the board",
        ),
        (
            "tic-tac-toe/a3a2b3b2c3c2",
            (6, "c2"),
            MoveError::Refused(Refusal::GameOver),
            "move 6 (c2): the game is over",
        ),
        (
            "tic-tac-toe/b2 %",
            (2, "%"),
            MoveError::Unreadable,
            "move 2 (%): it is not a move: write a cell, such as b2, or a number",
        ),
        (
            "tic-tac-toe/b",
            (1, "b"),
            MoveError::NoRow,
            "move 1 (b): the row is missing: write a cell such as b2",
        ),
        (
            "connect-four/d1 d3",
            (2, "d3"),
            MoveError::WrongRow { lands: 2_usize },
            "move 2 (d3): a piece in that column lands on row 2",
        ),
        (
            "connect-four/4 45",
            (2, "45"),
            MoveError::MixedDigits,
            "move 2 (45): column digits must be all run together or all separated, \
             and columns past 9 are written as letters",
        ),
    ] {
        let error = Game::from_record(record).unwrap_err();
        assert_eq!(error.to_string(), message);
        let text = String::from(text);
        assert_eq!(
            error,
            RecordError::Move {
                number,
                text,
                cause
            }
        );
    }
}

#[test]
fn move_numbers_must_count_up() {
    let error = Game::from_record("gomoku/1. h8 i9 3. j7").unwrap_err();
    assert!(
        matches!(
            error,
            RecordError::Move {
                cause: MoveError::MoveNumber,
                ..
            }
        ),
        "{error}"
    );
    assert_eq!(
        MoveError::MoveNumber.to_string(),
        "the move numbers must count up from 1"
    );
}

#[test]
fn a_record_passes_on_the_error_of_its_rules() {
    let long = format!("gomoku/{}", " ".repeat(16_384));
    for (record, cause) in [("2x2-2/a1", RulesError::Side), (&long, RulesError::TooLong)] {
        let error = Game::from_record(record).unwrap_err();
        assert_eq!(error.to_string(), cause.to_string());
        assert_eq!(error, RecordError::Rules(cause));
    }
}
