//! The built-in fonts: Quicksand for Latin, and Comfortaa for Greek and Cyrillic.

use crate::glyph::{Form, Glyph, Outline};
use ab_glyph::{Font, FontRef, GlyphId};
use nibbler_plugin_api::Point;
use std::cell::OnceCell;
use std::ops::RangeInclusive;

#[cfg(not(target_family = "wasm"))]
pub const LATIN_FAMILY: &str = "Quicksand";
pub static FILES: [&[u8]; 2] = [
    include_bytes!("../../../../assets/fonts/Quicksand-Bold.ttf"),
    include_bytes!("../../../../assets/fonts/Comfortaa-Bold.ttf"),
];

const COMBINING_MARKS: RangeInclusive<char> = '\u{300}'..='\u{36F}';
const GREEK_AND_CYRILLIC: RangeInclusive<char> = '\u{370}'..='\u{52F}';

#[derive(Default)]
pub struct BuiltInFonts([OnceCell<FontRef<'static>>; 2]);

impl BuiltInFonts {
    /// `None` if the character needs shaping or another font.
    pub fn glyph(&self, character: char) -> Option<Glyph> {
        if is_unprintable(character) {
            return Some(Glyph::MISSING);
        }
        if COMBINING_MARKS.contains(&character) {
            return None;
        }
        // Quicksand has a pi, which would not match the other Greek letters.
        let first = if GREEK_AND_CYRILLIC.contains(&character) { 1 } else { 0 };
        (first..FILES.len()).find_map(|index| {
            let font = self.font(index);
            let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
            let advance = font.h_advance_unscaled(id) / font.units_per_em()?;
            Some(Glyph { character: Some(character), advance, form: Form::BuiltIn(index, id) })
        })
    }

    pub fn outline(&self, index: usize, id: GlyphId) -> Option<Outline> {
        Outline::read(self.font(index), id, Point::default())
    }

    fn font(&self, index: usize) -> &FontRef<'static> {
        self.0[index]
            .get_or_init(|| FontRef::try_from_slice(FILES[index]).expect("a valid built-in font"))
    }
}

/// Whether a character is a control, a line break, or the sign for an unknown character.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{FFFD}')
}
