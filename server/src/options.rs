//! The command line.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use anyhow::Context;
use ipnet::IpNet;

/// Serves In a Row, and referees its live games.
#[derive(clap::Parser)]
#[command(version)]
pub struct Options {
    /// The address and port to listen on. Port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:4173")]
    pub listen: SocketAddr,

    /// A SQLite file, or a postgres:// URL [default: inarow/games.db in the user's data folder]
    #[arg(long, value_name = "FILE|URL", env = "INAROW_DATABASE")]
    #[arg(hide_env_values = true)]
    database: Option<String>,

    /// A proxy whose X-Forwarded-For is believed: an address or a network. It may be repeated
    #[arg(long = "trusted-proxy", value_name = "ADDRESS", value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// How long a game is kept after its last change
    #[arg(long, value_name = "TIME", default_value = "30days")]
    #[arg(value_parser = humantime::parse_duration)]
    pub expire_after: Duration,

    /// How long a player must be away before another can end the game
    #[arg(long, value_name = "TIME", default_value = "1min")]
    #[arg(value_parser = humantime::parse_duration)]
    pub gone_after: Duration,

    /// Lifts the limits for each address, for load tests
    #[arg(long)]
    pub no_rate_limit: bool,

    /// The least severe messages to log: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: tracing::Level,
}

impl Options {
    /// The default file's folder is made if it is missing.
    pub fn database(&self) -> anyhow::Result<String> {
        if let Some(database) = &self.database {
            return Ok(database.clone());
        }
        let data =
            dirs::data_local_dir().context("this user has no data folder: give --database")?;
        let folder = data.join("inarow");
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("can't make {}", folder.display()))?;
        Ok(folder.join("games.db").display().to_string())
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    (text.parse::<IpAddr>().map(IpNet::from))
        .or_else(|_| text.parse())
        .map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}
