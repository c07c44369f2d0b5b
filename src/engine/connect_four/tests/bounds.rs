//! Every bound that the search or a shortcut gives holds the true score.

use std::collections::HashMap;
use std::hash::Hash;

use fastrand::Rng;

use super::super::bits::Bits;
use super::super::bucket::{Bounds, Bucket, Entry};
use super::super::follow_up;
use super::super::geometry::{Custom, Geometry, Standard};
use super::super::key::{LiveCells, canonical};
use super::super::position::Position;
use super::super::search::Search;
use super::super::table::Table;
use super::{Negamax, random_position};
use crate::engine::budget::Budget;
use crate::engine::vector::every_simd_level;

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
            if let (1, bound) = follow_up::bounds_under(&geometry, &position, target, 1) {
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

fn check_levels<R: Geometry>(geometry: R, plies: i32) {
    let mut rng = Rng::with_seed(6);
    for _ in 0..20 {
        let position = random_position(&geometry, &mut rng, plies);
        let run = |level| {
            let mut search = Search::new(geometry, 1 << 22);
            search.simd_level = level;
            (search.score(&position).unwrap(), search.meter.nodes())
        };
        let runs: Vec<_> = every_simd_level().into_iter().map(run).collect();
        assert!(runs.iter().all(|run| *run == runs[0]), "{runs:?}");
    }
}

/// With the widest vectors a position's moves are in lanes, and with the rest they come in turn.
#[test]
fn every_width_of_vector_searches_the_same_nodes() {
    check_levels(Standard, 14);
    check_levels(Custom::<u64>::new(8, 4).unwrap(), 8);
    check_levels(Custom::<u64>::new(5, 7).unwrap(), 6);
}

#[test]
fn several_threads_give_the_scores_of_one() {
    let (mut rng, mut long_searches) = (Rng::with_seed(7), 0);
    for (threads, table_bytes) in [(2, 1 << 22), (3, 1 << 14), (8, 1 << 20)] {
        let [mut alone, mut together] = [(); 2].map(|()| Search::new(Standard, table_bytes));
        together.threads = threads;
        for _ in 0..20 {
            let (position, start) = (
                random_position(&Standard, &mut rng, 11),
                alone.meter.nodes(),
            );
            let score = alone.score(&position).unwrap();
            long_searches += u32::from(alone.meter.nodes() - start > 20_000);
            assert_eq!(together.score(&position), Ok(score), "{position:?}");
            if let Some((cell, _)) = together.move_reaching(&position, score.lower).unwrap() {
                let reply = alone.score(&position.after(&Standard, cell)).unwrap();
                assert_eq!(-reply.lower, score.lower, "{position:?}");
            }
        }
    }
    assert!(long_searches >= 10, "only {long_searches} used the threads");
}

#[test]
fn threads_share_one_limit_on_nodes() {
    let mut search = Search::new(Standard, 1 << 22);
    search.threads = 4;
    search.meter.start(&Budget::default().with_nodes(50_000));
    assert!(search.score(&Position::new(&Standard, 0, 0)).is_err());
    assert!((50_000..55_000).contains(&search.meter.nodes()));
}

#[test]
fn no_thread_reads_one_entrys_bounds_under_anothers_key() {
    let (bucket, bounds) = (&Bucket::<u128>::default(), |key| {
        Bounds::proved(key as i32, 0)
    });
    let hits = |seed| {
        let (mut rng, mut hits) = (Rng::with_seed(seed), 0);
        for _ in 0..200_000 {
            let [written, read] = [(); 2].map(|()| rng.u128(1..8));
            bucket.put_shared(Entry {
                key: [written, written << 64],
                bounds: bounds(written),
                work: 1,
            });
            let found = bucket.get_shared([read, read << 64]);
            assert!([Bounds::UNKNOWN, bounds(read)].contains(&found));
            hits += u32::from(found != Bounds::UNKNOWN);
        }
        hits
    };
    std::thread::scope(|scope| {
        let other = scope.spawn(|| hits(1));
        assert!(hits(2) + other.join().unwrap() > 10_000);
    });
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
            if let (1, bound) = follow_up::bounds_under(&geometry, &position, target, 1) {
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
                for key in [key, canonical(&geometry, key)] {
                    assert_eq!(*scores.entry(key).or_insert(score), score, "{position:?}");
                }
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
