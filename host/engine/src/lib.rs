//! The rules of every mode.
//!
//! The same settings, seed and commands give the same game on every machine: there is no I/O,
//! clock, thread or floating point here, and no result depends on the order of a hash table.

#![forbid(unsafe_code)]

mod command;
mod constants;
mod game;
mod grid;
mod level;
mod playthrough;
mod random;
mod setup;
pub mod snake;
mod sync;
mod tape;
#[cfg(test)]
mod tests;
mod validation;
pub mod zombies;

pub use command::{Cheat, Command, Status};
pub use constants::{MAX_SEATS, RULES_VERSION, Tick};
pub use game::{AnyEvent, AnyGame};
pub use grid::{BoardSize, Direction, Side, SizeError, Square};
pub use level::{Edges, Level, Portal, Start};
pub use playthrough::{Outcome, Playthrough};
pub use setup::{GameConfig, MAX_PORTALS, Setup};
pub use sync::Snapshot;
pub use tape::{Entry, Tape, TapeCursor, TapeError};
pub use validation::SetupError;
