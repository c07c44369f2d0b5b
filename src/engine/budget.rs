//! How much a search may spend.

/// Reads the time in milliseconds, from any fixed start. The library never reads a clock itself.
pub type Clock = fn() -> f64;

/// Limits on one search. The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    aim: Option<Deadline>,
    cap: Option<Deadline>,
}

#[derive(Clone, Copy, Debug)]
struct Deadline {
    clock: Clock,
    at: f64,
}

impl Deadline {
    fn after(clock: Clock, ms: f64) -> Option<Self> {
        let at = clock() + ms;
        Some(Self { clock, at })
    }

    fn ms_left(self) -> f64 {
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

    /// Answers about `ms` from now. An engine that plays perfectly runs over rather than guess.
    pub fn with_aim(mut self, clock: Clock, ms: f64) -> Self {
        self.aim = Deadline::after(clock, ms);
        self
    }

    /// Stops `ms` from now, whatever has been found.
    pub fn with_cap(mut self, clock: Clock, ms: f64) -> Self {
        self.cap = Deadline::after(clock, ms);
        self
    }

    /// The same budget for work that must not be cut short by the aim.
    pub(crate) fn without_aim(mut self) -> Self {
        self.aim = None;
        self
    }

    /// The time to the nearer deadline, if there is one.
    pub(crate) fn ms_left(&self) -> Option<f64> {
        let deadlines = self.aim.into_iter().chain(self.cap);
        deadlines.map(Deadline::ms_left).reduce(f64::min)
    }

    /// Whether a search that has visited `nodes` must stop. It reads the clock, so ask sparingly.
    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        self.nodes.is_some_and(|limit| nodes >= limit) || self.ms_left().is_some_and(|ms| ms <= 0.0)
    }
}

/// A search ran out of budget.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

/// Counts the nodes of one search after another, and holds each to its budget.
#[derive(Default)]
pub(crate) struct Meter {
    budget: Budget,
    nodes: u64,
    /// The count when this search began.
    start: u64,
    /// The count at which a part of the search must give up.
    allowance: Option<u64>,
}

impl Meter {
    /// The clock is read once in this many nodes.
    const STRIDE: u64 = 128;

    pub(crate) fn start(&mut self, budget: &Budget) {
        (self.budget, self.start, self.allowance) = (*budget, self.nodes, None);
    }

    /// Holds what follows to this many nodes, within the budget. `None` lifts that limit.
    pub(crate) fn allow(&mut self, nodes: Option<u64>) {
        self.allowance = nodes.map(|nodes| self.nodes + nodes);
    }

    pub(crate) fn count(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if !(self.nodes - self.start).is_multiple_of(Self::STRIDE) {
            return Ok(());
        }
        self.check()
    }

    pub(crate) fn check(&self) -> Result<(), Spent> {
        let is_spent = self.allowance.is_some_and(|limit| self.nodes >= limit)
            || self.budget.is_spent(self.nodes - self.start);
        if is_spent { Err(Spent) } else { Ok(()) }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
