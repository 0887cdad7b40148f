//! The twists, as players name and read of them.

use crate::language::Language;
use crate::{Choice, alternatives, t};
use nibbler_engine::snake::{Twist, Twists};

/// Reads names with commas or spaces between them.
pub fn parse(text: &str) -> Result<Twists, String> {
    let twist = |word| {
        Twist::from_word(word).ok_or_else(|| {
            let names = Twist::ALL.iter().map(|twist| twist.name().into()).collect();
            format!("there is no twist `{word}`: use one of {}", alternatives(word, names))
        })
    };
    let words = text.split(|it: char| it == ',' || it.is_whitespace());
    words.filter(|word| !word.is_empty()).map(twist).collect()
}

pub fn title(twist: Twist, language: &Language) -> String {
    t!(language, format!("twist-{}", twist.name()))
}

/// The twist's rule, in a line.
pub fn rule(twist: Twist, language: &Language) -> String {
    t!(language, format!("rule-{}", twist.name()))
}

pub fn titles(twists: Twists, language: &Language) -> String {
    Vec::from_iter(twists.iter().map(|twist| title(twist, language))).join(" + ")
}

/// The text that [`parse`] reads.
pub fn names(twists: Twists) -> String {
    Vec::from_iter(twists.iter().map(Twist::name)).join(", ")
}
