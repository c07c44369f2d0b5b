//! The generator's passes, on positions that are late enough to be quick.

use fastrand::Rng;

use super::super::book::Book;
use super::super::book_maker::{BookMaker, Pass};
use super::super::bucket::Bounds;
use super::super::geometry::Standard;
use super::super::position::Position;
use super::super::search::Search;
use super::random_position;

const TABLE_BYTES: usize = 1 << 24;

fn positions(count: usize, plies: i32) -> Vec<Position<u64>> {
    let mut rng = Rng::with_seed(6);
    (0..count)
        .map(|_| random_position(&Standard, &mut rng, plies))
        .collect()
}

/// Runs a pass, and stops it after so many positions.
fn run(mut maker: BookMaker, pass: Pass, positions: &[Position<u64>], count: u64) -> Vec<u8> {
    maker.run_pass(pass, positions, &mut |progress| progress.done < count);
    maker.to_bytes()
}

#[test]
fn resumed_results_equal_those_found_in_one_go() {
    let run_until = |mut maker: BookMaker, count| {
        maker.run(|progress| progress.done < count);
        maker.to_bytes()
    };
    let half = run_until(BookMaker::new(1, TABLE_BYTES), 2);
    let whole = run_until(BookMaker::resume(&half, 1, TABLE_BYTES).unwrap(), 2);
    assert_eq!(whole, run_until(BookMaker::new(1, TABLE_BYTES), 4));
    assert!(Book::read(&whole).unwrap().len() > 0);
}

#[test]
fn scores_are_right_and_alike_however_the_work_is_split() {
    let (pass, positions) = (Pass::Scores(14), positions(40, 14));
    let whole = run(BookMaker::new(1, TABLE_BYTES), pass, &positions, 40);
    let half = run(BookMaker::new(2, TABLE_BYTES), pass, &positions, 20);
    assert_ne!(half, whole);
    let resumed = BookMaker::resume(&half, 3, TABLE_BYTES).unwrap();
    assert_eq!(run(resumed, pass, &positions, 40), whole);

    let (book, mut search) = (
        Book::read(&whole).unwrap(),
        Search::new(Standard, TABLE_BYTES),
    );
    assert!(book.len() > 10);
    for position in positions {
        let position = position.after_forced_moves(&Standard);
        let (entry, score) = (
            book.get(&Standard, &position),
            search.score(&position).unwrap().lower as i8,
        );
        assert!(entry == Bounds::UNKNOWN || (entry.lower, entry.upper) == (score, score));
    }
}
