//! The wall clock, which servers that share a database must keep in step.

use std::time::{Duration, SystemTime};

pub use inarow::internals::matches::Time;

pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn now() -> Time {
    millis(since_1970())
}

pub fn millis(duration: Duration) -> Time {
    duration.as_millis().try_into().unwrap_or(Time::MAX)
}
