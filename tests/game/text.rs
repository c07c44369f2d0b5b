//! Rules and records as people type them, and the messages for those that can't be read.

use inarow::{Game, RecordError, RulesError};

use crate::game;

#[test]
fn typed_text_gives_the_standard_record() {
    for (typed, standard) in [
        ("3x3-3", "tic-tac-toe/"),
        ("Tic Tac Toe/-", "tic-tac-toe/"),
        ("7×6-4-GRAVITY/4453", "connect-four/4453"),
        ("connect-four/d1 d2", "connect-four/44"),
        ("connect-four/4, 4, 5, 3", "connect-four/4453"),
        ("connect-four/dDeC", "connect-four/4453"),
        ("connect-four/1. 4 4 2. 5 3", "connect-four/4453"),
        ("12x6-4-gravity/a l 3", "12x6-4-gravity/alc"),
        ("gomoku/1. h8 i9 2. j7", "gomoku/h8i9j7"),
        ("gomoku/1.H8 2.I9 3.J7", "gomoku/h8i9j7"),
        ("gomoku/a1a10a11", "gomoku/a1a10a11"),
        ("gomoku-exact", "15x15-5-exact/"),
        ("tic-tac-toe/5 1 9", "tic-tac-toe/b2a3c1"),
        ("fifteen/5 4 6", "fifteen/b2a3c1"),
        ("5x5-4-4p-points-gravity", "5x5-4-gravity-points-4p/"),
        ("\u{feff}tic–tac–toe/b2\r\n\r\na3\r\n", "tic-tac-toe/b2a3"),
        ("ｇｏｍｏｋｕ／ｈ８", "gomoku/h8"),
        ("26x3-26", "26x3-26/"),
    ] {
        assert_eq!(game(typed).record().unwrap(), standard, "{typed}");
    }
}

#[test]
fn an_error_names_the_move_and_the_cause() {
    for (record, message) in [
        ("", "no rules were given"),
        ("chess/e4", "\"chess\" is not a game"),
        ("5x5", "the length of a line is missing"),
        ("2x5-3", "from 3 to 26"),
        ("27x5-3", "from 3 to 26"),
        ("99999999999999999999999x5-3", "from 3 to 26"),
        ("5x4-6", "from 3 to 5"),
        ("5x5-4-5p", "from 2 to 4"),
        ("5x5-4-3p-4p", "one number of players"),
        ("5x5-4-wrap", "\"wrap\" is not an option"),
        ("triple-t-exact", "does not combine"),
        ("fifteen-gravity", "takes no options"),
        ("tic-tac-toe/b2b2", "move 2 (b2): it is already taken"),
        ("tic-tac-toe/b2d1", "move 2 (d1): it is off the board"),
        ("tic-tac-toe/b0", "move 1 (b0): it is off the board"),
        ("tic-tac-toe/5 10", "move 2 (10): it is off the board"),
        ("tic-tac-toe/b2 a", "move 2 (a): the row is missing"),
        ("tic-tac-toe/b2 ?", "move 2 (?): it is not a move"),
        ("tic-tac-toe/a3a2b3b2c3c2", "move 6 (c2): the game is over"),
        ("connect-four/1111111", "move 7 (1): the column is full"),
        ("connect-four/48", "move 2 (8): it is off the board"),
        (
            "connect-four/d2",
            "move 1 (d2): a piece in that column lands on row 1",
        ),
        ("connect-four/44 5", "all run together or all separated"),
    ] {
        let error = Game::from_record(record).unwrap_err().to_string();
        assert!(error.contains(message), "{record}: {error}");
    }
}

#[test]
fn text_is_read_up_to_the_limit_and_no_further() {
    let at_limit = format!("{:16384}", "gomoku/h8");
    assert_eq!(game(&at_limit).moves().len(), 1);
    let error = Game::from_record(&(at_limit + " ")).unwrap_err();
    assert_eq!(error, RecordError::Rules(RulesError::TooLong));
}

#[test]
fn a_typed_move_is_read_without_being_played() {
    for (record, typed, name) in [
        ("tic-tac-toe", " B2 ", "b2"),
        ("tic-tac-toe", "1", "a3"),
        ("fifteen", "1", "b1"),
        ("connect-four/4", "d", "4"),
        ("12x6-4-gravity", "11", "k"),
    ] {
        let game = game(record);
        assert_eq!(game.move_name(game.read_move(typed).unwrap()), name);
    }
    assert!(game("tic-tac-toe").read_move("a1 b2").is_err());
}
