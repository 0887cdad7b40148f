//! Levels by name or path, in Nibbler's format and in those of two other games.

mod built_in;
mod comment;
pub(crate) mod daily;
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
#[cfg(test)]
mod tests;

pub use built_in::{CHALLENGES_PER_WORLD, STARS_FOR_WORLD, campaign, challenges, mazes};
pub use format::NamedLevel;
pub use identity::{Group, LevelId, Origin, layout};
pub use lookup::{ListedLevel, list, open};
pub(crate) use origin::DAILY_PREFIX;
pub use rules::LevelRules;
