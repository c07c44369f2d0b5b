//! PlayOK's records.

use inarow::Mark;
use inarow::internals::records::{GameResult, Notice, RulesHint};

use crate::{assert_survives_saving, document, records};

fn record(moves: &str) -> String {
    format!(
        "[Event \"?\"]\n[Site \"PlayOK\"]\n[Black \"Seat [1]\"]\n[White \"Seat \\\"2\\\"\"]\n\
         [Result \"1-0\"]\n[GameType \"61,15\"]\n[BlackElo \"1200\"]\n\n{moves}\n\n"
    )
}

#[test]
fn choices_and_offers_are_not_moves() {
    let (exact, renju) = ("15x15-5-exact/", "renju/");
    for (list, rules, moves, is_swapped) in [
        ("1. h8 i9 2. j7 1-0", exact, "h8i9j7", false),
        ("1. h8 i9 {Good} 2. j7", exact, "h8i9{Good}j7", false),
        (
            "1. h8 i9 2. j7 white 3. -- g7 4.\ng8 1-0",
            exact,
            "h8i9j7g7g8",
            false,
        ),
        ("1.h8 i9 2.j7 black 3.g7 g8 1-0", exact, "h8i9j7g7g8", true),
        (
            "1. h8 i9 2. j7 a1 3. -- a2 4. white -- 5. g7",
            exact,
            "h8i9j7a1a2g7",
            true,
        ),
        (
            "1. h8 -- 2. i9 -- 3. j7 white 4. -- g7 5. g8 -- 6. g9 g8 7. -- g9",
            renju,
            "h8i9j7g7g8g9",
            false,
        ),
        (
            "1. h8 -- 2. i9 -- 3. j7 black 4. g7 g8 5. -- g9 6. g9 -- 7. a1",
            renju,
            "h8i9j7g7g9a1",
            true,
        ),
        (
            "1. h8 -- 2. i9 -- 3. j7 white 4. -- g7 5. g8 -- 6. g9 1-0",
            renju,
            "h8i9j7g7",
            false,
        ),
    ] {
        let game = document(&record(list));
        assert_eq!(game.tree.record(), format!("{rules}{moves}"));
        let first_seat = if is_swapped { Mark::O } else { Mark::X };
        assert_eq!(game.names[first_seat.index()], "Seat [1]", "{list}");
        assert_eq!(game.names[1 - first_seat.index()], "Seat \"2\"");
        assert_eq!(game.result, Some(GameResult::Win(first_seat)));
        let has_choice = list.contains("white") || list.contains("black");
        assert_eq!(
            game.notices.contains(&Notice::SkippedOpeningChoices),
            has_choice
        );
        assert_survives_saving(&record(list).repeat(2));
    }
}

#[test]
fn the_moves_may_come_without_tags() {
    let game = document("1. h8 i9 2. j7 black\n3. g7 g8 1-0");
    assert_eq!(game.tree.record(), "15x15-5-exact/h8i9j7g7g8");
    assert_eq!(game.result, Some(GameResult::Win(Mark::O)));
}

#[test]
fn a_bad_game_is_named_and_leaves_the_others() {
    let good = record("1. h8");
    for (bad, error) in [
        (
            record("1. h8 i9 2. j7 white\n3. -- h8"),
            "line 10: the second move of number 3 (h8): it is already taken",
        ),
        (
            record("1. h8 i9 2. j7 white 3. g7 4. g8"),
            "line 9: number 3: a move is missing after g7",
        ),
        (
            record("1. h8 i9 2. j7 white 4. -- g8"),
            "line 9: move 3 (4.): the move numbers must count up from 1",
        ),
        (
            record("1. h8 0-1"),
            "line 5: the moves end with another result than the tag's, at \"1-0\"",
        ),
        (
            good.replace("61,15", "20,W,10"),
            "line 6: the GameType is not five in a row, at \"20,W,10\"",
        ),
        (
            good.replace("OK\"]", "OK"),
            "line 2: a tag is not closed, at \"[Site \"PlayOK\"",
        ),
    ] {
        let games = records(&(bad + &good), RulesHint::None);
        assert_eq!(
            games,
            [&format!("error: game 1, {error}"), "15x15-5-exact/h8"]
        );
    }
    let games = records(
        &(record("") + &good.replace("61,15", "60,19")),
        RulesHint::None,
    );
    assert_eq!(games, ["15x15-5-exact/", "19x19-5-exact/h8"]);
}

#[test]
fn a_blank_name_is_no_name() {
    let game = document("[Black \" \"]\n[White \"bo\"]\n\n1. h8 i9");
    assert_eq!(game.names, ["", "bo"]);
}
