//! Computer players.

// Each group uses only the groups above it.

// The terms of a question and of its answer.
mod analysis;
mod budget;
mod settings;
mod value;

// What the engines share.
mod bits;
mod interface;
mod memory;
mod meter;
mod move_stack;
mod pause;
#[allow(
    missing_docs,
    reason = "only the trainer sees these items from outside"
)]
pub(crate) mod score;
mod sort;
mod table;
mod threads;
mod vector;

// The engines.
pub(crate) mod connect_four;
mod general;
pub(crate) mod gomoku;
mod plain;
pub(crate) mod ultimate;

// The level that needs no engine.
mod beginner;

// Picking an engine, and asking it.
mod computer;
mod engines;
mod list;
mod multi_pv;
#[cfg(feature = "internals")]
mod swap2;

#[cfg(not(target_arch = "wasm32"))]
pub use budget::system_clock;
pub use budget::{Budget, Clock};
pub use computer::{Computer, MoveStrategy, solve};
pub use value::Value;

pub use crate::level::Level;

/// What the rest of the crate and our own programs use, beyond the public API.
pub(crate) mod internals {
    pub(crate) use super::analysis::FEW_MOVES;
    pub use super::analysis::{Analysis, Line, Lines, Purpose, Shape};
    pub(crate) use super::bits::hash;
    pub use super::engines::{BEST_MS, Engines};
    pub use super::multi_pv::paced;
    pub(crate) use super::pause::pause;
    pub use super::pause::{block_on, run_slice};
    pub use super::settings::{Data, DataError, Settings, Source};
    pub use super::threads::MAX_THREADS;
    pub use super::value::Precision;
    pub use crate::level::Strength;
}
