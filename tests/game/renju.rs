//! Renju: what wins, the forbidden points, and passes.

use inarow::{Cell, FoulKind, Game, Mark, Outcome, Refusal, Rules};

use crate::{game, outside_set};

fn forbidden(game: &Game) -> Vec<String> {
    let cells = game.rules().grid().cells();
    let cells = cells.filter(|&cell| game.landing(cell) == Err(Refusal::Forbidden));
    let mut names: Vec<_> = cells.map(|cell| game.move_name(cell)).collect();
    names.sort();
    names
}

/// The kind of foul at h8 and the stones of its lines, with these stones on the board.
fn foul_at_h8(stones: &str) -> Option<(FoulKind, String)> {
    let game = game(&format!("renju/{stones},turn=x"));
    let foul = game.foul(Cell::new(112))?;
    let line = |line: &Vec<Cell>| line.iter().map(|&cell| game.move_name(cell)).collect();
    let lines: Vec<String> = foul.lines.iter().map(line).collect();
    Some((foul.kind, lines.join(" ")))
}

#[test]
fn each_foul_is_named_with_its_lines() {
    use FoulKind::*;
    for (stones, kind, lines) in [
        ("x=e8f8g8i8j8", Overline, "e8f8g8h8i8j8"),
        ("x=f8g8h6h7", DoubleThree, "f8g8h8 h8h7h6"),
        ("x=e8g8i9k11", DoubleThree, "e8g8h8 h8i9k11"),
        ("x=e8f8g8h5h6h7,o=d8h4", DoubleFour, "e8f8g8h8 h8h7h6h5"),
        // Two fours on one line.
        ("x=e8g8i8k8", DoubleFour, "e8g8h8i8 g8h8i8k8"),
        ("x=e8f8i8k8l8", DoubleFour, "e8f8h8i8 h8i8k8l8"),
        ("x=d8e8f8j8k8l8", DoubleFour, "d8e8f8h8 h8j8k8l8"),
    ] {
        assert_eq!(foul_at_h8(stones), Some((kind, lines.into())), "{stones}");
    }
}

#[test]
fn what_only_looks_like_a_foul_may_be_played() {
    for (stones, why) in [
        ("x=e8f8g8", "a straight four is one four"),
        ("x=e8f8g8h6h7", "a four and a three"),
        ("x=d8e8f8g8h6h7g9f10", "five comes first"),
        ("x=f8g8h6h7,o=e8", "one three is closed"),
        (
            "x=f8g8h6h7,o=d8j8",
            "one three has no room for a straight four",
        ),
        ("x=f8g8h6h7c8k8", "one three leads only to overlines"),
        (
            "x=f8g8h6h7i9i10i11,o=d8i12",
            "one three needs i8, which would make two fours",
        ),
        (
            "x=f8g8h6h7i9i10i11i12,o=d8i13",
            "one three needs i8, which would make five",
        ),
    ] {
        assert_eq!(foul_at_h8(stones), None, "{why}");
    }
}

#[test]
fn only_black_is_restricted_and_a_refusal_changes_nothing() {
    let mut black = game("renju/x=f8g8h6h7,turn=x");
    assert_eq!(black.play(Cell::new(112)), Err(Refusal::Forbidden));
    assert_eq!(black.play(Cell::new(111)), Err(Refusal::Occupied));
    assert!(black.moves().is_empty() && black.legal_moves().all(|cell| cell.index() != 112));
    assert_eq!(game("renju/o=e8f8g8i8j8,turn=o:h8").winner(), Some(Mark::O));
    assert_eq!(game("renju/x=e8f8g8i8,turn=x:h8").winner(), Some(Mark::X));
    let error = Game::from_record("renju/f8a1g8a3h6a5h7a7h8").unwrap_err();
    assert_eq!(error.to_string(), "move 9 (h8): it is a forbidden point");
}

#[test]
fn two_passes_running_are_a_draw() {
    let mut game = game("Renju / 1. h8 PASS 2. i9 j9 3. pass");
    assert_eq!(game.record().unwrap(), "renju/h8passi9j9pass");
    assert_eq!((game.turn(), game.is_over()), (Mark::O, false));
    assert_eq!(game.play(Cell::PASS), Ok(Cell::PASS));
    assert_eq!(
        (game.outcome(), game.can_pass()),
        (Some(&Outcome::Draw), false)
    );
    assert!(game.undo() && !game.is_over() && game.redo() && game.is_over());
    assert_eq!(crate::game(&game.record().unwrap()).moves(), game.moves());

    assert_eq!(
        Game::new(Rules::GOMOKU).play(Cell::PASS),
        Err(Refusal::NoPassing)
    );
    assert_eq!(
        Game::new(Rules::RENJU).play(Cell::new(Cell::PASS.index())),
        Err(Refusal::OffBoard)
    );
}

#[test]
fn the_outside_set_agrees_on_every_forbidden_point() {
    let Some(set) = outside_set("renju/forbidden.txt") else {
        return;
    };
    for line in set.lines() {
        let mut words = line.split_whitespace();
        let game = Game::from_moves(Rules::RENJU, words.next().unwrap()).unwrap();
        let mut expected: Vec<_> = words.filter(|&word| word != "-").collect();
        expected.sort();
        assert_eq!(forbidden(&game), expected, "{line}");
    }
    assert_eq!(set.lines().count(), 1500);
}
