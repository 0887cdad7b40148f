//! Unfinished games. One with progress stays until the player finishes it or deletes it.

mod game;
mod list;
mod summaries;
mod summary;

pub use game::SavedGame;
pub(crate) use game::{OpenError, open};
pub(crate) use summaries::Summaries;
pub use summary::SavedGameSummary;
