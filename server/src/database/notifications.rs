//! Hears from PostgreSQL of each change to a game, whichever server made it.

use std::time::Duration;

use sqlx::postgres::PgListener;

use super::{Database, Unavailable};

/// A connection can die without closing, so one that has been quiet for this long is replaced.
const QUIET: Duration = Duration::from_secs(60);

pub struct Changes(PgListener);

impl Database {
    pub async fn listen(&self) -> Result<Changes, Unavailable> {
        let url = self.pools.postgres.as_ref().ok_or(Unavailable)?;
        let listen = async {
            let mut listener = PgListener::connect(url).await?;
            listener.eager_reconnect(false);
            listener.listen("game_changed").await?;
            Ok(Changes(listener))
        };
        self.in_time(listen).await
    }
}

impl Changes {
    /// A game's id and new version, or nothing once the connection needs replacing.
    pub async fn next(&mut self) -> Option<(String, i64)> {
        let heard = tokio::time::timeout(QUIET, self.0.try_recv()).await;
        let notification = heard.ok()?.ok()??;
        let (id, version) = notification.payload().split_once(' ')?;
        Some((id.into(), version.parse().ok()?))
    }
}
