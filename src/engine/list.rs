//! The list of engines. Nothing else picks an engine by name.

use super::interface::{Capabilities, EngineSpec};
use super::settings::{Data, DataError, Settings, Source};
use super::{connect_four, general, gomoku, plain, ultimate};
use crate::Rules;
use crate::level::Level;

/// A question goes to the first engine that serves the rules. Plain search serves them all.
const ENGINES: [EngineSpec; 5] = [
    connect_four::SPEC,
    gomoku::SPEC,
    ultimate::SPEC,
    general::SPEC,
    plain::SPEC,
];

/// The capabilities alone, copied out at compile time. A program that reads only these, as the
/// page's small module does, links none of the engines.
const CAPABILITIES: [Capabilities; ENGINES.len()] = {
    let (mut capabilities, mut index) = ([ENGINES[0].capabilities; ENGINES.len()], 0);
    while index < ENGINES.len() {
        capabilities[index] = ENGINES[index].capabilities;
        index += 1;
    }
    capabilities
};

/// The engines that serve these rules, in the order in which they are asked.
pub(super) fn serving(rules: &Rules) -> impl Iterator<Item = EngineSpec> {
    (ENGINES.into_iter()).filter(|spec| (spec.capabilities.serves)(rules))
}

impl Level {
    /// Whether this level never gives away the result of any position, under these rules.
    pub fn is_perfect(self, rules: &Rules) -> bool {
        // An engine that cannot prove every value leaves that to the first one that can.
        let prover =
            (CAPABILITIES.iter()).find(|engine| engine.is_complete && (engine.serves)(rules));
        self == Self::Best && prover.is_some_and(|engine| (engine.is_perfect)(rules))
    }
}

impl Data {
    /// The file that the engines for these rules read, if any.
    pub fn needed_for(rules: &Rules) -> Option<Self> {
        serving(rules).find_map(|spec| (spec.data)(rules))
    }
}

impl Settings {
    /// Adds the file that [`Data::needed_for`] names. Where it names none, `bytes` are ignored.
    ///
    /// # Errors
    /// If the bytes are not that file, as when a host answers every request with a web page.
    pub fn with_data(mut self, rules: &Rules, bytes: Vec<u8>) -> Result<Self, DataError> {
        let Some(file) = Data::needed_for(rules) else {
            return Ok(self);
        };
        if !(file.is_readable)(&bytes) {
            return Err(DataError(file.name));
        }
        self.source = Source::Given(bytes);
        Ok(self)
    }
}
