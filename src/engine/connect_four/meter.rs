//! Counts nodes, and stops a search at the end of its budget.

use crate::engine::Budget;

/// Reading the clock costs about as much as a node, so it is read once in this many.
const NODES_PER_CHECK: u64 = 1024;

/// The budget ran out. All that the search stored on the way is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

#[derive(Clone, Copy, Debug)]
pub struct Meter {
    nodes: u64,
    next_check: u64,
    last_node: u64,
    budget: Budget,
    /// The time before the budget's deadline at which to stop.
    spare_ms: f64,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            nodes: 0,
            next_check: 0,
            last_node: u64::MAX,
            budget: Budget::default(),
            spare_ms: 0.0,
        }
    }
}

impl Meter {
    /// The nodes since the meter was made.
    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Sets the deadline: `spare_ms` before that of `budget`.
    pub fn set_deadline(&mut self, budget: &Budget, spare_ms: f64) {
        self.budget = *budget;
        self.spare_ms = spare_ms;
        self.next_check = self.nodes;
    }

    /// Allows `nodes` more, or any number.
    pub fn allow(&mut self, nodes: Option<u64>) {
        self.stop_at(nodes.map_or(u64::MAX, |nodes| self.nodes.saturating_add(nodes)));
    }

    /// Allows no more than `nodes` more.
    pub fn tighten(&mut self, nodes: u64) {
        self.stop_at(self.last_node.min(self.nodes.saturating_add(nodes)));
    }

    /// Allows half of the time and of the nodes that are left.
    pub fn halve(&mut self) {
        if let Some(ms) = self.budget.ms_left() {
            self.spare_ms = self.spare_ms.midpoint(ms);
        }
        self.tighten(self.last_node.saturating_sub(self.nodes) / 2);
    }

    /// Goes back to the limits of an `earlier` copy of this meter.
    pub fn resume(&mut self, earlier: &Self) {
        (self.last_node, self.spare_ms) = (earlier.last_node, earlier.spare_ms);
        self.next_check = self.nodes;
    }

    fn stop_at(&mut self, limit: u64) {
        self.last_node = limit;
        self.next_check = self.next_check.min(limit);
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        let late = |ms| ms <= self.spare_ms;
        if self.nodes >= self.last_node || self.budget.ms_left().is_some_and(late) {
            return Err(Stopped);
        }
        self.next_check = self.last_node.min(self.nodes + NODES_PER_CHECK);
        Ok(())
    }
}
