//! The small values in a theme, each checked as it is read so that an error has a location.

use crate::file::{compose, printable};
use nibbler_plugin_api::Color;
use serde::Deserialize;
use toml::Spanned;
use unicode_width::UnicodeWidthChar;

const MAX_TEXT_LENGTH: usize = 400;
const MAX_OFFSET: f32 = 20.0;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct HexColor(pub Color);

impl TryFrom<String> for HexColor {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let wrong = || format!("{text:?} is not a colour: write it like \"#33CC66\"");
        let digits: String = match text.trim().strip_prefix('#') {
            Some(digits) if !digits.bytes().all(|it| it.is_ascii_hexdigit()) => return Err(wrong()),
            Some(digits) if digits.len() == 3 => digits.chars().flat_map(|it| [it; 2]).collect(),
            Some(digits) if digits.len() == 6 => digits.into(),
            _ => return Err(wrong()),
        };
        Ok(Self(Color::rgb(u32::from_str_radix(&digits, 16).map_err(|_| wrong())?)))
    }
}

/// One or two printable ASCII characters.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Ascii(pub [u8; 2]);

impl TryFrom<String> for Ascii {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match *text.as_bytes() {
            [first @ b' '..=b'~'] => Ok(Self([first, b' '])),
            [first @ b' '..=b'~', second @ b' '..=b'~'] => Ok(Self([first, second])),
            _ => Err(format!("{text:?} is not one or two printable ASCII characters")),
        }
    }
}

/// The characters that fill two columns of a terminal.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Symbols(pub [u32; 2]);

impl TryFrom<String> for Symbols {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let composed = compose(&text);
        // Emoji keyboards add the invisible variation selector U+FE0F.
        let symbols = composed.chars().filter(|&it| it != '\u{FE0F}');
        match symbols.map(|symbol| (u32::from(symbol), symbol.width())).collect::<Vec<_>>()[..] {
            [(wide, Some(2))] => Ok(Self([wide, 0])),
            [(first, Some(1))] => Ok(Self([first, ' '.into()])),
            [(first, Some(1)), (second, Some(1))] => Ok(Self([first, second])),
            _ => Err(format!(
                "{text:?} is not a glyph: use one wide character, or one or two narrow ones"
            )),
        }
    }
}

/// Text without control characters.
#[derive(Default, Deserialize)]
#[serde(try_from = "String")]
pub struct PlainText(pub String);

impl TryFrom<String> for PlainText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = compose(&text);
        if text.chars().count() > MAX_TEXT_LENGTH {
            return Err(format!(
                "this text is longer than the limit of {MAX_TEXT_LENGTH} characters"
            ));
        }
        let lines: Vec<_> = text.lines().map(|line| printable(line.trim_end())).collect();
        Ok(Self(lines.join("\n").trim_matches('\n').into()))
    }
}

/// The name of a file that the theme uses, and for an image that is loaded, its id.
#[derive(Clone, Deserialize)]
#[serde(from = "Spanned<String>")]
pub struct FileName {
    pub(super) name: String,
    /// The byte offset of the name in the theme's file.
    pub(super) offset: usize,
    pub id: u32,
}

impl From<Spanned<String>> for FileName {
    fn from(name: Spanned<String>) -> Self {
        Self { offset: name.span().start, name: name.into_inner(), id: 0 }
    }
}

/// A distance from a side or the middle of the board, such as `left-1.5`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Coordinate {
    fraction: f32,
    offset: f32,
}

impl Coordinate {
    /// The coordinate along a side of the board that is `length` long.
    pub fn along(self, length: f32) -> f32 {
        self.fraction * length + self.offset
    }
}

impl TryFrom<String> for Coordinate {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let anchors =
            [("left", 0.0), ("top", 0.0), ("middle", 0.5), ("right", 1.0), ("bottom", 1.0)];
        let compact = text.replace(' ', "");
        let read = |&(anchor, fraction): &(&str, f32)| {
            let offset = compact.strip_prefix(anchor)?;
            let offset = if offset.is_empty() { 0.0 } else { offset.parse::<f32>().ok()? };
            (offset.abs() <= MAX_OFFSET).then_some(Self { fraction, offset })
        };
        anchors.iter().find_map(read).ok_or(format!(
            "{text:?} is not a place: use left, top, middle, right or bottom, plus or minus up to \
             {MAX_OFFSET} squares, as in \"left-1.5\""
        ))
    }
}
