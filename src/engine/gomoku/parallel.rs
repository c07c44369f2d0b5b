//! Lazy SMP: further threads search the same position, and help only through the shared table.

use fastrand::Rng;

use super::search::Search;
use crate::engine::budget::Budget;
use crate::engine::meter::Metered;
use crate::engine::threads::{HAS_THREADS, with_helpers};

/// A search this shallow is over before a thread could start.
pub const SOLO_DEPTH: u32 = 4;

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
            helper.begin(&Budget::default());
            // Another order of moves takes each thread to other parts of the tree.
            helper.randomise_history(rng);
        }
        let answer = with_helpers(self, &mut helpers, help, lead);
        self.helpers = helpers;
        answer
    }
}
