//! Shapes and orders text with cosmic-text, which takes each script from a font of the system.

use crate::built_in::{BuiltInFonts, FILES, LATIN_FAMILY, is_unprintable};
use crate::glyph::{Form, Glyph, Outline};
use ab_glyph::{FontRef, GlyphId, VariableFont};
use cosmic_text::fontdb::Source;
use cosmic_text::{
    Attrs, AttrsList, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping, Weight, Wrap,
};
use nibbler_plugin_api::Point;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

/// A line is cut to this many characters, which is more than fit across a window.
pub const MAX_CHARACTERS: usize = 400;
const MAX_CACHED_LINES: usize = 256;
/// The built-in fonts are bold.
const WEIGHT: Weight = Weight::BOLD;
const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";
const MIRRORED: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];

pub struct SystemFonts {
    fonts: FontSystem,
    /// The lines shaped so far, since every frame measures and draws the same few.
    lines: HashMap<String, Vec<Glyph>>,
}

impl SystemFonts {
    pub fn scan() -> Self {
        let (locale, fonts) = FontSystem::new().into_locale_and_db();
        Self::new(FontSystem::new_with_locale_and_db(han_locale(&locale).into(), fonts))
    }

    /// Adds the built-in fonts, since cosmic-text panics on a system that has no font.
    pub fn new(mut fonts: FontSystem) -> Self {
        for file in FILES {
            fonts.db_mut().load_font_source(Source::Binary(Arc::new(file)));
        }
        Self { fonts, lines: HashMap::new() }
    }

    pub fn shape(&mut self, text: &str, built_in: &BuiltInFonts) -> Vec<Glyph> {
        let line = to_paragraph(text);
        if let Some(glyphs) = self.lines.get(&line) {
            return glyphs.clone();
        }
        if self.lines.len() == MAX_CACHED_LINES {
            self.lines.clear();
            self.fonts.shape_run_cache.trim(1);
        }
        // cosmic-text asserts things of its fonts, and the system's may be damaged.
        let glyphs = catch_unwind(AssertUnwindSafe(|| self.shape_paragraph(&line, built_in)))
            .unwrap_or_else(|_| {
                let glyph = |character| built_in.glyph(character).unwrap_or(Glyph::MISSING);
                text.chars().take(MAX_CHARACTERS).map(glyph).collect()
            });
        self.lines.insert(line, glyphs.clone());
        glyphs
    }

    fn shape_paragraph(&mut self, line: &str, built_in: &BuiltInFonts) -> Vec<Glyph> {
        let mut glyphs = Vec::new();
        for cluster in self.lay_out(line).chunk_by(|left, right| left.start == right.start) {
            let text = &line[cluster[0].start..cluster[0].end];
            let mut characters: Vec<char> = text.chars().collect();
            if cluster[0].level.is_rtl() {
                characters = characters.into_iter().rev().map(mirrored).collect();
            }
            // A built-in character looks the same whatever else its line holds.
            let plain: Option<Vec<_>> = characters.iter().map(|&it| built_in.glyph(it)).collect();
            let is_space = text.trim().is_empty();
            glyphs.extend(plain.unwrap_or_else(|| {
                cluster.iter().map(|glyph| self.read_glyph(glyph, is_space)).collect()
            }));
        }
        glyphs
    }

    /// The glyphs from left to right, in ems.
    fn lay_out(&mut self, line: &str) -> Vec<LayoutGlyph> {
        let attributes = Attrs::new().family(Family::Name(LATIN_FAMILY)).weight(WEIGHT);
        let attributes = AttrsList::new(&attributes);
        let shaped = ShapeLine::new(&mut self.fonts, line, &attributes, Shaping::Advanced, 1);
        let rows = shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled);
        let mut glyphs: Vec<_> = rows.into_iter().flat_map(|row| row.glyphs).collect();
        if shaped.rtl {
            glyphs.reverse();
        }
        glyphs
    }

    fn read_glyph(&mut self, glyph: &LayoutGlyph, is_space: bool) -> Glyph {
        let form = match self.read_outline(glyph) {
            _ if is_space => Form::Blank,
            _ if glyph.glyph_id == 0 => return Glyph::MISSING,
            Some(outline) => Form::Shaped(Arc::new(outline)),
            // Joiners and direction marks have no width.
            None if glyph.w == 0.0 => Form::Blank,
            None => return Glyph::MISSING,
        };
        Glyph { character: None, advance: glyph.w, form }
    }

    fn read_outline(&mut self, glyph: &LayoutGlyph) -> Option<Outline> {
        let index = self.fonts.db().face(glyph.font_id)?.index;
        let file = self.fonts.get_font(glyph.font_id, WEIGHT)?;
        let mut font = FontRef::try_from_slice_and_index(file.data(), index).ok()?;
        font.set_variation(b"wght", f32::from(WEIGHT.0));
        let offset = Point::new(glyph.x_offset, glyph.y - glyph.y_offset);
        Outline::read(&font, GlyphId(glyph.glyph_id), offset)
    }
}

/// cosmic-text chooses the forms of Han characters by four exact names, and so takes `ja-JP` for
/// Chinese. It gets the language alone, unless that is Chinese with traditional characters.
pub fn han_locale(locale: &str) -> &str {
    let tags: Vec<_> = locale.split(['-', '_', '.']).collect();
    match tags[0] {
        "zh" if tags.contains(&"Hans") => "zh",
        "zh" if tags.contains(&"HK") || tags.contains(&"MO") => "zh-HK",
        "zh" if tags.contains(&"TW") || tags.contains(&"Hant") => "zh-TW",
        language => language,
    }
}

/// Makes one paragraph of `text`, which is all that cosmic-text accepts. A line with a Latin letter
/// runs from left to right, because it is one of the game's sentences, even if a name begins it.
fn to_paragraph(text: &str) -> String {
    let printable = |character| if is_unprintable(character) { '\u{FFFD}' } else { character };
    let line: String = text.chars().take(MAX_CHARACTERS).map(printable).collect();
    let is_sentence = line.contains(|character: char| character.is_ascii_alphabetic());
    if is_sentence { format!("{LEFT_TO_RIGHT_MARK}{line}") } else { line }
}

fn mirrored(character: char) -> char {
    match MIRRORED.iter().find(|pair| pair.contains(&character)) {
        Some(&[left, right]) if character == left => right,
        Some(&[left, _]) => left,
        None => character,
    }
}
