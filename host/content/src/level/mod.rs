//! Levels by name or path, in Nibbler's format and in those of two other games.

mod built_in;
mod comment;
pub(crate) mod daily;
mod document;
mod format;
mod gnome_nibbles;
mod grid;
mod identity;
mod lookup;
mod native;
mod nsnake;
mod origin;
mod portals;
mod rules;
mod sharing;
#[cfg(test)]
mod tests;
pub mod writing;

pub use built_in::{CHALLENGES_PER_WORLD, STARS_FOR_WORLD, campaign, challenges, mazes};
pub use document::Document;
pub use format::{MAX_NAME_LENGTH, NamedLevel};
pub use identity::{Group, LevelId, Origin, layout};
pub use lookup::{ListedLevel, MAX_FILE_SIZE, list, locate, open};
pub(crate) use origin::DAILY_PREFIX;
pub use rules::LevelRules;
pub use sharing::file_stem;
