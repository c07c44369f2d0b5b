//! Reading and writing SGF.

use fastrand::Rng;
use inarow::internals::records::{Document, GameResult, RulesHint, write_sgf};
use inarow::internals::tree::{NodeId, Tree};
use inarow::{Cell, Game, Mark, Rules, Setup};

use crate::{assert_reads, assert_same, assert_survives_saving, document, notices, records};

/// Black makes six in a row with the last move.
const OVERLINE: &str = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
const OVERLINE_MOVES: &str = "a15a13b15c13c15e13e15g13f15i13d15";

#[test]
fn moves_variations_and_comments_are_read() {
    assert_reads(
        RulesHint::None,
        &[
            ("(;FF[4]GM[4]SZ[15];B[hh];W[ig])", "gomoku/h8i9"),
            ("(;GM[1]SZ[15]XY[a][b];B[hh]LB[ig:A];W[ig];)", "gomoku/h8i9"),
            (
                "Here it is: ( ;GaMe[5]\n;Black [hh] ;White[ig]) Enjoy!",
                "gomoku/h8i9",
            ),
            ("(;GM[1];B[jj])", "19x19-5/j10"),
            ("(;SZ[20:10];B[tj])", "20x10-5/t1"),
            (
                "(;B[hh](;W[ig];B[ji])(;W[jh](;B[ki])(;B[aa]))(;W[ig];B[gg]))",
                "gomoku/h8i9(j8k7(a15))j7(g9)",
            ),
            (
                "(;C[Start];C[a\\]\\\\ b\\\r\nc\r\nd]B[hh];C[<b>(;FF[4\\]])",
                "gomoku/{Start}h8{a]\\\\ bc\nd\n<b>(;FF[4]}",
            ),
            (
                "(;AB[hh][ii]AW[aa:bb]AE[ab]PL[W])",
                "gomoku/x=h8i7,o=a15b15b14,turn=o",
            ),
            ("(;C[Win];AB[hh];W[ig])", "gomoku/x=h8,turn=o:{Win}i9"),
            ("(;W[hh];B[ig])", "gomoku/turn=o:h8i9"),
            ("(;GM[4]5A[H7,J9];B[hh];W[ig])", "gomoku/h8i9"),
            (
                "(;C[Start]B[hh]C[One]W[ig]B[ji])",
                "gomoku/{Start}h8{One}i9j7",
            ),
            ("(;B[hh];W[];B[tt])", "gomoku/h8"),
        ],
    );
}

#[test]
fn names_and_the_result_are_kept() {
    let text = "(;SZ[15]RU[Freestyle]\nPB[<i>Player\\] one]PW[ ]RE[W+R]\n;B[hh]\n(;W[ig]C[Good])\n(;W[ih]))\n";
    let game = document(text);
    assert_eq!(game.names, ["<i>Player] one", ""]);
    assert_eq!(
        (game.result, notices(&game)),
        (Some(GameResult::Win(Mark::O)), vec![])
    );
    assert_survives_saving(text);
    for (value, result) in [
        ("0", Some(GameResult::Draw)),
        ("B+", Some(GameResult::Win(Mark::X))),
        ("B+Draw", Some(GameResult::Draw)),
        ("0:1", Some(GameResult::Win(Mark::O))),
        ("1-0", Some(GameResult::Win(Mark::X))),
        ("0.5-0.5", Some(GameResult::Draw)),
        ("Void", None),
    ] {
        assert_eq!(document(&format!("(;RE[{value}])")).result, result);
    }
}

#[test]
fn outside_rules_give_only_what_the_file_does_not() {
    let rules = |text: &str| text.parse::<Rules>().unwrap();
    let (in_use, given) = (
        |text| RulesHint::InUse(rules(text)),
        |text| RulesHint::Given(rules(text)),
    );
    for (root, hint, expected) in [
        ("SZ[15]", in_use("connect-four"), "gomoku/"),
        ("SZ[15]", in_use("15x15-4"), "gomoku/"),
        ("SZ[15]", in_use("gomoku-exact"), "15x15-5-exact/"),
        ("SZ[3]", in_use("tic-tac-toe"), "tic-tac-toe/"),
        ("", in_use("20x20-5"), "gomoku/"),
        ("", given("20x20-6"), "20x20-6/"),
        ("SZ[20]", given("gomoku-exact"), "20x20-5-exact/"),
        ("SZ[15]RU[Freestyle]", given("gomoku-exact"), "gomoku/"),
        ("SZ[19]RU[Gomoku]", RulesHint::None, "19x19-5/"),
        ("SZ[15]RU[1]", RulesHint::None, "15x15-5-exact/"),
        ("RU[connect-four]", given("gomoku"), "connect-four/"),
    ] {
        assert_eq!(
            records(&format!("(;{root})"), hint),
            [expected],
            "{root} {hint:?}"
        );
    }
}

#[test]
fn an_overline_decides_the_nearest_game() {
    let (freestyle, exact) = (
        format!("gomoku/{OVERLINE_MOVES}"),
        format!("15x15-5-exact/{OVERLINE_MOVES}"),
    );
    assert_reads(
        RulesHint::None,
        &[
            (&format!("(;SZ[15]{OVERLINE})"), &freestyle),
            (&format!("(;SZ[15]{OVERLINE};W[oo])"), &format!("{exact}o1")),
            (
                &format!("(;SZ[15]RU[Renju]{OVERLINE};W[oo])"),
                &format!("{exact}o1"),
            ),
            (
                &format!("(;SZ[15]RU[Freestyle]{OVERLINE};W[oo])"),
                "error: move 12 (W[oo]): the game is over",
            ),
        ],
    );
    let by_white = OVERLINE
        .replace('B', "x")
        .replace('W', "B")
        .replace('x', "W");
    let game = document(&format!("(;RU[Renju];B[oo]{by_white})"));
    assert_eq!(game.tree.main_line().winner(), Some(Mark::O));
}

#[test]
fn what_is_assumed_or_left_out_gets_a_notice() {
    let cut = |count, first| {
        format!(
            "Variations are cut short at a pass, a set-up or a move out of turn: {count} in all, the first at \"{first}\"."
        )
    };
    for (nodes, moves, notice) in [
        (
            "",
            "",
            "The record doesn't give all of its rules, so it is read as gomoku.",
        ),
        (
            "RU[0]AB[hh]",
            "x=h8,turn=o",
            "The set-up doesn't say who moves first, so O does.",
        ),
        (
            "RU[0]DT[2026];B[hh]LB[aa:A][bb:B]",
            "h8",
            "These properties are left out: DT, LB.",
        ),
        (
            "RU[0];B[hh];W[]",
            "h8",
            "A pass at the end of a line of play is left out.",
        ),
        (
            "RU[0];B[hh](;W[ig])(;B[aa](;W[bb]))(;W[ih];AB[aa];B[cc])(;W[];B[aa])(;W[ii])",
            "h8i9(i8)(i7)",
            &cut(3, "B[aa]"),
        ),
        (
            "RU[0](;AB[hh];W[ig])(;B[aa])",
            "x=h8,turn=o:i9",
            &cut(1, "(;B[aa]))"),
        ),
    ] {
        let game = document(&format!("(;SZ[15]{nodes})"));
        assert_eq!(game.tree.record(), format!("gomoku/{moves}"));
        assert_eq!(notices(&game), [notice]);
    }
}

#[test]
fn a_bad_game_is_named_and_leaves_the_others() {
    for (nodes, cause) in [
        (";B[hh];W[hh])", "move 2 (W[hh]): it is already taken"),
        (
            ";B[hh](;W[ig])(;W[zz]))",
            "move 2 (W[zz]): it is off the board",
        ),
        (";B[hh];B[ig])", "move 2 (B[ig]): it is O's turn"),
        (";B[h8])", "move 1 (B[h8]): it is not a point, such as hh"),
        (
            ";B[hh];W[];B[ii])",
            "move 2 (B[ii]): it follows a pass, which this game doesn't have",
        ),
        (
            ";B[hh];AW[aa])",
            "a set-up comes after the first move, at \"AW[aa]\"",
        ),
        (
            "AB[zz])",
            "a piece is not on a point of the board, at \"AB[zz]\"",
        ),
        (
            "AB[aa:ea])",
            "the set-up (a15): a piece is part of a line that has already ended the game",
        ),
        ("SZ[big])", "the size is not a number, at \"SZ[big]\""),
        ("SZ[52])", "each side of the board must be from 3 to 26"),
        (
            "SZ[3])",
            "the board is too small for five in a row, and no other rules are given, at \"SZ[3]\"",
        ),
        (
            "SZ[9]RU[fifteen])",
            "the rules in RU are for another size of board, at \"SZ[9]\"",
        ),
        (
            "RU[connect-four];B[da])",
            "move 1 (B[da]): a piece in that column lands on row 1",
        ),
        (
            ";B[hh]",
            "a ( is not closed in the game, at \"(;GM[4];B[hh]\"",
        ),
        (";B[hh)", "a value is not closed, at \"B[hh)\""),
        (
            ";C[a]b];B[hh])",
            "a property has no value, at \"b];B[hh])\"",
        ),
        (
            ";B[hh]);W[ig])",
            "a ) has closed the game before its end, at \";W[ig])\"",
        ),
    ] {
        let text = format!("(;FF[4];B[aa])\n(;GM[4]{nodes}\n(;FF[4]GM[4];B[bb])");
        let error = format!("error: game 2, line 2: {cause}");
        assert_eq!(
            records(&text, RulesHint::None),
            ["gomoku/a15", &error, "gomoku/b14"]
        );
    }
}

#[test]
fn standard_properties_are_written() {
    let tree = Tree::from_record("gomoku/x=a1b1,turn=o:{Start}h8(i9{a]})j7").unwrap();
    let mut game = Document::new(tree);
    (game.names[0], game.result) = ("Black".into(), Some(GameResult::Win(Mark::O)));
    assert_eq!(
        write_sgf(&game).unwrap(),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[Black]RE[W+]AB[ao][bo]PL[W]C[Start]\n\
         (;W[hh];B[ji])(;W[ig]C[a\\]]))\n"
    );
}

pub fn random_document(rng: &mut Rng) -> Document {
    const TEXTS: [&str; 6] = [
        "",
        "a]b\\",
        " (;FF[4]SZ[9] ",
        "{五} CA[gbk]",
        "<b>&amp;",
        "\\\t:",
    ];
    let rules = loop {
        let most = if rng.bool() { 7 } else { 26 };
        let (cols, rows) = (rng.u8(3..=most), rng.u8(3..=most));
        let mut text = format!("{cols}x{rows}-{}", rng.u8(3..=6));
        let options = ["-gravity", "-exact", "-points", "-misere", "-3p", "-4p"];
        text.extend(options.into_iter().filter(|_| rng.u8(..4) == 0));
        let presets = [
            "fifteen",
            "gomoku",
            "connect-four",
            "triple-t",
            "tic-tac-toe",
        ];
        if let Ok(rules) = presets
            .get(rng.usize(..20))
            .unwrap_or(&text.as_str())
            .parse::<Rules>()
        {
            break rules;
        }
    };
    let mark = |rng: &mut Rng| *rng.choice(rules.marks()).unwrap();
    let cell = |rng: &mut Rng| Cell::new(rng.usize(..rules.grid().area()));
    let pieces = (0..rng.u8(..4)).map(|_| (cell(rng), mark(rng))).collect();
    let setup = Setup {
        pieces,
        turn: mark(rng),
    };
    let mut tree = Tree::new(&Game::from_setup(rules, &setup).unwrap_or(Game::new(rules)));
    for _ in 0..rng.u8(..60) {
        match rng.u8(..8) {
            0 => drop(tree.go_to(NodeId::new(rng.usize(..20)))),
            1 => tree.append_comment(rng.choice(TEXTS).unwrap()),
            _ => drop(tree.play(cell(rng))),
        }
    }
    let mut document = Document::new(tree);
    document
        .names
        .fill_with(|| rng.choice(TEXTS).unwrap().into());
    let results = [
        None,
        Some(GameResult::Draw),
        Some(GameResult::Win(mark(rng))),
    ];
    document.result = rng.choice(results).unwrap();
    document
}

#[test]
fn what_is_written_reads_back_under_any_rules() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let original = random_document(&mut rng);
        let (text, record) = (write_sgf(&original).unwrap(), original.tree.record());
        let again = document(&text);
        assert_same(&again, &original);
        assert!(
            notices(&again)
                .iter()
                .all(|notice| notice.contains("result")),
            "{text}"
        );
        let hint = RulesHint::Given("gomoku-exact".parse().unwrap());
        assert_eq!(records(&text, hint), [&*record]);
        assert_eq!(records(&format!("{record}\n{record}"), hint), [&*record; 2]);
    }
}
