//! What the game needs of a shell besides its files: a network, and a way to work in the background.

#![forbid(unsafe_code)]

mod background;
mod network;
pub mod panics;
mod time;

pub use background::{Background, Immediate, PureFunction, Task};
pub use network::{Network, Service, Socket};
pub use time::Time;
