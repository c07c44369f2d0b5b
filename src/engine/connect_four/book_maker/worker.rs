//! What one thread does with one position in each pass.

use super::super::book::Book;
use super::super::geometry::Standard;
use super::super::position::Position;
use super::super::search::Search;
use super::super::solver::Range;
use crate::engine::budget::Budget;

/// A result is stored if it takes more nodes than this, from an empty table.
pub const RESULT_NODES: u64 = 20_000;

/// A score is stored if it takes more nodes than this, from an empty table and with no book.
pub const SCORE_NODES: u64 = 1000;

/// After an opening that takes this many nodes even with a warm table, the position after its
/// best move is a candidate too, so that the move is found as quickly as the result.
const HARD_NODES: u64 = 50_000;

const NO_LIMIT: &str = "this search has no limit";

/// A position and what was proved of it, for the book.
pub type Entry = (Position<u64>, Range);

pub struct Worker {
    /// Starts each position from an empty table, as a player's search does.
    cold: Search<Standard>,
    /// As `cold`, with no book.
    unaided: Search<Standard>,
    /// Keeps its table, since neighbouring openings share most of their proofs.
    warm: Search<Standard>,
    /// The entries that have not been collected yet.
    pub found: Vec<Entry>,
}

impl Worker {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            cold: Search::new(Standard, 32 << 20),
            unaided: Search::new(Standard, 1 << 20),
            warm: Search::new(Standard, table_bytes),
            found: Vec::new(),
        }
    }

    /// Takes a copy of the book, with what other workers have added.
    pub fn use_book(&mut self, book: &Book) {
        self.cold.book = book.clone();
        self.warm.book = book.clone();
    }

    pub fn nodes(&self) -> u64 {
        self.cold.meter.nodes() + self.unaided.meter.nodes() + self.warm.meter.nodes()
    }

    /// Stores the result of an opening if that is slow to find.
    pub fn add_result(&mut self, opening: &Position<u64>) {
        let start = self.warm.meter.nodes();
        let position = opening.after_forced_moves(&Standard);
        self.store_result_if_slow(position);
        if self.warm.meter.nodes() - start > HARD_NODES {
            let choice = self.warm.keep_result(&position).expect(NO_LIMIT);
            if choice.range.lower >= 0 {
                let next = position.after(&Standard, choice.cell);
                self.store_result_if_slow(next.after_forced_moves(&Standard));
            }
        }
    }

    fn store_result_if_slow(&mut self, position: Position<u64>) {
        if restart(&mut self.cold, RESULT_NODES)
            .result(&position)
            .is_err()
        {
            let range = self.warm.result(&position).expect(NO_LIMIT);
            self.store(position, range);
        }
    }

    /// Stores the score of a position if that is slow to find, or if its result is there already.
    pub fn add_score(&mut self, position: &Position<u64>) {
        let position = position.after_forced_moves(&Standard);
        let entry = self.warm.book.get(&Standard, &position);
        if entry.lower == entry.upper {
            return;
        }
        let has_result = entry.lower > 0 || entry.upper < 0;
        if has_result
            || restart(&mut self.unaided, SCORE_NODES)
                .score(&position)
                .is_err()
        {
            let range = self.warm.score(&position).expect(NO_LIMIT);
            self.store(position, range);
        }
    }

    fn store(&mut self, position: Position<u64>, range: Range) {
        self.cold.book.insert(&position, range);
        self.warm.book.insert(&position, range);
        self.found.push((position, range));
    }
}

/// Empties the table, and allows so many nodes.
fn restart(search: &mut Search<Standard>, nodes: u64) -> &mut Search<Standard> {
    search.tables.clear();
    search.meter.start(&Budget::default().with_nodes(nodes));
    search
}
