//! The rules of every mode.
//!
//! The same settings, seed and commands give the same game on every machine: there is no I/O,
//! clock, thread or floating point here, and no result depends on the order of a hash table.

#![forbid(unsafe_code)]

mod command;
mod game;
mod grid;
mod level;
mod random;
pub mod snake;
pub mod zombies;

pub use command::{Cheat, Command, Status};
pub use game::{AnyEvent, AnyGame};
pub use grid::{BoardSize, Direction, Side, SizeError, Square};
pub use level::{Edges, Level, Portal, Start};

/// A count of ticks.
pub type Tick = u64;
