//! Computer players.

mod budget;
mod by_rule;
mod computer;
#[doc(hidden)]
pub mod connect_four;
mod engines;
mod general;
#[doc(hidden)]
pub mod gomoku;
mod level;
mod plain;
mod search;
mod settings;
mod value;

pub use budget::{Budget, Clock};
#[cfg(not(target_arch = "wasm32"))]
pub use computer::system_clock;
pub use computer::{Computer, solve};
pub use level::Level;
pub use value::Value;

#[doc(hidden)]
pub use {engines::Engines, search::Precision, settings::Settings};

pub(crate) use search::Analysis;

use crate::{Cell, Game};

/// Anything that can choose a move.
pub trait MoveStrategy {
    /// A legal move for the player whose turn it is, or `None` if the game is over.
    fn choose(&mut self, game: &Game) -> Option<Cell>;
}
