//! Presets, rules text and its errors.

use inarow::{Goal, Mark, Placement, Rules, RulesError};

use crate::rules;

#[test]
fn the_presets_keep_their_names_and_rules() {
    for (preset, name, shape, goal) in [
        (Rules::TIC_TAC_TOE, "tic-tac-toe", (3, 3, 3), Goal::Line),
        (Rules::CONNECT_FOUR, "connect-four", (7, 6, 4), Goal::Line),
        (Rules::GOMOKU, "gomoku", (15, 15, 5), Goal::Line),
        (Rules::TRIPLE_T, "triple-t", (6, 6, 3), Goal::Points),
        (Rules::FIFTEEN, "fifteen", (3, 3, 3), Goal::Fifteen),
    ] {
        let grid = preset.grid();
        assert_eq!((rules(name), preset.to_string().as_str()), (preset, name));
        assert_eq!((grid.cols(), grid.rows(), preset.length()), shape);
        assert_eq!(preset.goal(), goal);
        assert_eq!(preset.marks(), [Mark::X, Mark::O]);
        match preset.placement() {
            Placement::Free => assert_ne!(name, "connect-four"),
            Placement::Gravity => assert_eq!(name, "connect-four"),
        }
    }
    assert_eq!(Rules::default(), Rules::TIC_TAC_TOE);
}

#[test]
fn options_set_the_placement_the_goal_and_the_players() {
    let rules = rules("9x7-4-4p-exact-gravity");
    assert_eq!(rules.placement(), Placement::Gravity);
    assert_eq!(rules.goal(), Goal::ExactLine);
    assert_eq!((rules.players(), rules.marks()), (4, &Mark::ALL[..]));
}

#[test]
fn rules_text_is_read_as_typed_and_written_in_standard_form() {
    for (typed, standard) in [
        ("3x3-3", "tic-tac-toe"),
        ("7x6-4-gravity", "connect-four"),
        ("15x15-5", "gomoku"),
        ("6x6-3-points", "triple-t"),
        ("connect-4", "connect-four"),
        ("Tic Tac Toe", "tic-tac-toe"),
        ("tictactoe", "tic-tac-toe"),
        ("7 × 6 – 4 Gravity", "connect-four"),
        ("\u{feff}５ｘ５－４\r\n", "5x5-4"),
        ("gomoku-exact", "15x15-5-exact"),
        ("gomoku-2p", "gomoku"),
        ("connect-four-3p", "7x6-4-gravity-3p"),
        ("9x9-3-4p-points-gravity", "9x9-3-gravity-points-4p"),
        ("3x26-26", "3x26-26"),
    ] {
        assert_eq!(rules(typed).to_string(), standard);
    }
}

#[test]
fn bad_rules_keep_their_errors_and_messages() {
    for (text, error, message) in [
        (
            " ".repeat(16_385).as_str(),
            RulesError::TooLong,
            "the text is over the limit of 16,384 bytes",
        ),
        (
            "",
            RulesError::Empty,
            "no rules were given: name a game, such as tic-tac-toe, or a board, such as 5x5-4",
        ),
        (
            "5x5",
            RulesError::NoLength,
            "the length of a line is missing: write it after the size, as in 5x5-4",
        ),
        (
            "27x3-3",
            RulesError::Side,
            "each side of the board must be from 3 to 26",
        ),
        (
            "5x4-6",
            RulesError::Length { longest: 5_usize },
            "the length of a line must be from 3 to 5, the board's longer side",
        ),
        (
            "5x5-4-5p",
            RulesError::Players,
            "a game takes one number of players, from 2 to 4",
        ),
        (
            "5x5-4-points-exact",
            RulesError::ExactPoints,
            "-points does not combine with -exact",
        ),
        (
            "fifteen-gravity",
            RulesError::FifteenOptions,
            "fifteen takes no options",
        ),
    ] {
        assert_eq!(error.to_string(), message);
        assert_eq!(text.parse::<Rules>(), Err(error));
    }
}

/// These two messages go on to list the games and the options, and those lists may grow.
#[test]
fn an_unknown_game_or_option_is_named() {
    for (text, error, start) in [
        (
            "chess",
            RulesError::UnknownGame(String::from("chess")),
            "\"chess\" is not a game: ",
        ),
        (
            "5x5-4-purple",
            RulesError::UnknownOption(String::from("purple")),
            "\"purple\" is not an option: ",
        ),
    ] {
        assert!(error.to_string().starts_with(start), "{error}");
        assert_eq!(text.parse::<Rules>(), Err(error));
    }
}
