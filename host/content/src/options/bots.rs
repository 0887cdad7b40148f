//! The bots, by the names that players choose them by.

use crate::language::Language;
use crate::{Choice, t};
use serde::{Deserialize, Serialize};

/// The bot that takes over a person's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Autopilot {
    Greedy,
    #[default]
    Best,
    Master,
}

impl Choice for Autopilot {
    const ALL: &[Self] = &[Self::Greedy, Self::Best, Self::Master];

    fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::Best => "best",
            Self::Master => "master",
        }
    }

    fn about(self) -> Option<&'static str> {
        Some(match self {
            Self::Greedy => "Goes for the food, and looks one square ahead",
            Self::Best => "Fills the board",
            Self::Master => "Fills the board, and plays Versus as the strongest opponent",
        })
    }
}

/// How well the opponents play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Easy,
    #[default]
    Medium,
    Strong,
    Master,
}

impl Choice for Strength {
    const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Strong, Self::Master];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Strong => "strong",
            Self::Master => "master",
        }
    }
}

impl Strength {
    pub fn title(self, language: &Language) -> String {
        t!(language, format!("strength-{}", self.name()))
    }
}
