//! Battlesnake's rulesets, as players name and read of them.

use crate::language::Language;
use crate::t;
use nibbler_engine::snake::Ruleset;

pub fn title(ruleset: Ruleset, language: &Language) -> String {
    t!(language, format!("ruleset-{}", ruleset.name()))
}

/// What sets the ruleset apart, in a line.
pub fn rule(ruleset: Ruleset, language: &Language) -> String {
    t!(language, format!("rule-{}", ruleset.name()))
}
