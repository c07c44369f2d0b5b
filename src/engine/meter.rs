//! Counts the nodes of a search, and interrupts it at the end of its budget or of a time slice.

use std::sync::Arc;

use super::budget::{Budget, Deadline, Slices};
use super::pause::pause;
use super::threads::{HAS_THREADS, Team};

/// Each time that one step is paused again, its slice grows by this share of the usual length.
/// So even a step whose work does not fit in the table comes to an end.
const SLICE_GROWTH: f64 = 1.0 / 64.0;
/// Under a hard time limit a step ends anyway, so its slice grows no more than this many times.
const MAX_CAPPED_GROWTHS: u32 = 32;

/// The meter has interrupted a search. What the search stored before that is still valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Where a search must stop. A part of it can run under tighter limits, and then restore these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    last_node: u64,
    /// The time before the budget's deadline at which to stop.
    spare_ms: f64,
}

/// One meter serves an engine for all its searches.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    nodes: u64,
    /// The count at which the limits are next looked at.
    next_check: u64,
    /// The count when this search began.
    first_node: u64,
    clock_interval: u64,
    /// The limits are looked at only after a multiple of this many nodes.
    batch: u64,
    budget: Budget,
    limits: Limits,
    slice_end: Option<Deadline>,
    is_slice_over: bool,
    /// Whether a step of [`Metered::resumable`] is running, which the end of a slice interrupts.
    is_resumable: bool,
    /// The searches that run together with this one, and the count when it last reported to them.
    pub(super) team: Option<(Arc<Team>, u64)>,
}

impl Meter {
    /// A meter that reads the clock once in so many nodes, and stops exactly at a node limit.
    pub(crate) fn new(clock_interval: u64) -> Self {
        Self {
            nodes: 0,
            next_check: 0,
            first_node: 0,
            clock_interval,
            batch: 1,
            budget: Budget::default(),
            limits: Limits {
                last_node: u64::MAX,
                spare_ms: 0.0,
            },
            slice_end: None,
            is_slice_over: false,
            is_resumable: false,
            team: None,
        }
    }

    /// A meter that grants nodes in whole batches, and at least one, whatever the budget.
    pub(crate) fn batched(batch: u64) -> Self {
        Self {
            batch,
            ..Self::new(batch)
        }
    }

    /// Begins a search.
    pub(crate) fn start(&mut self, budget: &Budget) {
        self.first_node = self.nodes;
        self.limits.last_node = self.nodes.saturating_add(budget.nodes.unwrap_or(u64::MAX));
        self.set_deadline(budget, 0.0);
        self.start_slice(0);
    }

    /// The nodes of all searches so far.
    #[inline(always)]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub(crate) fn count_node(&mut self) {
        self.nodes += 1;
    }

    /// Stops the searches that run together with this one.
    pub(crate) fn halt_team(&self) {
        if let Some((team, _)) = &self.team {
            team.halt();
        }
    }

    /// Counts the nodes of another thread.
    pub(super) fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Whether the search may go on. It is cheap enough to ask at every node.
    #[inline(always)]
    pub(crate) fn poll(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        Ok(())
    }

    /// As [`Self::poll`], but it always reads the clock.
    #[cold]
    pub(crate) fn check(&mut self) -> Result<(), Stopped> {
        let is_late = |ms| ms <= self.limits.spare_ms;
        let nodes = match &mut self.team {
            Some((team, reported)) if HAS_THREADS => {
                team.report(self.nodes - std::mem::replace(reported, self.nodes))?
            }
            _ => self.nodes,
        };
        if nodes >= self.limits.last_node || self.budget.ms_left().is_some_and(is_late) {
            return Err(Stopped);
        }
        self.is_slice_over =
            self.is_slice_over || self.slice_end.is_some_and(|end| end.ms_left() <= 0.0);
        if self.is_slice_over && self.is_resumable {
            return Err(Stopped);
        }
        self.schedule_check(self.limits.last_node.min(self.nodes + self.clock_interval));
        Ok(())
    }

    /// Pauses if a [`Self::poll`] has found that the slice is over.
    pub(crate) async fn pause_if_due(&mut self) {
        if self.is_slice_over {
            pause().await;
            self.start_slice(0);
        }
    }

    /// Stops `spare_ms` before the deadline of `budget`. The node limit stays as it is.
    pub(crate) fn set_deadline(&mut self, budget: &Budget, spare_ms: f64) {
        (self.budget, self.limits.spare_ms) = (*budget, spare_ms);
        self.schedule_check(self.nodes);
    }

    /// Allows no more than `nodes` more. Returns the earlier limits.
    pub(crate) fn limit_nodes(&mut self, nodes: u64) -> Limits {
        let earlier = self.limits;
        self.limits.last_node = earlier.last_node.min(self.nodes.saturating_add(nodes));
        self.schedule_check(self.next_check.min(self.limits.last_node));
        earlier
    }

    /// Allows half of the time and of the nodes that are left. Returns the earlier limits.
    pub(crate) fn limit_to_half(&mut self) -> Limits {
        let earlier = self.limit_nodes(self.limits.last_node.saturating_sub(self.nodes) / 2);
        if let Some(ms) = self.budget.ms_left() {
            self.limits.spare_ms = earlier.spare_ms.midpoint(ms);
        }
        earlier
    }

    pub(crate) fn restore(&mut self, limits: Limits) {
        self.limits = limits;
        self.schedule_check(self.nodes);
    }

    /// Looks at the limits again at the end of the batch that holds `node`.
    fn schedule_check(&mut self, node: u64) {
        let visited = (node - self.first_node).max(self.batch - 1);
        self.next_check = self.first_node + visited.next_multiple_of(self.batch);
    }

    fn start_slice(&mut self, mut pauses: u32) {
        if self.budget.has_cap() {
            pauses = pauses.min(MAX_CAPPED_GROWTHS);
        }
        let growth = 1.0 + SLICE_GROWTH * f64::from(pauses);
        let end = |Slices { clock, ms }| Deadline::after(clock, ms * growth);
        (self.slice_end, self.is_slice_over) = (self.budget.slices.map(end), false);
    }
}

/// A search that has a meter.
pub(crate) trait Metered {
    fn meter(&mut self) -> &mut Meter;

    /// Runs one step of a search, and pauses whenever a slice ends.
    ///
    /// An ordinary recursive function cannot be suspended, so the step returns early and is run
    /// again after the pause. The table then gives back the work that it had done. So a step must
    /// be safe to repeat. The result of a run that was paused is thrown away.
    async fn resumable<T>(&mut self, mut step: impl FnMut(&mut Self) -> T) -> T {
        self.meter().pause_if_due().await;
        let mut pauses = 0;
        loop {
            self.meter().is_resumable = true;
            let result = step(self);
            self.meter().is_resumable = false;
            if !self.meter().is_slice_over {
                return result;
            }
            pause().await;
            pauses += 1;
            self.meter().start_slice(pauses);
        }
    }
}
