//! Lazy SMP: further threads search the same position. They share the table, and the result of the
//! deepest search that has ended.

use std::sync::Mutex;

use fastrand::Rng;

use super::root::{OnDepth, ScoredMove};
use super::search::Search;
use crate::engine::budget::Budget;
use crate::engine::meter::Metered;
use crate::engine::pause::block_on;
use crate::engine::score::is_proof;
use crate::engine::threads::{HAS_THREADS, with_helpers};

/// A search this shallow is over before a thread could start.
pub const SOLO_DEPTH: u32 = 4;
/// A helper reduces late moves by this share of the usual depth, so it finds what the leader skips.
const HELPER_REDUCTION: f32 = 0.75;

/// A choice, and the last depth that was searched in full for it.
#[derive(Clone, Copy)]
struct Progress {
    depth: u32,
    choice: ScoredMove,
}

impl Progress {
    /// Makes this and `shared` both the better of the two: a proof, or else the deeper.
    fn exchange(&mut self, shared: &Mutex<Self>) {
        let rank = |progress: &Self| (is_proof(progress.choice.score), progress.depth);
        let mut shared = shared.lock().expect("no thread panics");
        if rank(&shared) > rank(self) {
            *self = *shared;
        } else {
            *shared = *self;
        }
    }
}

impl Search {
    pub(super) fn has_helpers(&self) -> bool {
        HAS_THREADS && !self.helpers.is_empty()
    }

    /// Runs `lead` on this thread, and `help` from the same position on each other one meanwhile.
    /// Neither can pause.
    pub(super) fn on_all_threads<T>(
        &mut self,
        help: impl Fn(&mut Self) + Sync,
        lead: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let mut helpers = std::mem::take(&mut self.helpers);
        let rng = &mut Rng::with_seed(self.meter().nodes());
        for helper in &mut helpers {
            helper.position.set(self.position.turns());
            helper.table = self.table.clone();
            helper.tuning = self.tuning;
            helper.tuning.gap_reduction *= HELPER_REDUCTION;
            helper.tuning.late_move_reduction *= HELPER_REDUCTION;
            helper.begin(&Budget::default());
            // Another order of moves takes each thread to other parts of the tree.
            helper.randomise_history(rng);
        }
        let answer = with_helpers(self, &mut helpers, help, lead);
        self.helpers = helpers;
        answer
    }

    /// Iterative deepening past [`SOLO_DEPTH`], until any thread proves something.
    pub(super) fn deepen_on_all_threads(
        &mut self,
        choice: &mut ScoredMove,
        max_depth: u32,
        on_depth: OnDepth<'_>,
    ) {
        let shared = Mutex::new(Progress {
            depth: SOLO_DEPTH,
            choice: *choice,
        });
        *choice = self.on_all_threads(
            |helper| _ = helper.deepen_shared(&shared, max_depth, &mut |_, _| ()),
            |leader| leader.deepen_shared(&shared, max_depth, on_depth),
        );
        // A helper's proof stops the leader, which may still have time to shorten it.
        self.stopped &= !is_proof(choice.score);
    }

    /// One thread's part. It skips each depth that another has ended.
    fn deepen_shared(
        &mut self,
        shared: &Mutex<Progress>,
        max_depth: u32,
        on_depth: OnDepth<'_>,
    ) -> ScoredMove {
        let mut own = *shared.lock().expect("no thread panics");
        while own.depth < max_depth && !self.stopped && !is_proof(own.choice.score) {
            block_on(self.search_depth(&mut own.choice, own.depth + 1));
            own.depth += u32::from(!self.stopped);
            own.exchange(shared);
            if is_proof(own.choice.score) {
                self.meter().halt_team();
            } else if !self.stopped {
                on_depth(self, own.choice);
            }
        }
        own.choice
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::win_in;

    #[test]
    fn an_exchange_leaves_both_with_a_proof_or_else_the_deeper_choice() {
        let rising = [(5, 300), (6, -20), (5, -win_in(12))].map(|(depth, score)| Progress {
            depth,
            choice: ScoredMove { point: 0, score },
        });
        for (own, other) in [(0, 1), (1, 0), (1, 2), (2, 1)] {
            let better = rising[usize::max(own, other)].choice;
            let (mut own, shared) = (rising[own], Mutex::new(rising[other]));
            own.exchange(&shared);
            assert_eq!(
                [own.choice, shared.into_inner().unwrap().choice],
                [better; 2]
            );
        }
    }
}
