//! Reading and writing `.psq`.

use inarow::Mark;
use inarow::internals::records::{Document, GameResult, RulesHint, write_psq};
use inarow::internals::tree::Tree;

use crate::{assert_reads, assert_same, assert_survives_saving, document, notices, records};

const MOVES: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1500\n10,9,31\n";

#[test]
fn the_last_line_gives_the_rules_and_the_result() {
    let text = format!("{MOVES}first.zip\n2nd engine.exe\n-1\n1,Standard2\n");
    let game = document(&text);
    assert_eq!(game.tree.record(), "15x15-5-exact/h8i9j7");
    assert_eq!(game.names, ["first.zip", "2nd engine.exe"]);
    assert_eq!(
        (game.result, notices(&game)),
        (Some(GameResult::Win(Mark::X)), vec![])
    );
    assert_survives_saving(&text);

    let game = document(&format!("{MOVES}a\nb\n-1\n0,Renju"));
    assert_eq!(
        (game.tree.record(), game.result),
        ("renju/h8i9j7".into(), Some(GameResult::Draw))
    );
    assert_eq!(game.notices, []);
}

#[test]
fn the_first_name_is_whoever_moved_first_after_the_opening() {
    let (black, white) = (GameResult::Win(Mark::X), GameResult::Win(Mark::O));
    let five = "1,1,0\n1,2,0\n2,1,0\n2,2,7\n3,1,7\n3,2,7\n4,1,7\n4,2,7\n5,1,7";
    for (moves, code, names, result) in [
        (five, 2, ["b", "a"], black),
        ("8,8,0\n9,7,5", 1, ["b", "a"], white),
        ("8,8,0\n9,7,0\n1,1,5", 1, ["a", "b"], black),
        // The first engine's first move took no time.
        ("8,8,0\n9,7,0\n1,1,5", 2, ["b", "a"], black),
        ("8,8,0\n9,7,5", 0, ["b", "a"], GameResult::Draw),
        ("8,8,0\n9,7,0\n1,1,5", 0, ["a", "b"], GameResult::Draw),
    ] {
        let text = format!("Piskvorky 15x15, 11:11, 0\n{moves}\na\nb\n-1\n{code},Freestyle1");
        let game = document(&text);
        assert_eq!(game.names, names, "{text}");
        assert_eq!(game.result, Some(result), "{text}");
    }
}

#[test]
fn piskvorks_own_files_have_less() {
    assert_reads(
        RulesHint::None,
        &[
            (MOVES, "gomoku/h8i9j7"),
            (
                "Piskvorky 20x18, 0:7, 0\n20,1\n1, 18, 5\n-1",
                "20x18-5/t18a1",
            ),
            ("Piskvorky 15x15, 0:0, 0", "gomoku/"),
        ],
    );
    let game = document("Piskvorky 20x20, 0:7, 1\n1,1,0\nhomo-1\nengine.exe\n0\n");
    assert_eq!(
        (game.names, game.result),
        (vec!["engine.exe".into(), String::new()], None)
    );
}

#[test]
fn a_bad_game_is_named_and_leaves_the_others() {
    let unreadable = |line| {
        format!("move 4 ({line}): it is not a move: write a column, a row and a time, as in 8,8,0")
    };
    for (line, cause) in [
        ("8,8,5", "move 4 (8,8,5): it is already taken".into()),
        ("0,3,5", "move 4 (0,3,5): it is off the board".into()),
        ("3,16,5", "move 4 (3,16,5): it is off the board".into()),
        ("7,x,5", unreadable("7,x,5")),
        ("x,7,5", unreadable("x,7,5")),
        ("7,7,5,5", unreadable("7,7,5,5")),
        ("oops\n7,7,5", unreadable("oops")),
    ] {
        let games = records(
            &format!("{MOVES}{line}\na\nb\n-1\n{MOVES}"),
            RulesHint::None,
        );
        assert_eq!(
            games,
            [&format!("error: game 1, line 5: {cause}"), "gomoku/h8i9j7"]
        );
    }
}

fn named(record: &str, name: &str, result: Option<GameResult>) -> Document {
    let mut game = Document::new(Tree::from_record(record).unwrap());
    (game.names[1], game.result) = (name.into(), result);
    game
}

#[test]
fn what_is_written_reads_back() {
    let game = named("gomoku/h8i9", "White", None);
    assert_eq!(
        write_psq(&game).unwrap().replace("\r\n", "|"),
        "Piskvorky 15x15, 0:0, 0|8,8,0|9,7,0|homo-1|White|-1|-1,Freestyle|"
    );
    for game in [
        game,
        named("gomoku/", "", Some(GameResult::Draw)),
        named("gomoku/h8", "White", Some(GameResult::Draw)),
        named("gomoku/h8", "White", Some(GameResult::Win(Mark::O))),
        named(
            "26x5-5-exact/z5a1",
            "五, two",
            Some(GameResult::Win(Mark::O)),
        ),
        named(
            "gomoku/a1a2b1b2c1c2d1d2e1",
            "2nd",
            Some(GameResult::Win(Mark::X)),
        ),
    ] {
        let again = document(&write_psq(&game).unwrap());
        assert_same(&again, &game);
        assert_eq!(again.notices, []);
    }
}

#[test]
fn what_the_format_cannot_hold_is_refused() {
    for (game, what) in [
        (
            named("connect-four/4", "", None),
            "any game but five in a row",
        ),
        (
            named("gomoku-3p/h8", "", None),
            "any game but five in a row",
        ),
        (named("gomoku/turn=o", "", None), "a set-up"),
        (named("gomoku/h8(i9)", "", None), "variations"),
        (named("gomoku/h8{Good}", "", None), "comments"),
        (named("gomoku/h8", "1,1", None), "a name"),
        (named("gomoku/h8", "a\nb", None), "a name"),
    ] {
        let error = write_psq(&game).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("a .psq file can't hold {what}")),
            "{error}"
        );
    }
}
