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
pub mod random;
#[cfg(test)]
mod tests;
pub mod user;
mod web;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod family;
#[cfg_attr(target_os = "linux", path = "linux/process.rs")]
#[cfg_attr(target_os = "macos", path = "macos/process.rs")]
#[cfg_attr(windows, path = "windows/process.rs")]
pub mod process;
#[cfg_attr(target_os = "linux", path = "linux/temporary_file.rs")]
pub mod temporary_file;

pub use family::{
    child, file_access, interrupt, library, pages, program, pty, signals, socket, streams,
};
pub use folders::{UserFolders, installed_folders};
pub use library_file::LibraryFileError;
