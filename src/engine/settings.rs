//! What an engine is given to work with.

/// A file in `assets/` that an engine reads: a book, or a set of weights.
#[derive(Clone, Copy)]
pub struct Data {
    pub(super) name: &'static str,
    pub(super) is_readable: fn(&[u8]) -> bool,
    /// Files are embedded natively, and fetched on the web.
    pub(super) embedded: Option<&'static [u8]>,
}

/// The [`Data`] for a file, given its name and a test of its bytes.
macro_rules! data_file {
    ($name:literal, $is_readable:expr) => {
        $crate::engine::settings::Data {
            name: $name,
            is_readable: $is_readable,
            #[cfg(not(target_arch = "wasm32"))]
            embedded: Some(include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/",
                $name
            ))),
            #[cfg(target_arch = "wasm32")]
            embedded: None,
        }
    };
}
pub(super) use data_file;

impl Data {
    /// The file's name.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

/// The bytes that were given are not the file that the engine needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine's file {0} could not be read")]
pub struct DataError(pub &'static str);

/// Where an engine's [`Data`] comes from.
#[derive(Clone, Debug, Default)]
pub enum Source {
    /// The program's own copy, where it has one.
    #[default]
    Embedded,
    /// These bytes.
    Given(Vec<u8>),
    /// Nowhere: the engine goes without, or leaves the game to the next one.
    Nothing,
}

/// An engine's memory and data.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The most that the engine's tables may take.
    pub table_bytes: usize,
    /// About how long a search will take. An engine may leave out table space that it cannot fill.
    pub search_ms: f64,
    /// How many threads the Connect Four solver and the Gomoku engine search on. With more than
    /// one, the same question may get another of several equally good answers.
    pub threads: usize,
    /// The book or the weights.
    pub source: Source,
}

impl Settings {
    pub(super) fn bytes(&self, data: Data) -> Option<&[u8]> {
        match &self.source {
            Source::Embedded => data.embedded,
            Source::Given(bytes) => Some(bytes),
            Source::Nothing => None,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            table_bytes: 64 << 20,
            search_ms: 1000.0,
            threads: 1,
            source: Source::Embedded,
        }
    }
}
