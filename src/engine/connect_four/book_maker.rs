//! Makes the opening book. Files and progress are left to `inarow-book`.

use std::collections::HashSet;

use super::bits::Bits;
use super::book::{Book, code};
use super::geometry::Standard;
use super::position::Position;
use super::search::Search;
use crate::engine::budget::Budget;

/// Every position with up to this many discs is an opening.
pub const PLIES: i32 = 8;

/// An opening is stored if its result takes more nodes than this, from an empty table.
pub const NODE_BUDGET: u64 = 20_000;

/// After an opening that takes this many nodes even with a warm table, the position after its
/// best move is a candidate too, so that the move is found as quickly as the result.
const HARD_NODES: u64 = 50_000;

/// Goes through the openings, and adds the slow ones to a book.
pub struct BookMaker {
    openings: Vec<Position<u64>>,
    /// Starts each opening from an empty table, as a player's search does. Its book is the new one.
    cold: Search<Standard>,
    /// Keeps its table, since neighbouring openings share most of their proofs.
    warm: Search<Standard>,
}

impl BookMaker {
    /// Starts a new book.
    pub fn new(table_bytes: usize) -> Self {
        Self {
            openings: openings(),
            cold: Search::new(Standard, 32 << 20),
            warm: Search::new(Standard, table_bytes),
        }
    }

    /// Carries on from a saved book. `None` if the bytes are not one.
    pub fn resume(bytes: &[u8], table_bytes: usize) -> Option<Self> {
        let mut maker = Self::new(table_bytes);
        maker.cold.book = Book::read(bytes)?;
        maker.warm.book = maker.cold.book.clone();
        Some(maker)
    }

    /// The openings that are done, and their total.
    pub fn progress(&self) -> (u64, u64) {
        (self.cold.book.openings, self.openings.len() as u64)
    }

    /// The positions stored so far.
    pub fn entries(&self) -> usize {
        self.cold.book.len()
    }

    /// The book as it stands, which the engine can use and `resume` can read.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.cold.book.to_bytes()
    }

    /// Deals with one more opening. It returns false if none was left.
    pub fn step(&mut self) -> bool {
        let Some(&opening) = self.openings.get(self.cold.book.openings as usize) else {
            return false;
        };
        let (position, start) = (after_forced_moves(opening), self.warm.meter.nodes());
        self.store_if_slow(&position);
        if self.warm.meter.nodes() - start > HARD_NODES
            && let Ok(choice) = self.warm.keep_result(&position)
            && choice.range.lower >= 0
        {
            self.store_if_slow(&after_forced_moves(position.after(&Standard, choice.cell)));
        }
        self.cold.book.openings += 1;
        true
    }

    fn store_if_slow(&mut self, position: &Position<u64>) {
        self.cold.table.clear();
        self.cold
            .meter
            .start(&Budget::default().with_nodes(NODE_BUDGET));
        if self.cold.result(position).is_err() {
            let range = self
                .warm
                .result(position)
                .expect("this search has no limit");
            self.cold.book.insert(&Standard, position, range.lower);
            self.warm.book.insert(&Standard, position, range.lower);
        }
    }
}

/// The search consults the book only where there is a choice.
pub(super) fn after_forced_moves(mut position: Position<u64>) -> Position<u64> {
    while position.winning_moves(&Standard).is_empty()
        && position.safe_moves(&Standard).count() == 1
    {
        position = position.after(&Standard, position.safe_moves(&Standard));
    }
    position
}

/// One of each mirrored pair, whatever blunders led there. Each comes after those that follow it
/// in play, so that it is tried with their entries in the book.
pub(super) fn openings() -> Vec<Position<u64>> {
    fn visit(position: Position<u64>, seen: &mut HashSet<u64>, openings: &mut Vec<Position<u64>>) {
        if !seen.insert(code(&Standard, &position)) {
            return;
        }
        if position.ply < PLIES {
            for cell in (position.moves(&Standard) & !position.my_threats).cells() {
                visit(position.after(&Standard, cell), seen, openings);
            }
        }
        openings.push(position);
    }
    let mut openings = Vec::new();
    visit(
        Position::new(&Standard, 0, 0),
        &mut HashSet::new(),
        &mut openings,
    );
    openings
}
