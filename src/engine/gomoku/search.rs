//! The state of a search, and its budget.

use super::network::Network;
use super::order::{Candidate, History};
use super::points::Point;
use super::position::Position;
use super::table::Table;
use super::tuning::Tuning;
use super::weights::Weights;
use crate::engine::Budget;

/// The clock is read once in this many nodes.
const CLOCK_INTERVAL: u64 = 512;

/// A position, and all that is kept from one search of it to the next.
pub struct Search {
    pub position: Position,
    pub tuning: Tuning,
    pub(super) network: Network,
    pub(super) table: Table,
    pub(super) history: History,
    /// The moves of every node on the current path.
    pub(super) candidates: Vec<Candidate>,
    pub(super) fours: Vec<Point>,
    /// The root move that last raised alpha.
    pub(super) root_best: Option<Point>,
    pub(super) nodes: u64,
    pub(super) stopped: bool,
    root_ply: usize,
    budget: Budget,
    first_node: u64,
    next_check: u64,
}

impl Search {
    pub fn new(position: Position, weights: &Weights, table_bytes: usize) -> Self {
        Self {
            network: Network::new(weights, &position),
            position,
            tuning: Tuning::default(),
            table: Table::new(table_bytes),
            history: History::new(),
            candidates: Vec::new(),
            fours: Vec::new(),
            root_best: None,
            nodes: 0,
            stopped: false,
            root_ply: 0,
            budget: Budget::default(),
            first_node: 0,
            next_check: 0,
        }
    }

    /// Forgets all that earlier searches stored.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
    }

    /// The moves played in all searches so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Makes the current position the root, with a new budget.
    pub(super) fn begin(&mut self, budget: &Budget) {
        (self.budget, self.stopped) = (*budget, false);
        (self.first_node, self.next_check) = (self.nodes, self.nodes);
        self.root_ply = self.position.ply();
        self.root_best = None;
    }

    pub(super) fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_check && !self.stopped {
            let spent = self.nodes - self.first_node;
            self.stopped = self.budget.is_spent(spent);
            let left = self
                .budget
                .nodes
                .map_or(u64::MAX, |limit| limit.saturating_sub(spent));
            self.next_check = self.nodes + left.min(CLOCK_INTERVAL);
        }
        self.stopped
    }

    pub(super) fn play(&mut self, point: Point) {
        self.nodes += 1;
        self.position.play(point);
    }

    /// The plies from the root.
    pub(super) fn height(&self) -> usize {
        self.position.ply() - self.root_ply
    }
}
