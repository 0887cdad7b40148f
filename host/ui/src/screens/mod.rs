//! The screens, a file for each, with its input and its dialog.

mod calendar;
mod crash;
mod end;
mod global;
mod help;
mod host;
mod initial;
mod intro;
mod join;
mod keys;
mod leave;
mod levels;
mod lobby;
mod main_menu;
mod network;
mod paused;
mod play;
mod questions;
mod replay;
mod saved_games;
mod scores;
mod settings;
mod setup;
mod title;
mod twists;

pub(crate) use crash::Crash;
pub use global::respond;
pub(crate) use initial::base_screen;
pub use initial::{Opening, initial_stack};
pub use intro::intro;
pub use join::{ask_for_code, join_at_once};
pub(crate) use replay::ReplayScreen;
pub use title::title_screen;
