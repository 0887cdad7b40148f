use super::*;

#[test]
fn marks_encodings_and_line_endings_give_the_same_text() {
    let utf16: Vec<_> = "\u{FEFF}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["é\nb".as_bytes(), "\u{FEFF}é\r\nb".as_bytes(), "é\rb".as_bytes(), &utf16] {
        assert_eq!(decode(bytes).unwrap(), "é\nb");
    }
}

#[test]
fn a_byte_that_is_not_utf8_is_placed() {
    assert_eq!(decode(b"a\r\nbc\xE9").unwrap_err().location, Some(Location { line: 2, column: 3 }));
}

#[test]
fn advice_on_toml_does_not_depend_on_the_parsers_words() {
    for (text, cause) in [
        ("a = 1\nMy settings", "write a line as `key = value`"),
        ("a = [\n1 2\n]", "the parser's words"),
        ("[keys", "the parser's words"),
        ("[[a]]\n[a]", "the parser's words"),
    ] {
        let span = text.parse::<toml::Table>().unwrap_err().span();
        let error = explain_toml_error(text, span, "the parser's words", |_| ValueKind::Tables);
        assert!(error.cause.starts_with(cause), "{text}: {}", error.cause);
    }
}

#[test]
fn control_sequences_are_disarmed() {
    assert_eq!(printable("a\x1b[2J\u{9b}\u{202E}\tb"), "a?[2J?? b");
}
