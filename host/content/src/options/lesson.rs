//! What a player is shown once, before the first game that needs it.

use super::game_options::GameOptions;
use crate::language::Language;
use crate::mode::Mode;
use crate::{Choice, rulesets, t, twists};
use nibbler_engine::snake::{Ruleset, Twist};

#[derive(Clone, Copy)]
pub enum Lesson {
    Mode(Mode),
    Challenges,
    Twist(Twist),
    Ruleset(Ruleset),
}

impl Lesson {
    /// The player has read the rule of each twist that they chose, but not of those that a level brings.
    pub fn all_for(options: &GameOptions) -> impl Iterator<Item = Self> {
        let is_challenge = options.level.as_ref().is_some_and(|it| it.challenge_index().is_some());
        let usual = if is_challenge { Self::Challenges } else { Self::Mode(options.mode) };
        let first = options.ruleset.map_or(usual, Self::Ruleset);
        [first].into_iter().chain(options.level_rules().twists.iter().map(Self::Twist))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name(),
            Self::Challenges => "challenges",
            Self::Twist(twist) => twist.name(),
            Self::Ruleset(ruleset) => ruleset.name(),
        }
    }

    /// The title, the main line, and any more with a paragraph on each line.
    pub fn texts(self, language: &Language) -> [String; 3] {
        match self {
            Self::Mode(mode) => [mode.title(language), mode.goal(language), mode.lesson(language)],
            Self::Challenges => {
                ["card-challenges", "goal-challenges", "par-rule"].map(|id| t!(language, id))
            }
            Self::Twist(twist) => {
                [twists::title(twist, language), twists::rule(twist, language), String::new()]
            }
            Self::Ruleset(ruleset) => [
                rulesets::title(ruleset, language),
                Mode::Versus.goal(language),
                format!("{}\n{}", rulesets::rule(ruleset, language), t!(language, "rule-neck")),
            ],
        }
    }
}
