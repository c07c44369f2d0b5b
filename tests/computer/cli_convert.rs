//! `inarow convert`, run as a user runs it.

use crate::cli::{answers, run};

const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[Freestyle]PB[A]PW[B];B[hh]C[Centre](;W[ig];B[ji])(;W[aa]))";

#[test]
fn each_game_is_printed_as_the_record_of_its_main_line() {
    let two = format!("{SGF}\n(;SZ[20]RU[Freestyle]AB[aa]PL[W];W[tt])");
    assert_eq!(
        answers("convert -", two),
        "gomoku/h8i9j7\n20x20-5/x=a20,turn=o:t1\n"
    );
    let link = "See https://connect4.gamesolver.org/?pos=4453";
    assert_eq!(answers("convert -", link), "connect-four/4453\n");
}

#[test]
fn bare_moves_need_rules_and_are_offered_the_game_that_they_fit() {
    assert_eq!(
        answers("convert --rules gomoku -", "1. h8 i9 2. j7"),
        "gomoku/h8i9j7\n"
    );
    for arguments in ["convert -", "convert --rules connect-four -"] {
        let run = run(arguments, "h8 i9");
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(run.err.contains("--rules gomoku"), "{}", run.err);
    }
}

#[test]
fn what_is_written_is_read_back_unchanged() {
    let sgf = answers("convert --to sgf -", SGF);
    assert!(sgf.contains("C[Centre]") && sgf.contains("W[aa]"), "{sgf}");
    assert_eq!(answers("convert --to sgf -", &sgf), sgf);

    let psq = run("convert --to psq -", SGF);
    assert_eq!(psq.status, 0);
    assert!(psq.err.contains("variations and comments are left out"));
    assert_eq!(answers("convert --to psq -", &psq.out), psq.out);
    assert_eq!(answers("convert -", &psq.out), "gomoku/h8i9j7\n");
}

#[test]
fn a_bad_game_is_named_with_its_place_and_stops_no_other() {
    let run = run("convert -", format!("{SGF}\n(;B[hh];W[hh])\n{SGF}"));
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert!(run.err.starts_with("error: game 2, line 2"), "{}", run.err);
    assert!(run.err.contains("already taken"), "{}", run.err);
}

#[test]
fn a_game_that_the_format_cannot_hold_stops_no_other() {
    let run = run("convert --to psq -", "connect-four/44\ngomoku/h8\n");
    assert_eq!(run.status, 1);
    assert!(run.out.starts_with("Piskvorky 15x15"), "{}", run.out);
    assert!(run.err.starts_with("error: game 1: "), "{}", run.err);
}

#[test]
fn a_note_that_many_games_share_is_given_once() {
    let run = run("convert -", "(;SZ[19]RU[Renju];B[hh])".repeat(3));
    assert_eq!((run.status, run.err.lines().count()), (0, 1), "{}", run.err);
    assert!(run.err.starts_with("note: game 1 and 2 more: "));
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_names() {
    let file = b"(;CA[gb2312]SZ[15]RU[Freestyle];B[hh]C[\xba\xc3])";
    assert!(answers("convert --to sgf -", file).contains("C[好]"));
    let run = run("convert -", "(;CA[runes];B[hh])");
    assert_eq!(run.status, 1);
    assert!(run.err.contains("\"runes\", is not known"), "{}", run.err);
}

#[test]
fn a_missing_file_is_named() {
    let run = run("convert missing.sgf", "");
    assert_eq!(run.status, 1);
    assert!(run.err.starts_with("error: missing.sgf: "), "{}", run.err);
}

#[test]
fn a_comment_cannot_command_the_terminal() {
    let sgf = answers("convert --to sgf -", "(;SZ[15]RU[Freestyle]C[a\u{1b}[2J])");
    assert!(sgf.contains("C[a [2J]"), "{sgf:?}");
}
