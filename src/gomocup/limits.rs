//! What `INFO` has said, and how much time and memory a move may take because of it.

use super::text::split_word;
use crate::engine::internals::MAX_THREADS;
use crate::engine::{Budget, system_clock};
use crate::{Grid, Rules};

/// The time for a move when the manager sets no limit of any kind.
const DEFAULT_MS: f64 = 1000.0;
/// A move takes at most this share of the time left in the match.
const MATCH_SHARE: f64 = 1.0 / 18.0;
/// The value of `time_left` in a match with no limit.
const UNLIMITED_MS: f64 = i32::MAX as f64;
/// The program and all its tables but the one of positions, with room to spare.
const FIXED_BYTES: f64 = 6e6;
/// What each thread after the first adds to that.
const THREAD_BYTES: f64 = 2e6;
/// About what a search stores. A larger table would only be slower to reach and to clear.
const TABLE_BYTES_PER_MS: f64 = 40e3;
const MAX_TABLE_BYTES: f64 = 256e6;

#[derive(Default)]
pub struct Limits {
    turn_ms: Option<f64>,
    match_ms: Option<f64>,
    left_ms: Option<f64>,
    memory: Option<f64>,
    rule: f64,
    nodes: Option<u64>,
    depth: Option<u32>,
    threads: usize,
    /// `INFO` has no answer, so an error in one is reported at the next move.
    pending_error: Option<String>,
}

impl Limits {
    /// Reads what follows `INFO`.
    pub fn set_info(&mut self, info: &str) {
        let (key, value) = split_word(info);
        let key = key.to_ascii_lowercase();
        let set: fn(&mut Self, f64) = match key.as_str() {
            "timeout_turn" => |limits, ms| limits.turn_ms = Some(ms),
            "timeout_match" => |limits, ms| limits.match_ms = unless_zero(ms),
            "time_left" => |limits, ms| limits.left_ms = Some(ms),
            "max_memory" => |limits, bytes| limits.memory = unless_zero(bytes),
            "max_node" => {
                |limits, nodes| limits.nodes = unless_zero(nodes).map(|nodes| nodes as u64)
            }
            "max_depth" => {
                |limits, plies| limits.depth = unless_zero(plies).map(|plies| plies as u32)
            }
            "thread_num" => |limits, threads| limits.threads = threads as usize,
            "rule" => |limits, rule| limits.rule = rule,
            _ => return,
        };
        match value.parse::<f64>() {
            Ok(number) if number.is_finite() => set(self, number),
            _ => self.pending_error = Some(format!("INFO {key} needs a number, not \"{value}\"")),
        }
    }

    /// Why no move can be made within these limits.
    pub fn check(&mut self) -> Result<(), String> {
        if let Some(pending_error) = self.pending_error.take() {
            Err(pending_error)
        } else if self.memory.is_some_and(|bytes| bytes < FIXED_BYTES) {
            Err(format!("max_memory must be at least {FIXED_BYTES} bytes"))
        } else {
            Ok(())
        }
    }

    /// The game that `INFO rule` names, on this board.
    pub fn rules(&self, grid: Grid) -> Result<Rules, String> {
        let freestyle =
            Rules::sized(grid.cols(), grid.rows(), 5).expect("START has checked the size");
        match self.rule {
            0.0 => Ok(freestyle),
            1.0 => Ok(freestyle.exact()),
            4.0 if grid == Rules::RENJU.grid() => Ok(Rules::RENJU),
            4.0 => Err("rule 4 (Renju) is played on 15x15".into()),
            rule => Err(format!(
                "rule {rule} is not supported: use 0 (five or more), 1 (exactly five) or 4 (Renju)"
            )),
        }
    }

    /// The budget for a search that starts now, and may take this share of the move's time.
    pub fn budget(&self, share: f64) -> Budget {
        let mut budget = Budget::default();
        if self.time_limit().is_some() || self.nodes.is_none() && self.depth.is_none() {
            budget = budget.with_cap(system_clock, share * self.think_ms());
        }
        (budget.nodes, budget.depth) = (self.nodes, self.depth);
        budget
    }

    /// How long to think, leaving a margin for the answer to arrive.
    fn think_ms(&self) -> f64 {
        let allowed = self.move_ms();
        allowed - (8.0 + 0.04 * allowed).min(200.0)
    }

    /// The table that suits this move's time, part of which goes on setting it up.
    pub fn table_bytes(&self) -> usize {
        let useful = (self.move_ms() * TABLE_BYTES_PER_MS).clamp(1e5, MAX_TABLE_BYTES);
        (useful as usize).min(self.most_table_bytes())
    }

    /// Under a memory limit it leaves room for the smaller table of the engine that plays the endings.
    pub fn most_table_bytes(&self) -> usize {
        let others = FIXED_BYTES + THREAD_BYTES * (self.threads() - 1) as f64;
        (self.memory).map_or(usize::MAX, |bytes| (0.7 * (bytes - others)) as usize)
    }

    /// As many as were asked for, but the helpers take no more than half of the spare memory.
    pub fn threads(&self) -> usize {
        let helpers = |bytes| ((bytes - FIXED_BYTES) / 2.0 / THREAD_BYTES) as usize;
        let most = (self.memory).map_or(MAX_THREADS, |bytes| helpers(bytes).saturating_add(1));
        self.threads.clamp(1, most.min(MAX_THREADS))
    }

    pub fn move_ms(&self) -> f64 {
        self.time_limit().unwrap_or(DEFAULT_MS)
    }

    fn time_limit(&self) -> Option<f64> {
        let left_ms = self
            .left_ms
            .or(self.match_ms)
            .filter(|&ms| ms < UNLIMITED_MS);
        let share = left_ms.map(|ms| ms * MATCH_SHARE);
        self.turn_ms.into_iter().chain(share).reduce(f64::min)
    }

    /// Keeps the match clock, for a manager that doesn't send `time_left`.
    pub fn spend(&mut self, ms: f64) {
        let left = self.left_ms.or(self.match_ms);
        self.left_ms = left.map(|left| if left < UNLIMITED_MS { left - ms } else { left });
    }

    pub fn start_match(&mut self) {
        self.left_ms = None;
    }
}

fn unless_zero(number: f64) -> Option<f64> {
    (number > 0.0).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(infos: &[&str]) -> Limits {
        let mut limits = Limits::default();
        infos.iter().for_each(|info| limits.set_info(info));
        limits
    }

    #[test]
    fn a_move_keeps_within_the_turn_and_leaves_time_for_the_match() {
        let turn = limits(&[
            "timeout_turn 200",
            "timeout_match 0",
            "time_left 2147483647",
        ]);
        assert!((170.0..195.0).contains(&turn.think_ms()));
        assert!(limits(&["timeout_turn 5000", "time_left 900"]).think_ms() < 100.0);
        assert!(limits(&["timeout_turn 0"]).think_ms() <= 0.0);

        let mut silent_manager = limits(&["timeout_match 10000"]);
        for _ in 0..338 {
            silent_manager.spend(silent_manager.think_ms().max(0.0) + 0.1);
        }
        assert!(silent_manager.left_ms.unwrap() > 0.0);
    }

    #[test]
    fn a_limit_on_nodes_or_depth_takes_the_place_of_the_default_time() {
        let is_timed = |infos| limits(infos).budget(1.0).has_cap();
        assert!(is_timed(&[]) && is_timed(&["max_node 9", "timeout_turn 500"]));
        assert!(!is_timed(&["max_node 9"]) && !is_timed(&["max_depth 3"]));
        assert_eq!(limits(&["max_depth 3"]).budget(1.0).depth, Some(3));
    }

    #[test]
    fn a_first_move_with_little_time_left_sets_up_a_small_table() {
        assert!(limits(&["timeout_turn 30000", "time_left 100"]).table_bytes() < 300_000);
    }

    #[test]
    fn there_is_one_thread_unless_more_are_asked_for_and_fit() {
        let threads = |infos| limits(infos).threads();
        assert_eq!(threads(&[]), 1);
        assert_eq!(threads(&["thread_num 0"]), 1);
        assert_eq!(threads(&["thread_num -3"]), 1);
        assert_eq!(threads(&["thread_num 4"]), 4);
        assert_eq!(threads(&["thread_num 1e9"]), MAX_THREADS);
        assert_eq!(threads(&["thread_num 8", "max_memory 15000000"]), 3);
    }

    #[test]
    fn the_table_keeps_within_the_memory_limit() {
        let table = |memory| limits(&["timeout_turn 30000", memory]).table_bytes();
        assert!((20_000_000..44_000_000).contains(&table("max_memory 50000000")));
        assert_eq!(table("max_memory 0"), MAX_TABLE_BYTES as usize);
    }
}
