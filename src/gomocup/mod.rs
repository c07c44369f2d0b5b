//! The Gomocup protocol, from both ends: our engine as a brain, and any other brain as a player.
//! The specification is at <https://plastovicka.github.io/protocl2en.htm>.

mod brain;
mod client;
mod command_line;
mod error;
mod limits;
mod printable;
mod process;
mod serve;
mod stones;
mod text;

pub use client::Client;
pub use command_line::split_command_line;
pub use error::ClientError;
pub use printable::printable;
pub use serve::{run, serve};
