//! The command line. Scripts rely on its names and meanings: add to them, but keep them.

mod arguments;
mod bot_address;
mod file_argument;
mod grammar;
mod plugins;
#[cfg(test)]
mod tests;
mod values;

pub use arguments::*;
pub use bot_address::{BotAddress, BotKind};
pub use file_argument::is_replay;
pub use grammar::{Command, EXAMPLES, parse, public_grammar};
pub use plugins::*;
