//! Records of Renju and of Ultimate: fouls, passes, and the titles that name them.

use inarow::internals::records::{GameResult, RulesHint, write_psq, write_sgf};
use inarow::{Mark, Rules};

use crate::{assert_reads, assert_same, document, notices};

/// Black's next stone, at h8, would make two threes.
const BEFORE: &str = "f8a1g8a3h6a5h7a7";
const SGF: &str = "(;RU[Renju];B[fh];W[ao];B[gh];W[am];B[hj];W[ak];B[hi];W[ai];B[hh]";

#[test]
fn a_record_that_ends_on_a_foul_says_that_black_lost_by_it() {
    let points = "6,8,1 1,15,1 7,8,1 1,13,1 8,10,1 1,11,1 8,9,1 1,9,1 8,8,1".replace(' ', "\n");
    for text in [
        format!("{SGF})"),
        format!("Piskvorky 15x15, 11:11, 0\n{points}\na\nb\n-1\n2,Renju"),
        format!("Renju: {BEFORE}h8"),
        format!("renju/{BEFORE}h8"),
        format!(
            "<database><games><game id=\"1\" bresult=\"0\"><move>{BEFORE}h8</move></game></games></database>"
        ),
    ] {
        let game = document(&text);
        assert_eq!(game.tree.record(), format!("renju/{BEFORE}"), "{text}");
        assert_eq!(game.result, Some(GameResult::Win(Mark::O)), "{text}");
        assert_eq!(
            notices(&game)[0],
            "Black lost by a foul: h8 makes two threes. That move is left out."
        );
    }
    let overline = document("Renju: e8a1f8a3g8a5i8a7j8a9h8{Oops.}");
    assert_eq!(overline.tree.record(), "renju/e8a1f8a3g8a5i8a7j8a9{Oops.}");
    assert!(notices(&overline)[0].contains("h8 makes an overline"));
}

#[test]
fn a_game_that_goes_on_after_a_foul_still_opens() {
    let game = document(&format!("{SGF};W[oo])"));
    assert_eq!(game.tree.record(), format!("gomoku/{BEFORE}h8o1"));
    assert_eq!(
        notices(&game),
        ["This game of Renju goes on against its rules, so it is read as gomoku."]
    );
}

#[test]
fn renju_on_another_board_is_read_as_the_nearest_game() {
    assert_eq!(document("(;RU[Soosyrv-8];B[hh])").tree.record(), "renju/h8");
    let notice = "This is a game of Renju. It is read as 19x19-5, the nearest game that we have.";
    assert_eq!(notices(&document("(;SZ[19]RU[Renju])")), [notice]);
}

#[test]
fn titles_and_links_name_these_games() {
    assert_reads(
        RulesHint::None,
        &[
            ("Renju 19x19: 1. h8 i9", "19x19-5/h8i9"),
            ("Ultimate tic-tac-toe: 1. e5 d6", "ultimate/e5d6"),
            ("The ultimate gomoku game: 1. e5 d6", "gomoku/e5d6"),
            (
                "https://example.org/#renju/h8h9j10/human,best/swap2=two/id=7",
                "renju/h8h9j10",
            ),
            ("#gomoku/h8/swap2", "gomoku/h8"),
        ],
    );
    assert_reads(
        RulesHint::Given(Rules::RENJU),
        &[
            ("h8passi9", "renju/h8passi9"),
            ("1. h8 pass\n2. i9", "renju/h8passi9"),
        ],
    );
}

#[test]
fn what_we_write_of_them_reads_back() {
    for record in [
        "renju/h8pass(i9)i9passpass",
        "renju/x=h8,turn=o:passi9",
        "ultimate/e5d6(f4)a9",
    ] {
        let game = document(record);
        assert_same(&document(&write_sgf(&game).unwrap()), &game);
    }
    let game = document("renju/h8i9");
    assert_same(&document(&write_psq(&game).unwrap()), &game);
    let refusal = write_psq(&document("renju/h8pass"))
        .unwrap_err()
        .to_string();
    assert_eq!(
        refusal,
        "a .psq file can't hold a pass: save the game as SGF"
    );
}
