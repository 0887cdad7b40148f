//! Which characters a display can show at a known width.

use nibbler_plugin_api::Glyph;
use std::ops::RangeInclusive;
use unicode_width::UnicodeWidthChar;

pub(crate) const BRAILLE: RangeInclusive<char> = '\u{2800}'..='\u{28FF}';
/// Lines, blocks, shapes and braille.
const DRAWING: RangeInclusive<char> = '\u{2500}'..='\u{2BFF}';
const CLASSIC_SHAPES: &str = "▀▄█▌▐░▒▓■▲►▼◄○●";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    /// Pictures in ASCII, and text in any script.
    Letters,
    /// For a terminal that gives characters of ambiguous width two columns. Terminals disagree on
    /// which those are, so this set has only ASCII, braille, and characters that are always wide.
    Unambiguous,
    /// What the fonts of Windows' classic console have: narrow text, lines, and a few shapes.
    Classic,
    WithoutEmoji,
    Unicode,
}

impl Charset {
    /// The glyph's Unicode characters if this set has them, and otherwise its ASCII.
    pub(crate) fn symbols(self, glyph: Glyph) -> [char; 2] {
        let unicode =
            glyph.unicode.map(|code| char::from_u32(code).filter(|_| code != 0).unwrap_or(' '));
        let has_unicode =
            !matches!(self, Self::Ascii | Self::Letters) && unicode.iter().all(|&it| self.has(it));
        if has_unicode { unicode } else { glyph.ascii.map(char::from) }
    }

    pub fn has(self, symbol: char) -> bool {
        match self {
            Self::Ascii => symbol.is_ascii(),
            Self::Letters => !DRAWING.contains(&symbol) && !is_emoji(symbol),
            Self::Unambiguous => {
                symbol.is_ascii() || BRAILLE.contains(&symbol) || symbol.width() == Some(2)
            }
            Self::Classic => {
                CLASSIC_SHAPES.contains(symbol) || symbol < '▀' && symbol.width() == Some(1)
            }
            Self::WithoutEmoji => !is_emoji(symbol),
            Self::Unicode => true,
        }
    }
}

/// Emoji are the wide characters in the blocks of symbols.
fn is_emoji(symbol: char) -> bool {
    symbol.width() == Some(2)
        && matches!(symbol, '\u{2300}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}')
}
