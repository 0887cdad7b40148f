//! The modes, and what the host must know of each beyond its rules.

use std::ops::RangeInclusive;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Eat, grow, and keep off the walls
    #[default]
    Classic,
    /// Fast and plain, with edges that wrap
    Console,
    /// Apples in a phone: dodge the window, catch the penguin
    Themed,
    /// A campaign of levels, with portals, bonuses and lives
    Arcade,
    /// Several snakes: the last one alive wins the round
    Versus,
    /// Two players, one orb, and ever more zombies
    Zombies,
}

pub struct Facts {
    pub title: &'static str,
    pub theme: &'static str,
    /// People and bots together.
    pub seats: RangeInclusive<usize>,
    pub wraps: bool,
}

impl Mode {
    pub fn facts(self) -> Facts {
        let (title, theme, seats, wraps) = match self {
            Self::Classic => ("Classic", "default", 1..=1, false),
            Self::Console => ("Console", "ascii", 1..=1, true),
            Self::Themed => ("Themed", "phone", 1..=1, false),
            Self::Arcade => ("Arcade", "default", 1..=1, false),
            Self::Versus => ("Versus", "default", 2..=8, false),
            Self::Zombies => ("Zombies", "default", 2..=2, false),
        };
        Facts { title, theme, seats, wraps }
    }
}

/// What a choice is called on the command line.
pub fn word_for(choice: &impl clap::ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}
