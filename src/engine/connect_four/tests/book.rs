//! The shipped book against the search, and its file against damage.

use fastrand::Rng;

use super::super::book::{Book, code};
use super::super::book_maker::{BookMaker, NODE_BUDGET, after_forced_moves, openings};
use super::super::geometry::{Geometry, Standard};
use super::super::position::Position;
use super::super::search::Search;
use super::super::table::Bounds;
use crate::engine::Budget;
use crate::engine::internals::Settings;

fn shipped() -> Book {
    Book::read(&Settings::default().book.unwrap()).unwrap()
}

#[test]
fn a_seeded_sample_is_solved_alike_without_the_book() {
    let (book, mut search) = (shipped(), Search::new(Standard, 64 << 20));
    let mut positions = openings();
    Rng::with_seed(1).shuffle(&mut positions);
    let entries = positions.into_iter().map(after_forced_moves);
    let entries = entries.map(|position| (position, book.get(&Standard, &position)));
    let sample: Vec<_> = entries
        .filter(|(_, bounds)| *bounds != Bounds::UNKNOWN)
        .take(40)
        .collect();
    assert_eq!(sample.len(), 40);
    for (position, bounds) in sample {
        let result = search.result(&position).unwrap().lower.signum() as i8;
        assert_eq!(
            [bounds.lower.signum(), bounds.upper.signum()],
            [result; 2],
            "{position:?}"
        );
    }
}

#[test]
fn the_book_is_finished_and_makes_every_opening_quick() {
    let (mut search, mut positions) = (Search::new(Standard, 32 << 20), openings());
    search.book = shipped();
    assert_eq!(search.book.openings, positions.len() as u64);
    Rng::with_seed(2).shuffle(&mut positions);
    for position in &positions[..300] {
        search.table.clear();
        // Entries that were added after an opening was tried shift its search a little.
        search
            .meter
            .start(&Budget::default().with_nodes(2 * NODE_BUDGET));
        assert!(search.result(position).is_ok(), "{position:?}");
    }
}

/// The openings are told apart by code, so two positions with one code would lower the count.
#[test]
fn codes_join_mirror_images_and_nothing_else() {
    let mut counts = [0; 9];
    for position in openings() {
        let [mine, theirs] = [position.mine, position.theirs()].map(|discs| Standard.mirror(discs));
        let mirrored = Position::new(&Standard, mine, theirs);
        assert_eq!(code(&Standard, &mirrored), code(&Standard, &position));
        counts[position.ply as usize] += if mirrored == position { 1 } else { 2 };
    }
    // All positions, less those that are already won.
    assert_eq!(
        counts,
        [
            1,
            7,
            49,
            238,
            1120,
            4263,
            16_422,
            54_859 - 728,
            184_275 - 1892
        ]
    );
}

#[test]
fn a_resumed_book_equals_one_made_in_one_go() {
    let steps = |mut maker: BookMaker, count| {
        assert!((0..count).all(|_| maker.step()));
        maker.to_bytes()
    };
    let half = steps(BookMaker::new(1 << 24), 2);
    let whole = steps(BookMaker::resume(&half, 1 << 24).unwrap(), 2);
    assert_eq!(whole, steps(BookMaker::new(1 << 24), 4));
    assert!(Book::read(&whole).unwrap().len() > 0);
}

#[test]
fn a_file_that_is_not_a_whole_book_is_refused() {
    let bytes = Settings::default().book.unwrap();
    assert_eq!(shipped().to_bytes(), *bytes);
    for length in [0, 3, 4, 9, 1000, bytes.len() - 1] {
        assert_eq!(Book::read(&bytes[..length]), None);
    }
    assert_eq!(Book::read(&[&bytes[..], &[0]].concat()), None);
    assert_eq!(Book::read(b"<!doctype html>"), None);
}
