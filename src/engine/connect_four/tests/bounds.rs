//! Every bound that the search or a shortcut gives holds the true score.

use std::collections::HashMap;
use std::hash::Hash;

use fastrand::Rng;

use super::super::bits::Bits;
use super::super::follow_up;
use super::super::geometry::{Custom, Geometry, Standard};
use super::super::key::LiveCells;
use super::super::position::Position;
use super::super::search::Search;
use super::super::table::{Bounds, Table};
use super::{Negamax, random_position};

/// One table serves all the positions, so a key that joined two of unequal score would show.
fn check_against_negamax<R: Geometry<Bits: Hash>>(geometry: R, table_bytes: usize, positions: u32) {
    let mut rng = Rng::with_seed(u64::from(geometry.width() * 100 + geometry.height()));
    let mut search = Search::new(geometry, table_bytes);
    for _ in 0..positions {
        let empty = rng.i32(1..=geometry.area().min(14));
        let position = random_position(&geometry, &mut rng, geometry.area() - empty);
        assert_eq!(
            position,
            Position::new(&geometry, position.mine, position.theirs())
        );
        let score = Negamax::default().score(&geometry, position.mine, position.theirs());
        for target in -8..=8 {
            if let Some(bound) = follow_up::bound_under(&geometry, &position, target) {
                assert!(score <= bound && bound < target, "{position:?} {target}");
            }
        }
        let result = search.result(&position).unwrap();
        assert_eq!(result.lower.signum(), result.upper.signum());
        assert!(
            (result.lower..=result.upper).contains(&score),
            "{position:?}"
        );
        assert_eq!(
            search.score(&position).unwrap().lower,
            score,
            "{position:?}"
        );
    }
}

#[test]
fn the_standard_board_equals_negamax() {
    check_against_negamax(Standard, 1 << 20, 2000);
}

#[test]
fn a_table_of_one_bucket_is_only_slower() {
    check_against_negamax(Standard, 0, 300);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_portable_build_searches_the_same_nodes() {
    let position = random_position(&Standard, &mut Rng::with_seed(6), 12);
    let run = |is_portable: bool| {
        let mut search = Search::new(Standard, 1 << 22);
        search.avx2 &= !is_portable;
        (search.score(&position).unwrap(), search.meter.nodes())
    };
    assert_eq!(run(true), run(false));
}

#[test]
fn other_boards_equal_negamax() {
    for (width, height) in [
        (4, 3),
        (3, 4),
        (4, 4),
        (5, 4),
        (4, 5),
        (5, 5),
        (6, 5),
        (7, 3),
        (8, 7),
    ] {
        check_against_negamax(Custom::<u64>::new(width, height).unwrap(), 1 << 16, 400);
    }
    for (width, height) in [(9, 7), (3, 26), (13, 4), (20, 3)] {
        check_against_negamax(Custom::<u128>::new(width, height).unwrap(), 1 << 16, 60);
    }
}

#[test]
fn follow_up_bounds_hold_in_the_middle_game() {
    let geometry = Custom::<u64>::new(5, 4).unwrap();
    let mut negamax = Negamax::default();
    negamax.score(&geometry, 0, 0);
    let mut bounds = 0;
    for (&(mine, theirs), &score) in &negamax.0 {
        let position = Position::new(&geometry, mine, theirs);
        for target in (-2..=4).filter(|_| position.winning_moves(&geometry).is_empty()) {
            if let Some(bound) = follow_up::bound_under(&geometry, &position, target) {
                assert!(score <= bound, "{position:?} {target}");
                bounds += 1;
            }
        }
    }
    assert!(bounds > 100_000);
}

#[test]
fn equal_keys_mean_equal_scores() {
    for (width, height) in [(4, 5), (6, 3)] {
        let geometry = Custom::<u64>::new(width, height).unwrap();
        let (mut negamax, mut scores, mut positions) = (Negamax::default(), HashMap::new(), 0);
        negamax.score(&geometry, 0, 0);
        for (&(mine, theirs), &score) in &negamax.0 {
            let position = Position::new(&geometry, mine, theirs);
            if position.moves(&geometry) & (position.my_threats | position.their_threats) == 0 {
                let key = LiveCells::of(&geometry, &position).key(&geometry, &position);
                assert_eq!(*scores.entry(key).or_insert(score), score, "{position:?}");
                positions += 1;
            }
        }
        assert!(scores.len() * 2 < positions);
    }
}

#[test]
fn the_table_keeps_its_entries_as_it_grows_and_invents_none() {
    let mut table = Table::<u64>::new(1 << 22);
    let bounds = |key: u64| Bounds::proved((key % 19) as i32, 9);
    (1..=5000).for_each(|key| table.put([key, 1], bounds(key), key));
    let held = |key: &u64| table.get([*key, 1]) != Bounds::UNKNOWN;
    assert!(
        (1..=5000)
            .filter(held)
            .all(|key| table.get([key, 1]) == bounds(key))
    );
    assert!((1..=5000).filter(held).count() > 4800);
    assert!((1..=5000).all(|key| table.get([key, 2]) == Bounds::UNKNOWN));
}
