//! How much a search may spend.

use std::sync::atomic::{AtomicBool, Ordering};

/// Reads the time in milliseconds, from any fixed start. The library never reads a clock itself.
pub type Clock = fn() -> f64;

/// A [`Clock`] for native programs. In a browser, pass one that reads `performance.now()`.
#[cfg(not(target_arch = "wasm32"))]
pub fn system_clock() -> f64 {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// Limits on one search. The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(super) slices: Option<Slices>,
    soft_deadline: Option<Deadline>,
    hard_deadline: Option<Deadline>,
    stop: Option<&'static AtomicBool>,
}

/// How long a search runs between pauses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slices {
    pub(super) clock: Clock,
    pub(super) ms: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Deadline {
    clock: Clock,
    at: f64,
}

impl Deadline {
    pub(super) fn after(clock: Clock, ms: f64) -> Self {
        let at = clock() + ms;
        Self { clock, at }
    }

    pub(super) fn ms_left(self) -> f64 {
        self.at - (self.clock)()
    }
}

impl Budget {
    /// Looks no more than this many plies ahead.
    pub fn with_depth(mut self, plies: u32) -> Self {
        self.depth = Some(plies);
        self
    }

    /// Visits about this many positions at most.
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = Some(nodes);
        self
    }

    /// A soft time limit: answers about `ms` from now, but an engine that plays perfectly runs over
    /// rather than guess.
    pub fn with_aim(mut self, clock: Clock, ms: f64) -> Self {
        self.soft_deadline = Some(Deadline::after(clock, ms));
        self
    }

    /// A hard time limit: stops `ms` from now, whatever has been found.
    pub fn with_cap(mut self, clock: Clock, ms: f64) -> Self {
        self.hard_deadline = Some(Deadline::after(clock, ms));
        self
    }

    /// Stops, as at the hard time limit, once `flag` is set. Another thread may set it during the search.
    pub fn with_stop(mut self, flag: &'static AtomicBool) -> Self {
        self.stop = Some(flag);
        self
    }

    /// The same budget for work that must not be cut short by the soft time limit.
    pub(super) fn without_aim(mut self) -> Self {
        self.soft_deadline = None;
        self
    }

    pub(crate) fn has_cap(&self) -> bool {
        self.hard_deadline.is_some()
    }

    /// The time to the nearer deadline, if there is one. None is left once the stop flag is set.
    pub(super) fn ms_left(&self) -> Option<f64> {
        if self.stop.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Some(0.0);
        }
        let deadlines = self.soft_deadline.into_iter().chain(self.hard_deadline);
        deadlines.map(Deadline::ms_left).reduce(f64::min)
    }

    /// Whether a search that has visited `nodes` must stop. It reads the clock, so ask sparingly.
    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        self.nodes.is_some_and(|limit| nodes >= limit) || self.ms_left().is_some_and(|ms| ms <= 0.0)
    }
}
