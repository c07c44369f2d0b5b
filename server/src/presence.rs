//! Which servers are running.
//!
//! A seat lists the servers that hold a socket for it. A server that is killed can't take itself
//! off those lists, so each keeps a heartbeat in the database, and the others pass over one whose
//! heartbeat has lapsed.

use std::sync::Mutex;
use std::time::Duration;

use crate::database::{Database, Unavailable};
use crate::time::{self, Time};

pub const HEARTBEAT: Duration = Duration::from_secs(2);
const LAPSE: Duration = Duration::from_secs(8);

/// When the server started, in microseconds since 1970.
pub type ServerId = i64;

/// What the last heartbeat found.
#[derive(Default)]
struct Census {
    at: Time,
    /// Since when this server's heartbeats have not failed. `None` if the last one did.
    steady_since: Option<Time>,
    running: Vec<ServerId>,
}

pub struct Servers {
    pub own: ServerId,
    census: Mutex<Census>,
}

impl Servers {
    pub fn new() -> Self {
        Self {
            own: time::since_1970().as_micros() as ServerId,
            census: Mutex::default(),
        }
    }

    /// A server is not judged until it has had a whole lapse in which to beat: since it started, and
    /// since this one could last reach the database again.
    pub fn is_running(&self, server: ServerId) -> bool {
        let census = self.census.lock().unwrap();
        let started = server as Time / 1000;
        let has_had_time = |since: Time| since.max(started) + time::millis(LAPSE) <= census.at;
        census.running.contains(&server) || !census.steady_since.is_some_and(has_had_time)
    }

    pub async fn beat(&self, database: &Database) -> Result<(), Unavailable> {
        let at = time::now();
        let running = database.beat(self.own, at, at - time::millis(LAPSE)).await;
        let mut census = self.census.lock().unwrap();
        let steady_since = census.steady_since.take().or(Some(at));
        *census = Census {
            at,
            steady_since,
            running: running?,
        };
        Ok(())
    }

    pub fn check_health(&self) -> Result<(), Unavailable> {
        let steady_since = self.census.lock().unwrap().steady_since;
        steady_since.map(drop).ok_or(Unavailable)
    }
}
