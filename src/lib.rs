//! Tic-tac-toe and its whole family: Connect Four, Gomoku, Triple T, Fifteen and any board.
//!
//! ```
//! use inarow::{Cell, Game, Mark};
//!
//! let mut game = Game::from_record("tic-tac-toe/a3 a2 b3 b2")?;
//! game.play(Cell::new(2))?;
//! assert_eq!(game.winner(), Some(Mark::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod rules;

mod winning;

mod game;

mod notation;

pub mod engine;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod gomocup;
#[doc(hidden)]
pub mod review;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use board::{Board, Cell, Direction, Grid, Mark, Placement, Run};
pub use game::{Game, Move, Refusal, Setup, SetupError};
pub use notation::{MoveError, RecordError};
pub use rules::{Goal, Rules, RulesError};
pub use winning::{Outcome, WinningStrategy};

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
