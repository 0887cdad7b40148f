//! The bots by the names that players choose them by.

use nibbler_bots::Skill;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Autopilot {
    /// Goes for the food, and looks one square ahead
    Greedy,
    /// Fills the board
    #[default]
    Best,
}

impl Autopilot {
    pub fn skill(self) -> Skill {
        if self == Self::Greedy { Skill::Easy } else { Skill::Strong }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Easy,
    #[default]
    Medium,
    Strong,
}

impl Strength {
    pub fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill::Easy,
            Self::Medium => Skill::Medium,
            Self::Strong => Skill::Strong,
        }
    }
}
