//! Computer players.

mod budget;
#[doc(hidden)]
pub mod connect_four;
#[doc(hidden)]
pub mod gomoku;
mod level;
mod search;
mod settings;
mod value;

pub use budget::{Budget, Clock};
pub use level::Level;
pub use value::Value;

#[doc(hidden)]
pub use {search::Precision, settings::Settings};

use crate::{Cell, Game};

/// Anything that can choose a move.
pub trait MoveStrategy {
    /// A legal move for the player whose turn it is, or `None` if the game is over.
    fn choose(&mut self, game: &Game) -> Option<Cell>;
}
