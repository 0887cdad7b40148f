//! Unfinished games. One with progress stays until the player finishes it or deletes it.

mod game;
mod list;
mod summary;

pub use game::SavedGame;
pub(crate) use game::{OpenError, open};
pub(crate) use list::Summaries;
pub use summary::SavedGameSummary;
