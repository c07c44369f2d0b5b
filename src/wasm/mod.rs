//! Thin bindings for JavaScript. Each WebAssembly module has its own:
//!
//! - the npm package has `Game`, and with the `page` feature `Match` too;
//! - the `worker` feature has the engine;
//! - the `analysis` feature has `Tree`, set-ups, and the records of other programs.
//!
//! The package's errors have English messages. The others give their `causes` as data.

#[cfg(feature = "worker")]
mod analyst;
#[cfg(any(feature = "worker", feature = "analysis"))]
mod answers;
#[cfg(any(feature = "page", feature = "analysis", feature = "worker"))]
mod causes;
#[cfg(not(any(feature = "worker", feature = "analysis")))]
mod game;
#[cfg(feature = "worker")]
mod lines;
#[cfg(all(feature = "page", not(any(feature = "worker", feature = "analysis"))))]
mod matches;
#[cfg(feature = "worker")]
mod puzzles;
#[cfg(feature = "analysis")]
mod records;
#[cfg(feature = "analysis")]
mod setup;
#[cfg(feature = "worker")]
mod task;
#[cfg(feature = "analysis")]
mod tree;
#[cfg(not(feature = "analysis"))]
mod values;

#[cfg(feature = "worker")]
pub use analyst::JsAnalyst;
#[cfg(not(any(feature = "worker", feature = "analysis")))]
pub use game::JsGame;

#[cfg(any(feature = "page", feature = "analysis", feature = "worker"))]
use causes::Thrown;
#[cfg(not(any(feature = "page", feature = "analysis", feature = "worker")))]
use wasm_bindgen::JsError as Thrown;

/// An argument is not of the kind that is named.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Malformed(&'static str);

/// The page and the engine go without the text of a panic, which would add to their downloads.
#[cfg(not(any(feature = "page", feature = "analysis", feature = "worker")))]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
