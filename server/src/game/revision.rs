//! A game at one version.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use super::LiveGame;
use super::state::State;
use crate::failure::Failure;
use crate::time::Time;

pub struct Revision {
    pub id: String,
    /// From 1.
    pub version: i64,
    pub game: LiveGame,
    pub updated_at: Time,
    /// When the flag of the player to move falls.
    pub deadline: Option<Time>,
    /// The public state as JSON, written once for every answer and socket that sends it.
    pub state: Utf8Bytes,
}

impl Revision {
    pub fn new(
        id: &str,
        version: i64,
        game: LiveGame,
        updated_at: Time,
    ) -> Result<Arc<Self>, Failure> {
        let played = game.to_match()?;
        let state = serde_json::to_string(&State::new(id, version, &game, &played));
        Ok(Arc::new(Self {
            id: id.into(),
            version,
            game,
            updated_at,
            deadline: played.deadline(),
            state: state.map_err(|_| Failure::Unreadable)?.into(),
        }))
    }
}
