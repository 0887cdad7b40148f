//! Turns a line of text in any script into glyphs.
//!
//! Latin, Greek and Cyrillic come from built-in fonts, one glyph for each character. The first line
//! with any other character scans the system's fonts, and cosmic-text then shapes such lines.

#![forbid(unsafe_code)]

mod built_in;
mod glyph;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod system;
#[cfg(test)]
mod tests;

use built_in::BuiltInFonts;
use glyph::Form;
pub use glyph::Glyph;
use nibbler_plugin_api::Point;
use std::cell::RefCell;
use system::SystemFonts;
#[cfg(target_family = "wasm")]
pub use system::{Coverage, SystemFont, set_system_font};

/// Owns the fonts, and loads each when it is first needed.
#[derive(Default)]
pub struct Shaper {
    built_in: BuiltInFonts,
    system: RefCell<Option<SystemFonts>>,
}

impl Shaper {
    /// The glyphs of `text` from left to right. A character that no font has becomes a box.
    pub fn shape(&self, text: &str) -> Vec<Glyph> {
        let glyphs = text.chars().map(|character| self.built_in.glyph(character));
        glyphs.collect::<Option<_>>().unwrap_or_else(|| {
            let mut system = self.system.borrow_mut();
            system.get_or_insert_with(SystemFonts::scan).shape(text, &self.built_in)
        })
    }

    /// Calls `paint` with the column, the row and the coverage, from 0 to 1, of each pixel of a
    /// glyph. `pen` is where the glyph begins on the baseline, and `size` is the em in pixels.
    pub fn rasterise(
        &self,
        glyph: &Glyph,
        pen: Point,
        size: f32,
        paint: impl FnMut(i32, i32, f32),
    ) {
        let outline = match &glyph.form {
            Form::BuiltIn(font, id) => self.built_in.outline(*font, *id),
            #[cfg(target_family = "wasm")]
            Form::Run(run) => {
                let mut system = self.system.borrow_mut();
                return system.get_or_insert_default().rasterise(
                    run,
                    glyph.advance,
                    pen,
                    size,
                    paint,
                );
            }
            Form::Shaped(outline) => Some((**outline).clone()),
            Form::Missing => Some(glyph::Outline::missing()),
            Form::Blank => None,
        };
        if let Some(outline) = outline {
            outline.rasterise(pen, size, paint);
        }
    }
}

/// Fails unless some font has each of `letters`.
pub fn check_letters(letters: &str) -> Result<(), &'static str> {
    let shaper = Shaper::default();
    let is_missing = |glyph: &Glyph| matches!(glyph.form, Form::Missing);
    let letters: Vec<_> = letters.chars().collect();
    let mut lines = letters.chunks(system::MAX_CHARACTERS).map(String::from_iter);
    if lines.any(|line| shaper.shape(&line).iter().any(is_missing)) {
        return Err("no font that is installed has its letters");
    }
    Ok(())
}
