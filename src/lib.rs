//! Tic-tac-toe and its whole family: Connect Four, Gomoku, Renju, Ultimate and more, on any board.
//!
//! ```
//! use inarow::{Cell, Game, Mark};
//!
//! let mut game = Game::from_record("tic-tac-toe/a3 a2 b3 b2")?;
//! game.play(Cell::new(2))?;
//! assert_eq!(game.winner(), Some(Mark::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    not(feature = "internals"),
    allow(
        dead_code,
        unused_imports,
        reason = "some items serve only the review or the trainer"
    )
)]

mod board;
mod rules;

mod winning;

mod game;

#[cfg(feature = "internals")]
mod tree;

mod notation;

mod level;
#[cfg(feature = "internals")]
mod matches;

pub mod engine;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod gomocup;
#[cfg(feature = "internals")]
mod review;

#[cfg(feature = "internals")]
mod puzzles;

#[cfg(target_arch = "wasm32")]
pub mod wasm;

/// What this project's own programs and tests need. Any release may change it.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::engine::internals::*;

    #[cfg(any(test, feature = "generators"))]
    pub use crate::engine::connect_four::book_maker::BookMaker;

    pub mod training {
        pub use crate::engine::gomoku::training as gomoku;
        pub use crate::engine::score::{SCORE_SCALE, Score, is_loss, is_proof};
        pub use crate::engine::ultimate::training as ultimate;
    }

    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub mod gomocup {
        pub use crate::gomocup::*;
    }

    pub mod matches {
        pub use crate::matches::*;
    }

    #[cfg(feature = "records")]
    pub mod records {
        pub use crate::notation::records::*;
    }

    pub mod tree {
        pub use crate::tree::*;
    }

    pub mod review {
        pub use crate::review::*;
    }

    pub mod puzzles {
        pub use crate::puzzles::*;
    }
}

pub use board::{Board, Cell, Direction, Grid, Mark, Placement, Run};
pub use game::{Game, Move, Setup, SetupError};
pub use notation::{MoveError, RecordError};
pub use rules::{Goal, Refusal, Rules, RulesError};
pub use winning::{Foul, FoulKind, Outcome, Region, WinningStrategy};

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
