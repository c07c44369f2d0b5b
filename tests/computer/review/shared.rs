//! A review whose searches are made by several analysts.

use std::pin::pin;

use fastrand::Rng;
use inarow::internals::review::{Finding, Remark};
use inarow::internals::{block_on, run_slice};
use inarow::{Cell, Game};

use super::{analyst, random_game, review_by};
use crate::game;
use crate::minimax::stopped_clock;

/// The findings of two helpers that take turns, as they are after a message between workers.
fn prepared(game: &Game) -> Vec<Vec<i32>> {
    let mut helpers = [(); 2].map(|()| analyst(game, stopped_clock));
    let prepare = |ply: usize| block_on(helpers[ply / 3 % 2].prepare_review(game, ply));
    let findings = (0..game.moves().len()).flat_map(prepare);
    findings.map(|finding| finding.to_numbers()).collect()
}

/// The remarks in playing order, and the pauses, of which there is one before each search.
fn finished(game: &Game, numbers: &[Vec<i32>]) -> (Vec<Remark>, usize) {
    let findings = numbers
        .iter()
        .map(|one| Finding::from_numbers(one).unwrap());
    let (mut analyst, mut remarks) = (analyst(game, stopped_clock), Vec::new());
    let pauses = {
        let report = &mut |remark: &Remark| remarks.insert(0, remark.clone());
        let mut review = pin!(analyst.finish_review(game, findings.collect(), report));
        (0..)
            .take_while(|_| run_slice(review.as_mut()).is_pending())
            .count()
    };
    (remarks, pauses)
}

#[test]
fn prepared_searches_are_not_repeated_and_change_no_remark() {
    let mut rng = Rng::with_seed(5);
    for game in [
        game("gomoku/h8i9j7g9i8g8j8k8j9j6"),
        random_game(game("connect-four/445362"), &mut rng),
        random_game(game("4x3-3-points"), &mut rng),
        random_game(game("tic-tac-toe/o=a3,turn=x"), &mut rng),
    ] {
        let (alone, all_searches) = finished(&game, &[]);
        let (helped, searches_left) = finished(&game, &prepared(&game));
        assert_eq!(helped, alone);
        assert_eq!(alone, review_by(&mut analyst(&game, stopped_clock), &game));
        assert!(
            searches_left * 4 < all_searches,
            "{searches_left} of {all_searches}"
        );
    }
}

#[test]
fn a_pass_and_a_huge_estimate_survive_the_message() {
    for numbers in [
        [7, -8, 4, 50_000, 3],
        [7, -8, 0, -1, Cell::PASS.index() as i32],
    ] {
        assert_eq!(
            Finding::from_numbers(&numbers).unwrap().to_numbers(),
            numbers
        );
    }
}

#[test]
fn findings_that_do_not_fit_the_game_are_ignored() {
    let game = game("tic-tac-toe/b2b3a3c1a1a2");
    let expected = finished(&game, &[]).0;
    for line in [&[][..], &[-5], &[9], &[0, 0]] {
        let damage = |numbers: Vec<i32>| [&numbers[..4], line].concat();
        let damaged: Vec<_> = prepared(&game).into_iter().map(damage).collect();
        assert_eq!(finished(&game, &damaged).0, expected);
    }
    assert_eq!(
        finished(
            &game,
            &prepared(&crate::game("tic-tac-toe/x=b2,turn=o:b3a3"))
        )
        .0,
        expected
    );
    for numbers in [&[1, 2, 3][..], &[1, 2, 5, 0], &[1, 2, 4, i32::MIN]] {
        assert!(Finding::from_numbers(numbers).is_none());
    }
}
