//! Positions with known answers, most of them faults that other line games have had.

use inarow::{Cell, Mark, Refusal};

use crate::{game, played_out};

#[test]
fn records_end_as_they_should() {
    let x = Some(Mark::X);
    for (record, winner, why) in [
        ("tic-tac-toe/a3a2b3b2c3", x, "the last move ends its line"),
        ("tic-tac-toe/1 2 4 3 6 5 8 9 7", x, "on the last cell"),
        ("connect-four/7171717", x, "in the last column"),
        ("5x5-4/d5a1e5c1a4e1b4", None, "no run wraps round a row"),
        ("5x5-4/d5a1e4c1a2e1b1", None, "nor round a diagonal"),
        ("gomoku/a8a1b8c1c8e1e8g1f8i1d8", x, "a three joins a two"),
        (
            "gomoku-exact/a8a1b8c1c8e1e8g1f8i1d8",
            None,
            "six is not five",
        ),
        ("fifteen/9 3 1 4 2 7 5", x, "9 + 1 + 5, of a total of 17"),
        ("fifteen/7 1 8", None, "it takes three numbers"),
        ("4x4-3-3p/a1a2a4b1c2b4d3d1c4", Some(Mark::T), "any player"),
    ] {
        let game = game(record);
        assert_eq!(game.winner(), winner, "{record}: {why}");
        assert_eq!(game.is_over(), winner.is_some(), "{record}: {why}");
    }
}

#[test]
fn two_discs_a_gap_and_two_discs_on_a_diagonal_do_not_win() {
    let game = game("connect-four/12244445557557");
    let held = |name: usize| game.board().get(Cell::new(name));
    // a1, b2, d4 and e5, with c3 empty.
    assert_eq!([35, 29, 17, 11].map(held), [Some(Mark::X); 4]);
    assert_eq!(held(23), None);
    assert!(!game.is_over());
}

#[test]
fn an_exact_run_wins_beside_a_long_one() {
    let six_across_and_five_down = "a8a1b8c1c8e1e8g1f8i1d9k1d10m1d11o1d12o3d8";
    let game = game(&format!("gomoku-exact/{six_across_and_five_down}"));
    assert_eq!(game.winner(), Some(Mark::X));
    assert_eq!(game.winning_cells().len(), 5);
}

#[test]
fn a_full_column_is_refused_and_the_turn_is_kept() {
    let mut game = game("connect-four/111111");
    assert_eq!(game.play(Cell::new(0)), Err(Refusal::ColumnFull));
    assert_eq!(game.turn(), Mark::X);
    assert_eq!(game.play(Cell::new(1)), Ok(Cell::new(36)));
}

#[test]
fn refusals_come_in_their_order() {
    let off_board = Cell::new(9);
    let mut over = game("tic-tac-toe/a3a2b3b2c3");
    assert_eq!(over.play_as(off_board, Mark::T), Err(Refusal::GameOver));
    let mut open = game("tic-tac-toe/b2");
    assert_eq!(open.play_as(off_board, Mark::X), Err(Refusal::NotYourTurn));
    assert_eq!(open.play_as(off_board, Mark::O), Err(Refusal::OffBoard));
    assert_eq!(open.play_as(Cell::new(4), Mark::O), Err(Refusal::Occupied));
    assert_eq!(open.play(Cell::new(1 << 16)), Err(Refusal::OffBoard));
}

#[test]
fn a_full_gomoku_board_with_no_five_is_a_draw() {
    let letter = |index: usize| ['X', 'O'][(index % 15 / 2 + index / 15) % 2];
    let mut game = played_out("gomoku", &(0..225).map(letter).collect::<String>());
    assert_eq!(game.moves().len(), 225);
    assert!(game.is_over() && game.winner().is_none());
    game.reset();
    assert_eq!(game.legal_moves().count(), 225);
}

#[test]
fn triple_t_scores_its_original_example() {
    let game = played_out("triple-t", "XOOOOO/OOXOXX/XOXXXX/OXOOOO/XXOOOX/XXXXXO");
    assert_eq!(game.scores(), [4, 6]);
    assert_eq!(game.winner(), Some(Mark::O));
    assert!(game.winning_cells().is_empty());
}

#[test]
fn a_run_scores_its_length_over_k_and_a_shared_top_score_draws() {
    assert_eq!(game("triple-t/a1a6b1c6c1e6d1a4e1").scores(), [1, 0]);
    assert_eq!(game("triple-t/a1a6b1c6c1e6d1a4e1c4f1").scores(), [2, 0]);
    let level = played_out("3x3-3-points", "XXX/OOO/XOX");
    assert!(level.is_over() && level.winner().is_none());
}

#[test]
fn undoing_a_win_gives_the_winner_the_move() {
    let mut game = game("tic-tac-toe/a3a2b3b2c3");
    assert!(game.undo());
    assert_eq!((game.is_over(), game.turn()), (false, Mark::X));
}

#[test]
fn an_undone_stone_is_in_no_line() {
    for (rules, moves, instead, rest) in [
        ("tic-tac-toe", "a3a1b3", "b2", "b1 c3"),
        ("4x4-4", "a4a1b4b1c4", "c2", "c1 d4"),
        ("gomoku", "a8a1b8c1c8e1d8", "o15", "g1 e8"),
        ("fifteen", "9 2 1", "3", "4 5"),
    ] {
        let mut game = game(&format!("{rules}/{moves}"));
        game.undo();
        for name in std::iter::once(instead).chain(rest.split(' ')) {
            game.play(game.read_move(name).unwrap()).unwrap();
        }
        assert!(!game.is_over(), "{rules}");
    }
}
