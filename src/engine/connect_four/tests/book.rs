//! The shipped book against the search, and its file against damage.

use fastrand::Rng;

use super::super::bits::Bits;
use super::super::book::{Book, checksum, code};
use super::super::book_maker::SCORE_PLIES;
use super::super::book_maker::openings::{children, openings};
use super::super::book_maker::worker::{RESULT_NODES, SCORE_NODES};
use super::super::bucket::Bounds;
use super::super::geometry::{Geometry, Standard};
use super::super::position::Position;
use super::super::search::Search;
use super::super::solver::Range;
use super::random_position;
use crate::engine::Budget;

fn shipped() -> Book {
    Book::read(super::super::BOOK.embedded.unwrap()).unwrap()
}

fn with_book() -> Search<Standard> {
    let mut search = Search::new(Standard, 32 << 20);
    search.book = shipped();
    search
}

fn shuffled_openings(seed: u64) -> Vec<Position<u64>> {
    let mut positions = openings();
    Rng::with_seed(seed).shuffle(&mut positions);
    positions
}

fn allow(search: &mut Search<Standard>, nodes: u64) {
    search.tables.clear();
    search.meter.start(&Budget::default().with_nodes(nodes));
}

/// A position of nine discs seldom has an entry, so it tests the bounds from its parents.
#[test]
fn a_seeded_sample_is_solved_alike_without_the_book() {
    let (mut aided, mut unaided) = (with_book(), Search::new(Standard, 64 << 20));
    let (mut rng, mut narrowed) = (Rng::with_seed(1), 0);
    for plies in [7, 8, 8, 9, 9, 10].repeat(5) {
        let position = random_position(&Standard, &mut rng, plies);
        let (known, score) = (
            aided.book_range(&position),
            unaided.score(&position).unwrap(),
        );
        assert_eq!(known.and(score), score, "{position:?}");
        assert_eq!(aided.score(&position), Ok(score), "{position:?}");
        narrowed += u32::from(known != Range::of(&Standard, &position));
    }
    assert!(narrowed >= 8, "{narrowed}");
}

/// This reaches the early entries, which are too slow to solve without the book.
#[test]
fn a_score_is_that_of_the_best_move() {
    let (mut search, mut checked) = (with_book(), 0);
    let positions = shuffled_openings(3).into_iter();
    let positions = positions.filter(|position| {
        position.ply < SCORE_PLIES && position.winning_moves(&Standard).is_empty()
    });
    for position in positions.take(3000) {
        let entry = search.book.get(&Standard, &position);
        if entry != Bounds::UNKNOWN {
            // Without its parents' entries, a child's score owes nothing to the one under test.
            let reaches = |search: &mut Search<Standard>, target: i8| {
                let reply = |child| search.null_window(&child, 1 - i32::from(target)).unwrap();
                children(position)
                    .map(reply)
                    .any(|reply| -reply >= target.into())
            };
            assert_eq!(entry.lower, entry.upper, "{position:?}");
            assert!(reaches(&mut search, entry.lower), "{position:?}");
            assert!(!reaches(&mut search, entry.lower + 1), "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn every_opening_is_quick() {
    let (mut search, positions) = (with_book(), shuffled_openings(2));
    assert_eq!(search.book.openings, positions.len() as u64);
    // Entries that were added after an opening was tried shift its search a little.
    for position in &positions[..300] {
        allow(&mut search, 2 * RESULT_NODES);
        assert!(search.result(position).is_ok(), "{position:?}");
    }
    for position in positions
        .iter()
        .filter(|position| position.ply <= SCORE_PLIES)
    {
        allow(&mut search, 2 * SCORE_NODES);
        assert!(search.score(position).is_ok(), "{position:?}");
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
fn parents_are_the_positions_that_have_this_child() {
    let mut rng = Rng::with_seed(4);
    for plies in 0..30 {
        let position = random_position(&Standard, &mut rng, plies);
        for child in children(position) {
            assert!(child.parents(&Standard).any(|parent| parent == position));
            for parent in child.parents(&Standard) {
                assert!(children(parent).any(|other| other == child), "{child:?}");
            }
        }
    }
}

#[test]
fn a_file_that_is_cut_short_or_changed_is_refused() {
    let bytes = super::super::BOOK.embedded.unwrap();
    assert_eq!(shipped().to_bytes(), *bytes);
    for length in [0, 3, 4, 9, 1000, bytes.len() - 1] {
        assert_eq!(Book::read(&bytes[..length]), None);
    }
    assert_eq!(Book::read(&[bytes, &[0]].concat()), None);
    assert_eq!(Book::read(b"<!doctype html>"), None);
    let mut rng = Rng::with_seed(5);
    for _ in 0..50 {
        let (mut damaged, index) = (bytes.to_vec(), rng.usize(..bytes.len()));
        damaged[index] ^= rng.u8(1..);
        assert_eq!(Book::read(&damaged), None, "byte {index}");
    }
}

#[test]
fn a_file_with_a_right_checksum_and_wrong_contents_is_refused() {
    let read = |contents: &[u8]| {
        let body = [b"C4B2", contents].concat();
        Book::read(&[&body[..], &checksum(&body)].concat())
    };
    // No openings, and one entry: the empty board, whose code is 729, scores 1.
    let book = read(&[0, 1, 0xd9, 5, 1]).unwrap();
    let empty = Position::new(&Standard, 0, 0);
    assert_eq!(book.get(&Standard, &empty), Bounds { lower: 1, upper: 1 });
    for (fault, contents) in [
        ("no score", &[0, 1, 0xd9, 5][..]),
        ("a spare score", &[0, 1, 0xd9, 5, 1, 1]),
        ("an impossible score", &[0, 1, 0xd9, 5, 19]),
        ("an impossible score", &[0, 1, 0xd9, 5, 128]),
        ("a code twice", &[0, 2, 0xd9, 5, 0, 1, 1]),
        ("too few codes", &[0, 100, 0xd9, 5, 1]),
        (
            "too many discs",
            &[0, 1, 255, 255, 255, 255, 255, 255, 255, 255, 127, 1],
        ),
    ] {
        assert_eq!(read(contents), None, "{fault}");
    }
}
