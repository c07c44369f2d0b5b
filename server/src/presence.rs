//! Which servers are running.
//!
//! A seat lists the servers that hold a socket for it. A server that is killed can't take itself
//! off those lists, so each keeps a heartbeat in the database, and the others pass over one whose
//! heartbeat has lapsed.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::database::{Database, Unavailable};
use crate::time::{self, Time};

pub const HEARTBEAT: Duration = Duration::from_secs(2);
const LAPSE: Duration = Duration::from_secs(8);

/// When the server started, in microseconds since 1970.
pub type ServerId = i64;

/// The servers whose heartbeat was later than `since`.
#[derive(Default)]
struct Census {
    since: Time,
    running: Vec<ServerId>,
}

pub struct Servers {
    pub own: ServerId,
    census: Mutex<Census>,
    is_beating: AtomicBool,
}

impl Servers {
    pub fn new() -> Self {
        Self {
            own: time::since_1970().as_micros() as ServerId,
            census: Mutex::default(),
            is_beating: AtomicBool::new(false),
        }
    }

    /// One that is newer than the last census counts as running.
    pub fn is_running(&self, server: ServerId) -> bool {
        let census = self.census.lock().unwrap();
        census.running.contains(&server) || server as Time / 1000 > census.since
    }

    pub async fn beat(&self, database: &Database) -> Result<(), Unavailable> {
        let now = time::now();
        let since = now - time::millis(LAPSE);
        let running = database.beat(self.own, now, since).await;
        self.is_beating.store(running.is_ok(), Ordering::Relaxed);
        let running = running?;
        *self.census.lock().unwrap() = Census { since, running };
        Ok(())
    }

    pub fn check_health(&self) -> Result<(), Unavailable> {
        (self.is_beating.load(Ordering::Relaxed).then_some(())).ok_or(Unavailable)
    }
}
