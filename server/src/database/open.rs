//! Connects to SQLite or PostgreSQL, and brings its tables up to date.

use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, SqlSafeStr};

use super::TIMEOUT;

/// Each dialect's migrations, oldest first. One that has been released never changes.
const SQLITE_MIGRATIONS: &[&str] = &[include_str!("../../migrations/sqlite/1_games.sql")];
const POSTGRES_MIGRATIONS: &[&str] = &[include_str!("../../migrations/postgres/1_games.sql")];

const SQLITE_SETTINGS: &str = "
    -- Readers don't wait for a commit, and a commit is on the disk before it is answered.
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    -- In kB. In a large file, each game in play has a page of the index to itself.
    PRAGMA cache_size = -8000;
";

/// Reads have connections of their own, so that a flood of them holds up no move.
pub struct Pools {
    pub readers: AnyPool,
    pub writers: AnyPool,
    /// The URL, if the database is PostgreSQL.
    pub postgres: Option<String>,
}

pub async fn connect(location: &str) -> anyhow::Result<Pools> {
    sqlx::any::install_default_drivers();
    let (pools, migrations) = match location.split_once("://") {
        // The URL may hold a password, so no message repeats it.
        Some(("postgres" | "postgresql", _)) => {
            let pools = postgres(location).await;
            (
                pools.context("can't connect to PostgreSQL")?,
                POSTGRES_MIGRATIONS,
            )
        }
        Some(_) => bail!("--database takes a SQLite file's path, or a postgres:// URL"),
        None => {
            let pools = sqlite(location).await;
            (
                pools.with_context(|| format!("can't open {location}"))?,
                SQLITE_MIGRATIONS,
            )
        }
    };
    let migration = |(version, sql): (i64, &&'static str)| {
        Migration::new(
            version,
            "".into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    let migrator = Migrator::with_migrations((1..).zip(migrations).map(migration).collect());
    (migrator.run(&pools.writers).await)
        .context("can't migrate the database, which may come from a newer server")?;
    Ok(pools)
}

fn pool(connections: u32) -> AnyPoolOptions {
    (AnyPoolOptions::new().max_connections(connections))
        .acquire_timeout(TIMEOUT)
        .acquire_slow_threshold(Duration::MAX)
}

async fn postgres(url: &str) -> anyhow::Result<Pools> {
    let options = url
        .parse::<AnyConnectOptions>()?
        .disable_statement_logging();
    // A pool would retry a refused connection until it timed out, and then not say why.
    options.connect().await?;
    Ok(Pools {
        readers: pool(4).connect_lazy_with(options.clone()),
        writers: pool(2).connect_lazy_with(options),
        postgres: Some(url.into()),
    })
}

async fn sqlite(path: &str) -> anyhow::Result<Pools> {
    let file = SqliteConnectOptions::new().filename(std::path::absolute(path)?);
    let url = file.create_if_missing(true).to_url_lossy();
    let options = AnyConnectOptions::from_url(&url)?.disable_statement_logging();
    let local = |connections| pool(connections).test_before_acquire(false);
    let writers = local(1).after_connect(|connection, _| {
        Box::pin(async {
            sqlx::raw_sql(SQLITE_SETTINGS)
                .execute(connection)
                .await
                .map(drop)
        })
    });
    options.connect().await?;
    Ok(Pools {
        writers: writers.connect_with(options.clone()).await?,
        readers: local(2).connect_lazy_with(options),
        postgres: None,
    })
}
