//! Every statement that the server runs. A list goes to the database as one JSON array, so the two
//! dialects differ only in how they unpack that.

mod group_commit;
mod notifications;
mod open;

pub use group_commit::GroupCommit;

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, Connection, FromRow, query};

use self::open::Pools;
use crate::game::Revision;
use crate::metrics::Metrics;
use crate::presence::ServerId;
use crate::time::Time;

const TIMEOUT: Duration = Duration::from_secs(3);

/// The database failed, gave no answer in time, or is closed. A write may still have been committed.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the database is unavailable")]
pub struct Unavailable;

type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

pub struct Row {
    pub version: i64,
    pub game: String,
    pub updated_at: i64,
}

/// Stores each revision that is a new game, or the next version of its row, and returns their ids.
/// Rows are locked in the order of their ids, so two servers can't deadlock.
macro_rules! write_from {
    ($elements:literal) => {
        concat!(
            "INSERT INTO games (id, version, game, deadline, updated_at)
             SELECT value ->> 0, CAST(value ->> 1 AS bigint), value ->> 2,
                    CAST(value ->> 3 AS bigint), CAST(value ->> 4 AS bigint)
             FROM ",
            $elements,
            " WHERE true ORDER BY 1
             ON CONFLICT (id) DO UPDATE SET version = excluded.version, game = excluded.game,
                 deadline = excluded.deadline, updated_at = excluded.updated_at
             WHERE games.version = excluded.version - 1
             RETURNING id"
        )
    };
}

/// The statements that take a list.
struct Dialect {
    write: &'static str,
    versions: &'static str,
}

const SQLITE: Dialect = Dialect {
    write: write_from!("json_each($1)"),
    versions: "SELECT id, version FROM games
               WHERE id IN (SELECT value FROM json_each($1)) AND updated_at >= $2",
};

const POSTGRES: Dialect = Dialect {
    write: write_from!("json_array_elements($1::json)"),
    versions: "SELECT id, version FROM games
               WHERE id = ANY (ARRAY(SELECT json_array_elements_text($1::json))) AND updated_at >= $2",
};

/// A parameter called `expiry` is the time before which a last change makes a game expired.
#[derive(Clone)]
pub struct Database {
    pools: Arc<Pools>,
    dialect: &'static Dialect,
    metrics: Arc<Metrics>,
}

impl Database {
    pub async fn open(location: &str, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        let pools = open::connect(location).await?;
        Ok(Self {
            dialect: pools.postgres.as_ref().map_or(&SQLITE, |_| &POSTGRES),
            pools: Arc::new(pools),
            metrics,
        })
    }

    /// Whether other servers may be using it.
    pub fn is_shared(&self) -> bool {
        self.pools.postgres.is_some()
    }

    /// SQLite's last connection folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.pools.readers.close().await;
        self.pools.writers.close().await;
    }

    pub async fn read(&self, id: &str, expiry: Time) -> Result<Option<Row>, Unavailable> {
        let sql = "SELECT version, game, updated_at FROM games WHERE id = $1 AND updated_at >= $2";
        let rows = self.select(query(sql).bind(id).bind(expiry as i64)).await?;
        Ok(
            (rows.into_iter().next()).map(|(version, game, updated_at)| Row {
                version,
                game,
                updated_at,
            }),
        )
    }

    pub async fn versions(
        &self,
        ids: &[&str],
        expiry: Time,
    ) -> Result<HashMap<String, i64>, Unavailable> {
        let versions = query(self.dialect.versions).bind(json(ids));
        let rows: Vec<(String, i64)> = self.select(versions.bind(expiry as i64)).await?;
        Ok(rows.into_iter().collect())
    }

    /// The games in which a flag has fallen.
    pub async fn overdue(
        &self,
        expiry: Time,
        now: Time,
        limit: usize,
    ) -> Result<Vec<String>, Unavailable> {
        let sql = "SELECT id FROM games WHERE deadline <= $1 AND updated_at >= $2
                   ORDER BY deadline LIMIT $3";
        let overdue = query(sql).bind(now as i64).bind(expiry as i64);
        Ok(column(self.select(overdue.bind(limit as i64)).await?))
    }

    /// Returns the ids that were stored. No two revisions may be of one game.
    async fn write(&self, revisions: &[&Revision]) -> Result<Vec<String>, Unavailable> {
        let began = Instant::now();
        let ids = column(
            self.run(&self.pools.writers, self.writing(revisions))
                .await?,
        );
        self.note_commit(began, ids.len());
        Ok(ids)
    }

    /// Returns whether they were stored.
    pub async fn write_all_or_none(&self, revisions: &[&Revision]) -> Result<bool, Unavailable> {
        let began = Instant::now();
        let mut lease = self.lease(&self.pools.writers).await?;
        let write = async {
            let mut transaction = lease.connection.begin().await?;
            let rows = self.writing(revisions).fetch_all(&mut *transaction).await?;
            match rows.len() == revisions.len() {
                true => transaction.commit().await.map(|()| rows.len()),
                false => transaction.rollback().await.map(|()| 0),
            }
        };
        let stored = self.in_time(write).await?;
        lease.is_sound = true;
        self.note_commit(began, stored);
        Ok(stored > 0)
    }

    /// Deletes the expired ones among the next `limit` games after the id `after`. Returns the last id
    /// that it looked at and how many it deleted, or nothing at the end of the table.
    pub async fn sweep(
        &self,
        after: &str,
        expiry: Time,
        limit: usize,
    ) -> Result<Option<(String, usize)>, Unavailable> {
        let sql = "SELECT id, updated_at FROM games WHERE id > $1 ORDER BY id LIMIT $2";
        let games: Vec<(String, i64)> = self
            .select(query(sql).bind(after).bind(limit as i64))
            .await?;
        let Some((last, _)) = games.last() else {
            return Ok(None);
        };
        let mut deleted = Vec::<(String,)>::new();
        if (games.iter()).any(|&(_, updated_at)| updated_at < expiry as i64) {
            let sql =
                "DELETE FROM games WHERE id > $1 AND id <= $2 AND updated_at < $3 RETURNING id";
            let delete = query(sql).bind(after).bind(last).bind(expiry as i64);
            deleted = self.run(&self.pools.writers, delete).await?;
        }
        Ok(Some((last.clone(), deleted.len())))
    }

    /// Records a server's heartbeat, forgets those from before `since`, and returns who is left.
    pub async fn beat(
        &self,
        server: ServerId,
        now: Time,
        since: Time,
    ) -> Result<Vec<ServerId>, Unavailable> {
        let record = "INSERT INTO servers (id, seen_at) VALUES ($1, $2)
                      ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at";
        let forget = "DELETE FROM servers WHERE seen_at < $1";
        let writers = &self.pools.writers;
        (self.run::<()>(writers, query(record).bind(server).bind(now as i64))).await?;
        (self.run::<()>(writers, query(forget).bind(since as i64))).await?;
        Ok(column(self.select(query("SELECT id FROM servers")).await?))
    }

    fn writing(&self, revisions: &[&Revision]) -> Query<'static> {
        let rows: Vec<_> = (revisions.iter())
            .map(|it| {
                (
                    &it.id,
                    it.version,
                    json(&it.game),
                    it.deadline,
                    it.updated_at,
                )
            })
            .collect();
        query(self.dialect.write).bind(json(&rows))
    }

    fn note_commit(&self, began: Instant, changes: usize) {
        (self.metrics.commit_seconds).observe(began.elapsed().as_secs_f64());
        self.metrics.changes.inc_by(changes as u64);
    }

    async fn select<T>(&self, query: Query<'_>) -> Result<Vec<T>, Unavailable>
    where
        T: for<'r> FromRow<'r, AnyRow>,
    {
        self.run(&self.pools.readers, query).await
    }

    /// It reads to the end of the answer, which is where a failed commit is reported.
    async fn run<T>(&self, pool: &AnyPool, query: Query<'_>) -> Result<Vec<T>, Unavailable>
    where
        T: for<'r> FromRow<'r, AnyRow>,
    {
        let mut lease = self.lease(pool).await?;
        let rows = self
            .in_time(query.fetch_all(&mut *lease.connection))
            .await?;
        lease.is_sound = true;
        let rows: Result<_, _> = rows.iter().map(T::from_row).collect();
        rows.map_err(|error| self.report(error))
    }

    async fn lease(&self, pool: &AnyPool) -> Result<Lease, Unavailable> {
        let connection = pool.acquire().await.map_err(|error| match error {
            // The server is stopping. Background tasks run until it exits, and may still ask.
            sqlx::Error::PoolClosed => Unavailable,
            error => self.report(error),
        })?;
        Ok(Lease {
            connection,
            is_sound: false,
        })
    }

    async fn in_time<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Unavailable> {
        let answer = tokio::time::timeout(TIMEOUT, work).await;
        (answer.map_err(|error| self.report(error))?).map_err(|error| self.report(error))
    }

    fn report(&self, error: impl Display) -> Unavailable {
        tracing::error!(%error, "the database failed");
        self.metrics.database_errors.inc();
        Unavailable
    }
}

/// A connection whose work failed or was cut short may be waiting for a peer that has vanished, so it
/// is closed, and doesn't go back to the pool.
struct Lease {
    connection: PoolConnection<Any>,
    is_sound: bool,
}

impl Drop for Lease {
    fn drop(&mut self) {
        if !self.is_sound {
            self.connection.close_on_drop();
        }
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("plain data is valid JSON")
}

fn column<T>(rows: Vec<(T,)>) -> Vec<T> {
    rows.into_iter().map(|(value,)| value).collect()
}
