//! Known games, and what their reviews must say.

use inarow::Mark;
use inarow::internals::block_on;
use inarow::internals::review::{Consequence, Remark, Severity, Verdict};

use super::{MS, analyst, attempt, names, review, review_by};
use crate::game;
use crate::minimax::ticking_clock;

/// The remark that a review opens on: the weightiest, and of equals the latest.
fn opening(record: &str) -> Remark {
    let remarks = review(record).into_iter();
    remarks.max_by_key(|remark| remark.weight).unwrap()
}

#[test]
fn a_missed_block_is_a_blunder_even_in_a_lost_position() {
    let remark = opening("connect-four/4743434");
    let (mark, cell) = (Mark::X, remark.better[0]);
    let consequence = Consequence::UnblockedWin { mark, cell };
    assert_eq!(
        (remark.ply, remark.verdict),
        (5, Verdict::Lost { consequence })
    );
    assert_eq!(remark.severity, Some(Severity::Blunder));
    assert_eq!(names("connect-four", &remark.better), "4");
    assert!(attempt("connect-four/474343", "4").is_good);
    assert!(!attempt("connect-four/474343", "5").is_good);
}

#[test]
fn a_review_opens_on_the_move_that_a_person_would_blame() {
    for (record, ply, better) in [
        ("connect-four/4624321", 3, "1 3 5"),
        ("connect-four/444746442323331", 13, "1"),
        ("connect-four/4637231", 3, "2"),
        ("tic-tac-toe/b2b3a3c1a1c3a2", 1, "a3 c3 a1 c1"),
        // j11 blocks the three too, but it is proved to lose.
        ("gomoku/j9k5j8i5j10l5j11j7j12", 5, "j7"),
        ("7x6-4-gravity-3p/4564574554", 8, "4"),
    ] {
        let remark = opening(record);
        let mut found = Vec::from_iter(remark.better.iter().map(|&cell| names(record, &[cell])));
        let mut better = Vec::from_iter(better.split(' '));
        found.sort();
        better.sort();
        assert_eq!(
            (remark.ply, found.join(" ")),
            (ply, better.join(" ")),
            "{record}"
        );
    }
}

#[test]
fn a_fork_is_drawn_and_played_out() {
    let remark = opening("connect-four/4624321");
    let consequence = Consequence::Fork;
    assert_eq!(remark.verdict, Verdict::Lost { consequence });
    let danger = remark.danger.unwrap();
    assert_eq!(names("connect-four", &[danger.reply.unwrap()]), "3");
    assert_eq!(names("connect-four", &danger.threats[0].cells), "1 5");
    let mut end = game("connect-four/4624");
    remark.line.iter().for_each(|&cell| _ = end.play(cell));
    assert_eq!(end.winner(), Some(Mark::X));
}

#[test]
fn a_move_that_opens_a_second_win_is_blamed_for_the_first() {
    let remark = opening("connect-four/433245566");
    let (mark, cell) = (Mark::X, remark.better[0]);
    let consequence = Consequence::UnblockedWin { mark, cell };
    assert_eq!(remark.verdict, Verdict::Lost { consequence });
    assert_eq!(names("connect-four", &remark.line), "2");
}

#[test]
fn a_points_game_opens_on_its_costliest_move() {
    let record =
        "triple-t/c4d3c3d4c2b4a4b3b5b2a6c5a5e4f4d5c6f3b6e3e2e5d2f6e1f5d6a3a2c1d1f1f2e6a1b1";
    let mut mistakes = review(record);
    mistakes.retain(|remark| remark.severity.is_some());
    mistakes.sort_by_key(|remark| remark.weight);
    let costs = mistakes.iter().map(|remark| match remark.verdict {
        Verdict::LostPoints { points, .. } => (remark.ply, points),
        verdict => panic!("{verdict:?}"),
    });
    assert_eq!(Vec::from_iter(costs), [(28, 1), (18, 2)]);
}

#[test]
fn a_gomoku_review_does_not_depend_on_the_clock_or_on_earlier_questions() {
    let record = "gomoku/h9g10i9g9f9f10j10e10e11d10h10c10";
    let mut used = analyst(&game(record), ticking_clock);
    block_on(used.hint(&game("gomoku/h9g10i9g9f9f10"), MS));
    review_by(&mut used, &game("gomoku/h9g10i9"));
    let remarks = review(record);
    assert!(remarks.iter().any(|remark| !remark.proved));
    assert_eq!(review_by(&mut used, &game(record)), remarks);
}
