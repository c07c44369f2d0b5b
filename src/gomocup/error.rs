//! Why a brain gave no move.

use std::io;

/// Why a brain gave no move.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum ClientError {
    #[error(
        "a Gomocup engine plays only five in a row for two, without gravity or points, or renju or ultimate"
    )]
    Rules,
    #[error("the engine's command line is empty, or has an unclosed quote")]
    CommandLine,
    #[error("the engine {program} could not be started: {cause}")]
    Start { program: String, cause: io::Error },
    #[error("the engine stopped running")]
    Gone,
    #[error("the engine gave no answer in time")]
    Late,
    #[error("the engine answered \"{0}\"")]
    Refused(String),
    #[error("the engine played {0}, which is not a point where it may play")]
    Illegal(String),
    #[error("the engine played {0}, which is a forbidden point")]
    Foul(String),
}
