//! `nibbler plugins`, and its tools for the authors of plugins.

pub mod check;
pub mod install;
pub mod list;
pub mod new;
