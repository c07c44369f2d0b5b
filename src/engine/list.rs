//! The list of engines. Nothing else picks an engine by name.

use std::borrow::Cow;

use super::interface::{Capabilities, DataFile, EngineSpec};
use super::settings::{Data, DataError, Settings};
use super::{connect_four, general, gomoku, plain};
use crate::Rules;
use crate::level::Level;

/// A question goes to the first engine that serves the rules. Plain search serves them all.
const ENGINES: [EngineSpec; 4] = [connect_four::SPEC, gomoku::SPEC, general::SPEC, plain::SPEC];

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

fn data_file(rules: &Rules) -> Option<DataFile> {
    serving(rules).find_map(|spec| spec.data.filter(|file| (file.is_needed)(rules)))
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
        data_file(rules).map(|file| file.name)
    }
}

impl Settings {
    /// Adds the file that [`Data::needed_for`] names. Where it names none, `bytes` are ignored.
    ///
    /// # Errors
    /// If the bytes are not that file, as when a host answers every request with a web page.
    pub fn with_data(mut self, rules: &Rules, bytes: Vec<u8>) -> Result<Self, DataError> {
        let Some(file) = data_file(rules) else {
            return Ok(self);
        };
        if !(file.is_readable)(&bytes) {
            return Err(DataError(file.name));
        }
        match file.name {
            Data::Book => self.book = Some(Cow::Owned(bytes)),
            Data::Weights => self.weights = Some(Cow::Owned(bytes)),
        }
        Ok(self)
    }
}
