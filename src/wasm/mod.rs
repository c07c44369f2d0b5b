//! Thin bindings for JavaScript. Each WebAssembly module has its own:
//!
//! - the npm package has `Game`, and with the `page` feature `Match` too;
//! - the `worker` feature has the engine;
//! - the `analysis` feature has `Tree`, set-ups, and the records of other programs.

#[cfg(feature = "worker")]
mod analyst;
#[cfg(any(feature = "worker", feature = "analysis"))]
mod answers;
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

/// The page goes without the text of a panic, which would add to its downloads.
#[cfg(not(any(feature = "page", feature = "analysis")))]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
