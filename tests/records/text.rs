//! Bare moves, our own records, lines from books and chats, and links.

use std::fs;

use inarow::internals::records::{GameResult, Notice, RulesHint, read};
use inarow::{Game, Mark, Rules};

use crate::{assert_reads, assert_survives_saving, document, notices, records};

const GOMOKU: RulesHint = RulesHint::InUse(Rules::GOMOKU);
const CONNECT_FOUR: RulesHint = RulesHint::InUse(Rules::CONNECT_FOUR);

#[test]
fn bare_moves_take_the_rules_in_use() {
    let three = "gomoku/h8i9j7";
    assert_reads(
        GOMOKU,
        &[
            ("h8i9j7", three),
            ("1. h8 i9 2. j7", three),
            ("h8\ni9\nj7\n", three),
            ("1 h8\n2 i9\n3 j7", three),
            ("1) h8 2) i9 3) j7", three),
            ("1.h8 i9 ?! 2.j7", three),
            ("h8_i9_j7", three),
            ("I won on h8 once\n1. h8 i9 2. j7", three),
            ("１．ｈ８　ｉ９　２．ｊ７", three),
            ("1. h8 i9 2. j7 2... i8", "gomoku/h8i9j7i8"),
            ("x=h8,turn=o:i9", "gomoku/x=h8,turn=o:i9"),
            ("connect-four/44", "connect-four/44"),
        ],
    );
    let four = "connect-four/4453";
    assert_reads(
        CONNECT_FOUR,
        &[
            ("4453", four),
            ("d d e c", four),
            ("ddec", four),
            ("4\n4\n5\n3", four),
        ],
    );
}

#[test]
fn moves_that_fit_another_game_suggest_it() {
    let suggestion = |text, hint| read(text, hint).next().unwrap().unwrap_err().suggestion();
    assert_eq!(suggestion("4453", GOMOKU), Some(Rules::CONNECT_FOUR));
    assert_eq!(suggestion("1. h8 i9", CONNECT_FOUR), Some(Rules::GOMOKU));
    assert_eq!(
        suggestion("b2 a3", RulesHint::None),
        Some(Rules::TIC_TAC_TOE)
    );
    assert_eq!(suggestion("h8 h8", CONNECT_FOUR), None);
    assert_eq!(suggestion("tic-tac-toe/h8", CONNECT_FOUR), None);
}

#[test]
fn a_title_praise_and_a_result_are_not_moves() {
    let three = "gomoku/h8i9j7";
    assert_reads(
        CONNECT_FOUR,
        &[
            ("Gomoku: 1. h8 i9?! 2. j7! 1-0", three),
            ("Gomoku\n\n1. h8 i9\n2. j7 ½–½", three),
            ("gomoku h8 i9 j7 *", three),
            ("Gomoku, round 2: h8 i9 j7 (0-1)", three),
            ("**Gomoku**\n-----\nh8 i9 j7\nWhat about k6?", three),
            ("A game of Gomoku 1.h8 i9 2.j7", three),
            ("Gomoku:h8i9j7", three),
            ("Gomoku in North Carolina: h8 i9 j7", three),
            ("Gomoku 20x20: h8 t20", "20x20-5/h8t20"),
            ("Renju: 1. h8 i9 2. j7", "renju/h8i9j7"),
            ("Look at gomoku/h8i9j7", three),
            ("My game: 4453", "connect-four/4453"),
            ("Date: 2026.12.25\nRound one\n4453", "connect-four/4453"),
            ("Connect 4: 4 4 5 3", "connect-four/4453"),
            ("Tic Tac Toe", "tic-tac-toe/"),
        ],
    );
    for (score, result) in [
        ("1-0", Some(GameResult::Win(Mark::X))),
        ("0 – 1.", Some(GameResult::Win(Mark::O))),
        ("1/2-1/2 {Agreed.}", Some(GameResult::Draw)),
        ("*", None),
    ] {
        let game = document(&format!("Gomoku: 1. h8 i9 {score}"));
        assert_eq!((game.result, notices(&game)), (result, vec![]), "{score}");
    }
}

#[test]
fn what_is_left_out_gets_a_notice() {
    for (text, notice) in [
        ("My game\ngomoku/h8", "The text \"My game\" is left out."),
        ("gomoku/h8\nThen i9?", "The text \"Then i9?\" is left out."),
        (
            "tic-tac-toe/a3a2b3b2c3 0-1",
            "The record's result is not the one that its moves give under these rules.",
        ),
        (
            "gomoku/h8{Open\ngomoku/i9{Closed}",
            "A comment of several lines holds a {, so a } may be missing before it.",
        ),
    ] {
        assert_eq!(notices(&document(text)), [notice]);
    }
}

#[test]
fn variations_and_comments_may_be_numbered() {
    assert_reads(
        GOMOKU,
        &[
            (
                "1. h8 {Centre} 1... i9 (1... j8 2. k7) 2. j7 (2. g7 g8) 2... i8",
                "gomoku/h8{Centre}i9(j8k7)j7(g7g8)i8",
            ),
            ("1. h8 2. i9 (2. j8 3. k7) 3. j7", "gomoku/h8i9(j8k7)j7"),
            (
                "1. h8 (\n1. g7 g8\n) i9 (j8 k7 k8)",
                "gomoku/h8(g7g8)i9(j8k7k8)",
            ),
            (
                "gomoku/h8{One\n\ngomoku/a1 #fifteen/5 (;B[aa])}i9",
                "gomoku/h8{One\n\ngomoku/a1 #fifteen/5 (;B[aa])}i9",
            ),
        ],
    );
}

#[test]
fn a_comment_is_the_same_however_its_file_was_saved() {
    for end in ["\n", "\r\n", "\r"] {
        let game = document(&format!("gomoku/h8{{One{end}two}}{end}"));
        assert_eq!(game.tree.record(), "gomoku/h8{One\ntwo}");
    }
}

#[test]
fn an_error_names_the_cause_and_its_place() {
    assert_reads(
        GOMOKU,
        &[
            (" \n", "error: the text is empty"),
            (
                "Shopping list",
                "error: no game was found in \"Shopping list\": give moves, a link, SGF, .psq, a PlayOK record or RIF's database",
            ),
            (
                "my game: h8 i9 lol",
                "error: \"my game: h8 i9 lol\" has moves among other words: put the moves on a line of their own",
            ),
            (
                "Hello!\nI played h8 and then i9",
                "error: \"I played h8 and then i9\" has moves among other words: put the moves on a line of their own",
            ),
            (
                "https://example.org/",
                "error: \"https://example.org/\" holds no game: nothing is fetched, so paste the game's moves or its file",
            ),
            (
                "1. h8 i9\n2. j7 h8\n3. k6",
                "error: line 2: the second move of number 2 (h8): it is already taken",
            ),
            (
                "1. h8 i9\r\n2. j7 {Good}\r\n3. k6",
                "error: line 3: number 2: a move is missing after j7",
            ),
            (
                "ｈ８\rｉ９\rｚ１\rｊ７",
                "error: line 3: move 3 (z1): it is off the board",
            ),
            (
                "h8\nthen\ni9",
                "error: line 2: move 2 (then): it is not a move: write a cell, such as b2, or a number",
            ),
            (
                "h8 oops i9",
                "error: move 2 (oops): it is not a move: write a cell, such as b2, or a number",
            ),
            (
                "Black: h8\nWhite: i9",
                "error: line 2: move 2 (white:): it is not a move: write a cell, such as b2, or a number",
            ),
            (
                "8, 7\n9, 10\n6, 5",
                "error: line 1: move 1 (8): these look like pairs of coordinates: write a cell such as b2",
            ),
            (
                "2... i8",
                "error: move 1 (2): the move numbers must count up from 1",
            ),
            (
                "h8 1-0 {Resigned} i9",
                "error: moves follow the result, at \"i9\"",
            ),
            (
                "gomoku/h8/i9",
                "error: move 2 (/i9): it is not a move: write a cell, such as b2, or a number",
            ),
            (
                "2x2-2/a1",
                "error: each side of the board must be from 3 to 26",
            ),
            (
                "https://example.org/?pos=48",
                "error: move 2 (8): it is off the board",
            ),
        ],
    );
    assert_reads(
        RulesHint::None,
        &[(
            "h8 i9",
            "error: \"h8 i9\" doesn't name its game: write the rules before the moves, as in gomoku/h8i9",
        )],
    );
}

#[test]
fn a_bad_game_leaves_the_others() {
    let text = "# Saved games\n# {oops\ngomoku/h8h8\n\nchess/e4\ngomoku/h8(i9\n#fifteen/5\ngomoku/a1{Open\ngomoku/h8\ni9\n";
    let games = records(text, RulesHint::None);
    assert_eq!(
        games[0],
        "error: game 1, line 3: move 2 (h8): it is already taken"
    );
    assert!(games[1].starts_with("error: game 2, line 5: \"chess\" is not a game"));
    assert_eq!(
        games[2..],
        [
            "error: game 3, line 6: a variation is not closed, at \"(i9\"",
            "fifteen/b2",
            "error: game 5, line 8: a comment is not closed, at \"{Open\"",
            "gomoku/h8i9"
        ]
    );
    let error = read(text, RulesHint::None).nth(1).unwrap().unwrap_err();
    assert_eq!((error.game(), error.line()), (Some(2), Some(5)));
}

#[test]
fn several_lists_are_several_games() {
    for text in [
        "1. h8 i9\n2. j7\n\n1. g7 g8 2. g9",
        "h8 i9 j7 1-0\ng7 g8 g9",
        "Game 1: h8 i9 j7\nGame 2: g7 g8 g9",
        "h8i9j7 5\ng7g8g9 -3",
    ] {
        assert_eq!(
            records(text, GOMOKU),
            ["gomoku/h8i9j7", "gomoku/g7g8g9"],
            "{text}"
        );
    }
    let text = "Gomoku\nh8 i9\nConnect Four\n4453\ntic-tac-toe/b2{Good}\n";
    assert_eq!(
        records(text, RulesHint::None),
        ["gomoku/h8i9", "connect-four/4453", "tic-tac-toe/b2{Good}"]
    );
    assert_survives_saving(text);
}

#[test]
fn the_outside_sets_are_read_a_game_a_line() {
    for (file, rules) in [
        ("connect-four/Test_L1_R3", Rules::CONNECT_FOUR),
        ("connect-four/Test_L3_R1", Rules::CONNECT_FOUR),
        ("gomoku/openings.txt", Rules::GOMOKU),
        ("gomoku/forced-wins.txt", Rules::GOMOKU),
    ] {
        let Ok(text) = fs::read_to_string(format!("../shared/data/{file}")) else {
            eprintln!("skipped {file}, since ../shared/data is missing");
            continue;
        };
        let games: Vec<_> = read(&text, RulesHint::Given(rules))
            .map(Result::unwrap)
            .collect();
        assert_eq!(games.len(), text.lines().count());
        for (game, line) in games.iter().zip(text.lines()) {
            let expected = Game::from_moves(rules, line.split(' ').next().unwrap()).unwrap();
            assert_eq!(game.tree.main_line().moves(), expected.moves());
            assert!(game.notices.contains(&Notice::GamePerLine));
        }
    }
}
