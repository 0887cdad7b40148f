//! The settings file: what a player wants in every game.

mod edit;
mod file;
mod parse;
mod paths;
#[cfg(test)]
mod tests;
mod values;

pub use edit::to_toml;
pub use file::{error_at, load, save, set_aside_if_damaged};
pub use values::{
    AUTO, MAX_NAME_LENGTH, MAX_SLOTS, Settings, check_name, check_slots, choose_audio, unless_auto,
};
