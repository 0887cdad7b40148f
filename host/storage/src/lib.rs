//! What is kept for the player: the settings file, replays, saved games, scores and progress.
//!
//! Nothing here can end a game. What goes wrong is collected in the [`Store`], to be shown.

#![forbid(unsafe_code)]

mod damage;
mod drafts;
mod earnings;
mod game_file;
mod ghosts;
mod history;
pub mod identity;
mod levels;
pub mod progress;
mod record_file;
mod recorder;
mod recovery;
pub mod remembered;
pub mod replay;
mod saved;
pub mod scores;
pub mod settings;
mod small_file;
mod store;
mod warning;
pub mod window;

pub use drafts::{Draft, DraftFile};
pub use earnings::{Earnings, Reward};
pub use recorder::Recorder;
pub use saved::{SavedGame, SavedGameSummary};
pub use store::Store;
pub use warning::StoreWarning;
