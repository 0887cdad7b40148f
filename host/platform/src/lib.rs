//! Every call that differs between operating systems. No other crate of the host has a `cfg` for one.
//!
//! The modules at the top level are portable. A family of systems (`unix`, `windows`) and a system
//! (`linux`, `macos`, `windows`) each have a folder, whose modules have the same functions.

pub mod backend;
mod child_kinds;
pub mod crash_guard;
pub mod files;
mod folder_kind;
mod folders;
pub mod library_file;
pub mod network;
pub mod random;
#[cfg(test)]
mod tests;
pub mod user;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod family;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(target_os = "linux"))]
pub mod temporary_file;

#[cfg(windows)]
pub use family::process;
pub use family::{
    child, file_access, interrupt, library, pages, program, pty, signals, socket, streams,
};
pub use folders::UserFolders;
pub use library_file::LibraryFileError;
#[cfg(target_os = "linux")]
pub use linux::{process, temporary_file};
#[cfg(target_os = "macos")]
pub use macos::process;
