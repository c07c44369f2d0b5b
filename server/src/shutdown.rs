//! A clean stop: no new connections, and a little time for the work under way.

use std::io;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct Shutdown {
    begun: CancellationToken,
    work: TaskTracker,
}

impl Shutdown {
    /// It begins on Ctrl+C or SIGTERM.
    pub fn on_signal() -> io::Result<Self> {
        let shutdown = Self::default();
        let (begun, signal) = (shutdown.begun.clone(), stop_signal()?);
        tokio::spawn(async move {
            signal.await;
            tracing::info!("stopping");
            begun.cancel();
        });
        Ok(shutdown)
    }

    /// Each caller waits on a token of its own, so that busy connections don't share a lock.
    pub fn begun(&self) -> impl Future<Output = ()> + use<> {
        self.begun.child_token().cancelled_owned()
    }

    /// The server waits for as long as this is held, up to its grace period.
    pub fn delay(&self) -> TaskTrackerToken {
        self.work.token()
    }

    /// Waits for the work under way, and then for `clean_up`.
    pub async fn finish(self, clean_up: impl Future<Output = ()>) {
        self.work.close();
        if tokio::time::timeout(GRACE, self.work.wait()).await.is_err() {
            tracing::warn!(connections = self.work.len(), "cut off");
        }
        let _ = tokio::time::timeout(GRACE, clean_up).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
