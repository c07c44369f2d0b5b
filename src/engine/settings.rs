//! What an engine is given to work with.

use std::borrow::Cow;

/// A file that an engine reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    /// The Connect Four opening book.
    Book,
    /// The weights of the Gomoku network.
    Weights,
}

impl Data {
    /// The name by which the page's worker knows the file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Book => "book",
            Self::Weights => "weights",
        }
    }
}

/// The bytes that were given are not the file that the engine needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine's {} could not be read", .0.name())]
pub struct DataError(pub Data);

/// An engine's memory and data. Books and weights are embedded natively, and fetched on the web.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The most that the engine's tables may take.
    pub table_bytes: usize,
    /// About how long a search will take. An engine may leave out table space that it cannot fill.
    pub search_ms: f64,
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
            search_ms: 1000.0,
            book: BOOK,
            weights: WEIGHTS,
        }
    }
}
