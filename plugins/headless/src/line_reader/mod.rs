//! Reads standard input a byte at a time, so that the bytes after a line are left for the next
//! reader, such as this plugin after a switch.

mod line;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use line::ReadOutcome;
pub use system::{END_OF_INPUT_KEY, LineReader, TERMINAL};
