//! `inarow-server`: serves the page, and referees live games. `docs/hosting.md` is its manual.

mod api;
mod connections;
mod database;
mod failure;
mod game;
mod metrics;
mod options;
mod presence;
mod referee;
mod room;
mod secret;
mod shutdown;
mod site;
mod time;
mod upkeep;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;

use crate::database::Database;
use crate::metrics::Metrics;
use crate::options::Options;
use crate::referee::Referee;
use crate::shutdown::Shutdown;

/// The system's allocator took a sixth of the time of a move.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// One thread serves every connection, which costs less for each move than waking a second one does.
/// SQLite has threads of its own, and more cores take more servers.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    let logs = tracing_subscriber::fmt().with_writer(std::io::stderr);
    // A log on a full disk must not stop the games.
    let logs = logs.log_internal_errors(false).with_max_level(options.log);
    logs.json().flatten_event(true).init();
    match run(options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> anyhow::Result<()> {
    let shutdown = Shutdown::on_signal().context("can't listen for signals")?;
    // Each socket is an open file, and the usual soft limit is 1,024.
    let open_files = rlimit::increase_nofile_limit(u64::MAX)?;
    let listener = connections::listen(options.listen)
        .with_context(|| format!("can't listen on {}", options.listen))?;
    let metrics = Arc::new(Metrics::new());
    let database = Database::open(&options.database()?, metrics.clone()).await?;
    let referee = Arc::new(Referee::new(database.clone(), &options));
    upkeep::start(&referee).await?;
    let routes = api::routes(referee, &options, metrics, shutdown.clone()).merge(site::routes());

    let address = listener.local_addr()?;
    println!("http://{address}");
    tracing::info!(%address, open_files, version = env!("CARGO_PKG_VERSION"), "listening");
    connections::serve(listener, routes, &shutdown).await;
    shutdown.finish(database.close()).await;
    tracing::info!("stopped");
    Ok(())
}
