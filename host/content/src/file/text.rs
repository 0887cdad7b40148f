//! Decodes text files, and makes text safe to print.

use super::error::{Location, ParseError};
use unicode_normalization::UnicodeNormalization;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, with `\n` ending its lines.
pub fn decode(bytes: &[u8]) -> Result<String, ParseError> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some(offset) => Err(Location::at_offset(&text, offset)
            .error(format!("this is not {}: save the file as UTF-8 text", encoding.name()))),
        None => Ok(text),
    }
}

/// The text of a file, with U+FFFD in place of bytes that are not valid.
pub fn decode_lossy(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

/// Joins letters and their accents (NFC). Fonts and length limits count each character as a letter.
/// Paths are not composed, since the file system tells the two forms apart.
pub fn compose(text: &str) -> String {
    text.nfc().collect()
}

/// Whether `character` can neither control a terminal nor reorder a line.
pub fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Replaces the characters that are not [printable](is_printable).
pub fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        '\t' | '\n' => ' ',
        _ if is_printable(character) => character,
        _ => '?',
    };
    text.chars().map(replace).collect()
}
