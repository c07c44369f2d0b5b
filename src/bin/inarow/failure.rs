//! The ways in which a command fails, and the exit status of each.

use std::io;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The command as given can't be run.
    #[error("{0}")]
    Usage(String),
    /// The work could not be finished.
    #[error("{0}")]
    Work(String),
    /// The work went on past some errors, each of which has been printed.
    #[error("some lines failed")]
    Reported,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match &self {
            // The reader has all that it wants, as after `| head`.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Reported => {}
            _ => eprintln!("error: {self}"),
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}
