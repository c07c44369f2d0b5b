//! What an engine is given to work with.

use std::borrow::Cow;

/// An engine's memory and data. Books and weights are embedded natively, and fetched on the web.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The most that the engine's tables may take.
    pub table_bytes: usize,
    /// The Connect Four opening book.
    pub book: Option<Cow<'static, [u8]>>,
    /// The weights of the Gomoku evaluation.
    pub weights: Option<Cow<'static, [u8]>>,
}

#[cfg(not(target_arch = "wasm32"))]
const BOOK: Option<Cow<[u8]>> = Some(Cow::Borrowed(include_bytes!(
    "../../assets/connect-four.book"
)));
#[cfg(target_arch = "wasm32")]
const BOOK: Option<Cow<[u8]>> = None;

#[cfg(not(target_arch = "wasm32"))]
const WEIGHTS: Option<Cow<[u8]>> =
    Some(Cow::Borrowed(include_bytes!("../../assets/gomoku.weights")));
#[cfg(target_arch = "wasm32")]
const WEIGHTS: Option<Cow<[u8]>> = None;

impl Default for Settings {
    fn default() -> Self {
        Self {
            table_bytes: 64 << 20,
            book: BOOK,
            weights: WEIGHTS,
        }
    }
}
