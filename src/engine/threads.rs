//! Runs several searches at once, which draw on one budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Builder};

use super::meter::{Meter, Metered};

/// A page's worker cannot start threads, so its module leaves out the code for them.
pub const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));

/// The most threads that an engine takes.
pub const MAX_THREADS: usize = 64;

/// Runs `lead` on this thread, and `help` on a thread for each helper until `lead` returns. The
/// helpers' nodes count toward the leader's meter. A thread that the system refuses is left out.
pub(super) fn with_helpers<S: Metered + Send, T>(
    leader: &mut S,
    helpers: &mut [S],
    help: impl Fn(&mut S) + Sync,
    lead: impl FnOnce(&mut S) -> T,
) -> T {
    let halt = Arc::new(AtomicBool::new(false));
    let limits = leader.meter().limit_to_share(helpers.len() + 1);
    let start = leader.meter().nodes();
    leader.meter().halt = Some(Arc::clone(&halt));
    let result = thread::scope(|scope| {
        for helper in helpers.iter_mut() {
            *helper.meter() = leader.meter().clone();
            let _ = Builder::new().spawn_scoped(scope, || help(helper));
        }
        let result = lead(leader);
        halt.store(true, Ordering::Relaxed);
        result
    });
    let meter = leader.meter();
    for helper in helpers {
        meter.count_nodes(helper.meter().nodes() - start);
    }
    meter.halt = None;
    meter.restore(limits);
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
    let answer = std::sync::Mutex::new(None);
    let run = |one: &mut S| {
        if let Some(found) = search(one) {
            answer
                .lock()
                .expect("no thread panics")
                .get_or_insert(found);
            one.meter().halt_all();
        }
    };
    *first.meter() = meter.clone();
    with_helpers(first, others, run, run);
    meter.count_nodes(first.meter().nodes() - meter.nodes());
    answer.into_inner().expect("no thread panics")
}
