//! The state of the principal variation search, whose steps are in `root`, `node`, `moves` and
//! `order`. The VCF search and the proof search borrow it.

use super::network::Network;
use super::network::weights::Weights;
use super::order::{Candidate, History};
use super::points::Point;
use super::position::Position;
use super::proof::ProofTable;
use super::table::Table;
use super::tuning::Tuning;
use crate::engine::budget::Budget;
use crate::engine::meter::{Meter, Metered};

/// The clock is read once in this many nodes.
const CLOCK_INTERVAL: u64 = 512;

/// A position, and all that is kept from one search of it to the next.
pub struct Search {
    pub position: Position,
    pub tuning: Tuning,
    pub(super) network: Network,
    pub(super) table: Table,
    pub(super) proofs: ProofTable,
    pub(super) history: History,
    /// The moves of every node on the current path.
    pub(super) candidates: Vec<Candidate>,
    /// The fours that the VCF search has still to try, on the same path.
    pub(super) fours: Vec<Point>,
    /// The root move that last raised alpha.
    pub(super) root_best: Option<Point>,
    /// Whether the meter has interrupted the search, whose scores then mean nothing.
    pub(super) stopped: bool,
    /// A search for each further thread.
    pub(super) helpers: Vec<Search>,
    root_ply: usize,
    meter: Meter,
}

impl Search {
    pub fn new(position: Position, weights: &Weights, table_bytes: usize) -> Self {
        Self {
            network: Network::new(weights, &position),
            position,
            tuning: Tuning::default(),
            table: Table::new(table_bytes),
            proofs: ProofTable::default(),
            history: History::new(),
            candidates: Vec::new(),
            fours: Vec::new(),
            root_best: None,
            stopped: false,
            helpers: Vec::new(),
            root_ply: 0,
            meter: Meter::new(CLOCK_INTERVAL),
        }
    }

    /// Forgets all that earlier searches stored.
    pub fn clear(&mut self) {
        self.table.clear();
        self.proofs = ProofTable::default();
        self.history = History::new();
    }

    /// The moves played in all searches so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    /// Makes the current position the root, with a new budget.
    pub(super) fn begin(&mut self, budget: &Budget) {
        self.meter.start(budget);
        self.stopped = false;
        self.root_ply = self.position.ply();
        self.root_best = None;
        // A search that was dropped at a pause has left its moves behind.
        self.candidates.clear();
    }

    /// Ends the search that is under way, as if its budget were spent.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    pub(super) fn must_stop(&mut self) -> bool {
        if !self.stopped && self.meter.poll().is_err() {
            self.stopped = true;
        }
        self.stopped
    }

    pub(super) fn play(&mut self, point: Point) {
        self.meter.count_node();
        self.position.play(point);
    }

    /// The plies from the root.
    pub(super) fn height(&self) -> usize {
        self.position.ply() - self.root_ply
    }
}

impl Metered for Search {
    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}
