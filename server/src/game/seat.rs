//! A seat that someone has taken.

use inarow::internals::matches::{MAX_NAME, Match};
use serde::{Deserialize, Serialize};

use super::Moment;
use crate::presence::{ServerId, Servers};
use crate::time::Time;

/// A name on one line, within the limit. It may be empty.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let line = typed.replace(char::is_control, " ");
        let name = line.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
        match name.chars().count() {
            ..=MAX_NAME => Ok(Self(name.into())),
            _ => Err(format!("a name takes at most {MAX_NAME} characters")),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Seat {
    pub name: Name,
    pub token_hash: String,
    /// In the earlier games of this series of rematches.
    pub wins: u32,
    /// The servers that hold a socket for it.
    pub servers: Vec<ServerId>,
    /// From when its player counts as gone, unless the seat is connected.
    pub gone_at: Time,
}

impl Seat {
    pub fn is_connected(&self) -> bool {
        !self.servers.is_empty()
    }

    pub fn is_gone(&self, now: Time) -> bool {
        !self.is_connected() && self.gone_at <= now
    }

    /// Its wins in the series, with the game in which it is the player at `index`.
    pub fn wins_with(&self, index: usize, played: &Match) -> u32 {
        self.wins + u32::from(played.ending().is_some_and(|it| it.winner == Some(index)))
    }

    /// The wait begins when a player's absence is noticed, so an outage counts against nobody.
    pub fn update_presence(&mut self, servers: &Servers, has_socket_here: bool, moment: Moment) {
        let was_connected = self.is_connected();
        self.servers.retain(|&server| match server == servers.own {
            true => has_socket_here,
            false => servers.is_running(server),
        });
        if has_socket_here && !self.servers.contains(&servers.own) {
            self.servers.push(servers.own);
        }
        if was_connected && !self.is_connected() {
            self.gone_at = moment.gone_at;
        }
    }
}
