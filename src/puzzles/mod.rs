//! Puzzles: what makes a position one, and what a try at one is worth. docs/puzzles.md gives the design.
//!
//! Every claim here rests on one exact question to the engines: can a win be forced within so many
//! plies? The searches are short, and run to their end without a pause.

mod judgement;
mod prover;
mod puzzle;
mod theme;

// The shipped puzzles, which the page reads for itself.
#[cfg(not(target_arch = "wasm32"))]
mod collection;
#[cfg(all(feature = "generators", not(target_arch = "wasm32")))]
pub mod generator;

#[cfg(not(target_arch = "wasm32"))]
pub use collection::{Collection, Entry};
pub use judgement::Judgement;
pub use prover::{OutOfNodes, Prover};
pub use puzzle::{Puzzle, has_puzzles};
pub use theme::Theme;
