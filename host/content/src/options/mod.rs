//! What the player has chosen for a game, by flags or in the menu, and the setup that it gives.

mod bots;
pub mod daily;
mod error;
mod game_options;
mod lesson;
mod remembered;
mod setup;

pub use bots::{Autopilot, Strength};
pub use error::OptionsError;
pub use game_options::{GameOptions, PartialOptions, is_zero};
pub use lesson::Lesson;
pub use remembered::Remembered;
pub use setup::{Answers, build_setup};
