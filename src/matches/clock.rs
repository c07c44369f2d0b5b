//! A game clock with a Fischer increment.

use super::{Cause, MatchError, RemoteMatch, Time};

/// How much time each player gets, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "server", serde(rename_all = "camelCase"))]
pub struct TimeControl {
    /// At the start.
    pub initial_ms: u64,
    /// After each of the player's turns.
    pub increment_ms: u64,
}

/// Every player's time. It runs for the player to move, from the game's first move to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "server", serde(rename_all = "camelCase"))]
pub struct Clock {
    /// What it was set to.
    #[cfg_attr(feature = "server", serde(flatten))]
    pub control: TimeControl,
    /// What each player had left at `running_since`, in the order of the lineup.
    pub remaining_ms: Vec<u64>,
    /// When the running player's turn began, or `None` while the clock is stopped.
    pub running_since: Option<Time>,
}

impl Clock {
    /// A clock that has not started.
    pub fn new(control: TimeControl, players: usize) -> Self {
        Self {
            control,
            remaining_ms: vec![control.initial_ms; players],
            running_since: None,
        }
    }

    /// When the flag of the running player falls.
    pub(super) fn deadline(&self, running: usize) -> Option<Time> {
        Some((self.running_since?).saturating_add(self.remaining_ms[running]))
    }

    /// Stops the clock, and charges the running player. A time before the turn began costs nothing.
    pub(super) fn stop(&mut self, running: usize, now: Time) {
        let used = (self.running_since.take()).map_or(0, |since| now.saturating_sub(since));
        self.remaining_ms[running] = self.remaining_ms[running].saturating_sub(used);
    }

    /// Charges the running player for a move, and runs on for whoever acts next.
    pub(super) fn press(&mut self, running: usize, now: Time, is_turn_over: bool) {
        self.stop(running, now);
        if is_turn_over {
            self.remaining_ms[running] += self.control.increment_ms;
        }
        self.running_since = Some(now);
    }
}

impl RemoteMatch {
    /// The clock, if the match has one.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// When the flag of the player to move falls, if the clock is running.
    pub fn deadline(&self) -> Option<Time> {
        self.clock.as_ref()?.deadline(self.player_to_move())
    }

    /// Ends the match, at its deadline, if `now` has reached that.
    pub(super) fn check_clock(&mut self, now: Time) -> Result<(), MatchError> {
        match self.deadline().filter(|&deadline| deadline <= now) {
            Some(deadline) => self.end(Cause::Time(self.player_to_move()), deadline),
            None => Ok(()),
        }
    }

    pub(super) fn stop_clock(&mut self, now: Time) {
        let running = self.player_to_move();
        if let Some(clock) = &mut self.clock {
            clock.stop(running, now);
        }
    }
}
