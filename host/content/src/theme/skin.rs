//! The skins that stars earn. Each is one of a theme's snakes, so every theme has them all.

use crate::language::Language;
use crate::{Choice, t};

/// Each skin's name, and the stars that it needs.
const SKINS: [(&str, usize); 8] = [
    ("plain", 0),
    ("dots", 5),
    ("plus", 14),
    ("stripes", 27),
    ("rings", 44),
    ("crosses", 64),
    ("bars", 87),
    ("peaks", 115),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skin(pub(super) usize);

impl Skin {
    pub fn stars(self) -> usize {
        SKINS[self.0].1
    }

    pub fn title(self, language: &Language) -> String {
        t!(language, format!("skin-{}", self.name()))
    }
}

impl Choice for Skin {
    const ALL: &[Self] = &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    fn name(self) -> &'static str {
        SKINS[self.0].0
    }
}
