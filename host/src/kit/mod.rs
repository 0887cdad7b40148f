//! Tools for the authors of plugins.

mod check;
mod samples;
mod scaffold;

pub use check::check;
pub use scaffold::{Language, scaffold};
