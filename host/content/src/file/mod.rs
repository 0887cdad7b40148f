//! Reaches the user's files, and says where one is wrong.

mod error;
mod files;
mod memory;
pub mod name;
mod storage;
#[cfg(test)]
mod tests;
mod text;
mod toml_error;

pub use error::{FileError, Location, ParseError};
pub use files::{Files, Folders};
pub use memory::MemoryStorage;
pub use storage::{ClaimedFile, FileKind, Metadata, Storage};
pub use text::{compose, decode, decode_lossy, is_printable, printable};
pub use toml_error::{ValueKind, explain_toml_error};
