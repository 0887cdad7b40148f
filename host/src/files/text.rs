//! Text as people save it.

use super::{Mistake, Place};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, with `\n` ending its lines.
pub fn decode(bytes: &[u8]) -> Result<String, Mistake> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units)
            .map_err(|_| Mistake::whole("it is not valid UTF-16: save it as UTF-8"))
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.into()).map_err(|error| {
            let valid = tidy(&String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]));
            Place::of(&valid, valid.len()).blame("this is not UTF-8: save the file as UTF-8 text")
        })?,
    };
    Ok(tidy(&text))
}

fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The text without anything that could steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let tame = |character: char| match character {
        '\t' | '\n' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '?',
        _ if character.is_control() => '?',
        _ => character,
    };
    text.chars().map(tame).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_encodings_and_line_endings_give_the_same_text() {
        let utf16: Vec<_> = "\u{FEFF}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["é\nb".as_bytes(), "\u{FEFF}é\r\nb".as_bytes(), "é\rb".as_bytes(), &utf16]
        {
            assert_eq!(decode(bytes).unwrap(), "é\nb");
        }
    }

    #[test]
    fn a_byte_that_is_not_utf8_is_placed() {
        assert_eq!(decode(b"a\r\nbc\xE9").unwrap_err().place, Some(Place { line: 2, column: 3 }));
    }

    #[test]
    fn control_sequences_are_disarmed() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202E}\tb"), "a?[2J?? b");
    }
}
