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
