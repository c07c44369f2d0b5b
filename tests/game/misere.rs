//! Misère: its rules text, and who wins.

use inarow::{Cell, Mark, Rules};

use crate::game;

#[test]
fn the_option_is_read_in_any_order_and_spelling() {
    for (typed, standard) in [
        ("tic-tac-toe-misere", "3x3-3-misere"),
        ("Tic Tac Toe Misère", "3x3-3-misere"),
        ("3x3-3 MISÈRE", "3x3-3-misere"),
        ("3x3-3-mise\u{300}re-2p", "3x3-3-misere"),
        ("connect-four-misere-exact", "7x6-4-gravity-exact-misere"),
    ] {
        let rules: Rules = typed.parse().unwrap();
        assert_eq!(rules.to_string(), standard);
    }
}

#[test]
fn it_is_for_two_players_of_a_line_game() {
    for (text, message) in [
        ("triple-t-misere", "-points does not combine with -misere"),
        (
            "5x5-4-misere-points",
            "-points does not combine with -misere",
        ),
        ("5x5-4-misere-3p", "-misere is for two players"),
        ("5x5-4-4p-misere", "-misere is for two players"),
        ("fifteen-misere", "fifteen takes no options"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().to_string(), message);
    }
}

#[test]
fn whoever_completes_a_line_loses() {
    let mut game = game("3x3-3-misere/a3a2b3b2c3");
    assert_eq!(game.winner(), Some(Mark::O));
    assert_eq!(game.winning_cells(), [0, 1, 2].map(Cell::new));
    assert_eq!(game.winning_runs()[0].mark, Mark::X);
    assert!(game.undo() && !game.is_over());
}

#[test]
fn with_exact_a_longer_run_is_safe() {
    let moves = "a1a3b1b3d1d3c1";
    assert!(!game(&format!("5x3-3-exact-misere/{moves}")).is_over());
    assert_eq!(
        game(&format!("5x3-3-misere/{moves}")).winner(),
        Some(Mark::O)
    );
}
