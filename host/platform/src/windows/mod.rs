//! What Windows has: handles, consoles, exceptions and `LoadLibrary`.

mod channel;
pub mod child;
pub(crate) mod exit;
pub mod file_access;
pub(crate) mod handle;
pub mod interrupt;
pub mod library;
pub mod pages;
pub mod program;
pub mod pty;
mod session_end;
pub mod signals;
pub mod socket;
pub mod streams;
pub(crate) mod terminal;
pub(crate) mod user;
