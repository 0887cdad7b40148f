//! Enums whose values a player chooses by name.

use crate::file::name;
use nibbler_engine::snake::{Ruleset, Twist};

pub trait Choice: Copy + PartialEq + 'static {
    /// In the order that the menu and the help list them.
    const ALL: &[Self];

    /// The word for this value on the command line and in files.
    fn name(self) -> &'static str;

    /// A line for `--help`.
    fn about(self) -> Option<&'static str> {
        None
    }

    /// For stored files, which have the exact name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }

    /// For a word that a person typed, in any letter case.
    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| name::is_same(choice.name(), word))
    }
}

impl Choice for Twist {
    const ALL: &[Self] = Twist::ALL;

    fn name(self) -> &'static str {
        Twist::name(self)
    }
}

impl Choice for Ruleset {
    const ALL: &[Self] = &Ruleset::ALL;

    fn name(self) -> &'static str {
        Ruleset::name(self)
    }

    fn about(self) -> Option<&'static str> {
        Some(match self {
            Self::Standard => "Snakes starve after 100 turns without food",
            Self::Royale => "Hazards spread from the sides, and cost health",
            Self::Constrictor => "There is no food, and no tail moves",
        })
    }
}
