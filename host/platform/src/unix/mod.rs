//! What every Unix has: signals, terminals, file descriptors and `dlopen`.

pub mod child;
pub(crate) mod exit;
pub mod file_access;
pub mod interrupt;
pub mod library;
pub mod pages;
pub mod program;
pub mod pty;
pub mod signals;
pub mod socket;
pub mod streams;
pub(crate) mod terminal;
pub(crate) mod user;
