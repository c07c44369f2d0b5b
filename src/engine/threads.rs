//! Runs several searches at once, which draw on one budget.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::thread::{self, Builder};

use super::meter::{Meter, Metered, Stopped};

/// A page's worker cannot start threads, so its module leaves out the code for them.
pub const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));

/// The most threads that an engine takes.
pub const MAX_THREADS: usize = 64;

/// What the searches that run together have in common.
#[derive(Debug)]
pub(super) struct Team {
    /// The leader's count at the start, and all that they have reported since.
    nodes: AtomicU64,
    is_halted: AtomicBool,
}

impl Team {
    /// Stops each search when it next reports.
    pub(super) fn halt(&self) {
        self.is_halted.store(true, Relaxed);
    }

    /// Adds one search's new nodes, and gives the count of them all.
    pub(super) fn report(&self, nodes: u64) -> Result<u64, Stopped> {
        let total = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        if self.is_halted.load(Relaxed) {
            Err(Stopped)
        } else {
            Ok(total)
        }
    }
}

/// Halts a team when it is dropped, so that not even a panic leaves a helper running.
struct Halt<'a>(&'a Team);

impl Drop for Halt<'_> {
    fn drop(&mut self) {
        self.0.halt();
    }
}

/// Runs `lead` on this thread, and `help` on a thread for each helper until `lead` returns. The
/// helpers' nodes count toward the leader's meter. A thread that the system refuses is left out.
pub(super) fn with_helpers<S: Metered + Send, T>(
    leader: &mut S,
    helpers: &mut [S],
    help: impl Fn(&mut S) + Sync,
    lead: impl FnOnce(&mut S) -> T,
) -> T {
    let start = leader.meter().nodes();
    let team = Arc::new(Team {
        nodes: start.into(),
        is_halted: false.into(),
    });
    leader.meter().team = Some((Arc::clone(&team), start));
    let result = thread::scope(|scope| {
        let _halt = Halt(&team);
        for helper in helpers.iter_mut() {
            *helper.meter() = leader.meter().clone();
            let _ = Builder::new().spawn_scoped(scope, || help(helper));
        }
        lead(leader)
    });
    let meter = leader.meter();
    for helper in helpers {
        meter.count_nodes(helper.meter().nodes() - start);
    }
    meter.team = None;
    result
}

/// Runs `search` for all of `searches` at once, within what is left on `meter`, until the first
/// returns. Gives an answer if any has one.
pub(super) fn race<S: Metered + Send, T: Send>(
    meter: &mut Meter,
    searches: &mut [S],
    search: impl Fn(&mut S) -> Option<T> + Sync,
) -> Option<T> {
    let (first, others) = searches.split_first_mut()?;
    let answer = Mutex::new(None);
    let run = |one: &mut S| {
        if let Some(found) = search(one) {
            answer
                .lock()
                .expect("no thread panics")
                .get_or_insert(found);
            one.meter().halt_team();
        }
    };
    *first.meter() = meter.clone();
    with_helpers(first, others, run, run);
    meter.count_nodes(first.meter().nodes() - meter.nodes());
    answer.into_inner().expect("no thread panics")
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};
    use std::sync::Barrier;

    use super::*;
    use crate::engine::budget::Budget;

    struct Counter(Meter);

    impl Metered for Counter {
        fn meter(&mut self) -> &mut Meter {
            &mut self.0
        }
    }

    fn count_until_stopped(counter: &mut Counter) {
        while counter.0.poll().is_ok() {
            counter.0.count_node();
        }
    }

    fn counters() -> [Counter; 3] {
        [(); 3].map(|()| Counter(Meter::new(10)))
    }

    #[test]
    fn the_helpers_spend_the_leaders_budget() {
        let ([mut leader, helpers @ ..], have_stopped) = (counters(), Barrier::new(3));
        leader.0.start(&Budget::default().with_nodes(5000));
        let help = |helper: &mut Counter| {
            count_until_stopped(helper);
            have_stopped.wait();
        };
        let own_nodes = with_helpers(&mut leader, &mut { helpers }, help, |leader| {
            have_stopped.wait();
            count_until_stopped(leader);
            leader.0.nodes()
        });
        assert_eq!(own_nodes, 0);
        assert!((5000..=5020).contains(&leader.0.nodes()));
    }

    #[test]
    fn helpers_with_no_limit_stop_when_the_leader_returns_or_panics() {
        for panics in [false, true] {
            let [mut leader, mut helpers @ ..] = counters();
            let run = || {
                with_helpers(&mut leader, &mut helpers, count_until_stopped, |_| {
                    assert!(!panics)
                })
            };
            assert_eq!(catch_unwind(AssertUnwindSafe(run)).is_err(), panics);
        }
    }

    #[test]
    fn any_search_may_win_a_race() {
        for winner in 0..3 {
            let mut searches = counters();
            let address = std::ptr::from_ref(&searches[winner]).addr();
            let search = |counter: &mut Counter| {
                let wins = std::ptr::from_ref(counter).addr() == address;
                if !wins {
                    count_until_stopped(counter);
                }
                wins.then_some(winner)
            };
            assert_eq!(
                race(&mut Meter::new(10), &mut searches, search),
                Some(winner)
            );
        }
    }
}
