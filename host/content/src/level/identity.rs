//! A level's identity, which does not depend on how it was named. Stars and scores are kept under it.

use super::rules::LevelRules;
use crate::language::Language;
use crate::t;
use nibbler_engine::Level;
use serde::{Deserialize, Serialize};

/// `nibbler levels --json` prints these names, and stored files have them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    Campaign,
    Challenges,
    Daily,
    /// A file of the player's, in the levels folder or anywhere else.
    User,
    /// A file in the folder of another game.
    Other,
}

/// Where a level comes from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Origin {
    pub group: Group,
    /// A built-in level's name, or else a file's name, in lower case and without its extension.
    #[serde(rename = "level")]
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId {
    #[serde(flatten)]
    pub origin: Origin,
    /// A checksum of the size, the edges, the layout and any rules, so that an edited level counts as a new one.
    pub board: u32,
}

impl Group {
    pub fn title(self, language: &Language) -> String {
        let id = match self {
            Self::Campaign => "group-campaign",
            Self::Challenges => "card-challenges",
            Self::Daily => "group-daily",
            Self::User => "group-user",
            Self::Other => "group-other",
        };
        t!(language, id)
    }
}

impl Origin {
    pub fn new(group: Group, name: &str) -> Self {
        Self { group, name: crate::file::name::folded(name) }
    }
}

impl LevelId {
    pub fn new(origin: Origin, level: &Level, rules: &LevelRules) -> Self {
        Self { origin, board: checksum(&(level.size, level.edges, layout(level, rules))) }
    }
}

/// A checksum of what stands on a level, and of its rules. A score has the size and the edges in fields
/// of their own.
pub fn layout(level: &Level, rules: &LevelRules) -> u32 {
    let layout = checksum(&(&level.walls, &level.portals, &level.starts, level.quota));
    let layout = if level.food.is_empty() { layout } else { checksum(&(layout, &level.food)) };
    if rules.is_default() { layout } else { checksum(&(layout, rules)) }
}

fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(&postcard::to_stdvec(value).unwrap_or_default())
}
