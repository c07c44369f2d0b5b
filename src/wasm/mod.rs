//! The two thin bindings: `Game` for the page, and with the `worker` feature the engine.

#[cfg(feature = "worker")]
mod analyst;
#[cfg(feature = "worker")]
mod answers;
#[cfg(not(feature = "worker"))]
mod game;
#[cfg(feature = "worker")]
mod task;
mod values;

#[cfg(feature = "worker")]
pub use analyst::JsAnalyst;
#[cfg(not(feature = "worker"))]
pub use game::JsGame;

#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
