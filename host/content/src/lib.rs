//! What is played: the table of modes, a game's options, levels, themes, languages and key bindings.
//!
//! This crate reads the user's files through [`file::Storage`], and writes none.

#![forbid(unsafe_code)]

mod assets;
mod choice;
mod date;
pub mod file;
pub mod keys;
pub mod language;
pub mod level;
pub mod mode;
pub mod options;
pub mod rulesets;
pub mod share;
mod spelling;
pub mod system;
pub mod theme;
mod time;
pub mod twists;

pub use choice::Choice;
pub use options::daily;
pub use spelling::{alternatives, closest};
pub use time::{format_time, game_ms};
