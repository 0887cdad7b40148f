//! The small values in a theme, each checked as it is read so that a mistake has a place.

use crate::files::printable;
use nibbler_plugin_api::Color;
use serde::Deserialize;
use toml::Spanned;
use unicode_width::UnicodeWidthChar;

const LONGEST_TEXT: usize = 400;
const FURTHEST_FROM_THE_BOARD: f32 = 20.0;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(pub Color);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits =
            text.trim().strip_prefix('#').filter(|it| it.bytes().all(|it| it.is_ascii_hexdigit()));
        let digits: Option<String> = digits.and_then(|digits| match digits.len() {
            3 => Some(digits.chars().flat_map(|digit| [digit; 2]).collect()),
            6 => Some(digits.into()),
            _ => None,
        });
        let hex = digits.and_then(|digits| u32::from_str_radix(&digits, 16).ok());
        hex.map(|hex| Self(Color::rgb(hex)))
            .ok_or(format!("{text:?} is not a colour: write it like \"#33CC66\""))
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

/// What fills two columns of a terminal.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Symbols(pub [u32; 2]);

impl TryFrom<String> for Symbols {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        // Emoji keyboards add this selector unseen.
        let symbols = text.chars().filter(|&it| it != '\u{FE0F}');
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
pub struct Plain(pub String);

impl TryFrom<String> for Plain {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.chars().count() > LONGEST_TEXT {
            return Err(format!("this text is longer than the limit of {LONGEST_TEXT} characters"));
        }
        Ok(Self(
            text.lines()
                .map(|line| printable(line.trim_end()))
                .collect::<Vec<_>>()
                .join("\n")
                .trim_matches('\n')
                .into(),
        ))
    }
}

/// The name of a file that the theme uses, and for an image that is loaded, its id.
#[derive(Clone, Deserialize)]
#[serde(from = "Spanned<String>")]
pub struct FileName {
    pub(super) name: String,
    /// Where the name stands in the theme.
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
    share: f32,
    offset: f32,
}

impl Coordinate {
    /// Its place along a side of the board that is `length` long.
    pub fn along(self, length: f32) -> f32 {
        self.share * length + self.offset
    }
}

impl TryFrom<String> for Coordinate {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let anchors =
            [("left", 0.0), ("top", 0.0), ("middle", 0.5), ("right", 1.0), ("bottom", 1.0)];
        let compact = text.replace(' ', "");
        let read = |&(anchor, share): &(&str, f32)| {
            let offset = compact.strip_prefix(anchor)?;
            let offset = if offset.is_empty() { 0.0 } else { offset.parse::<f32>().ok()? };
            (offset.abs() <= FURTHEST_FROM_THE_BOARD).then_some(Self { share, offset })
        };
        anchors.iter().find_map(read).ok_or(format!(
            "{text:?} is not a place: use left, top, middle, right or bottom, plus or minus up to \
             {FURTHEST_FROM_THE_BOARD} squares, as in \"left-1.5\""
        ))
    }
}
