use super::*;
use nibbler_test_support::fuzz;
use proptest::prelude::*;

const TEXT: &[u8] = b"Any bytes will do, as long as they fill more than two groups.";

#[test]
fn spaces_links_and_words_round_a_code_make_no_difference() {
    let code = encode(Kind::Level, TEXT).unwrap();
    assert!(code[PREFIX.len()..].bytes().all(|it| it.is_ascii_alphanumeric()));
    let broken: String = code
        .chars()
        .zip(" \n\t\u{A0}\u{200B}\r".chars().cycle())
        .flat_map(<[char; 2]>::from)
        .collect();
    for text in [
        broken,
        format!("https://example.org/#{code}"),
        code.replace("nib", "Nib"),
        format!("{code}. Go on"),
    ] {
        assert!(is_code(&text));
        assert_eq!(decode(Kind::Level, &text).as_deref(), Ok(TEXT), "{text}");
    }
}

#[test]
fn each_fault_has_its_own_error() {
    let code = encode(Kind::Level, TEXT).unwrap();
    for length in PREFIX.len()..code.len() {
        assert_eq!(decode(Kind::Level, &code[..length]), Err(CodeError::CutShort), "{length}");
    }
    let bomb = frame(Kind::Level, &compress_to_vec(&vec![b'.'; MAX_UNPACKED_SIZE + 1], 1));
    for (text, error) in [
        (bomb, CodeError::TooLarge),
        (code.replacen("1L", "2L", 1), CodeError::Newer),
        (code.replacen("1L", "10X", 1), CodeError::Newer),
        (code.replacen("1L", "1R", 1), CodeError::Damaged),
        (encode(Kind::Replay, TEXT).unwrap(), CodeError::NotALevel),
        (code[PREFIX.len()..].into(), CodeError::NotACode),
    ] {
        assert_eq!(decode(Kind::Level, &text), Err(error));
    }
    assert_eq!(encode(Kind::Level, &vec![0; MAX_UNPACKED_SIZE + 1]), Err(CodeError::TooLong));
}

proptest! {
    #![proptest_config(fuzz::config(1000))]

    #[test]
    fn any_bytes_come_back_and_no_changed_character_gives_other_ones(
        bytes in prop::collection::vec(any::<u8>(), 0..60),
        index: prop::sample::Index,
        character in prop_oneof![prop::char::range('0', 'z'), any::<char>()],
    ) {
        let mut code = encode(Kind::Replay, &bytes).unwrap();
        prop_assert_eq!(&decode(Kind::Replay, &code).unwrap(), &bytes);
        let index = index.index(code.len());
        code.replace_range(index..=index, &character.to_string());
        prop_assert!(decode(Kind::Replay, &code).into_iter().all(|decoded| decoded == bytes));
    }

    #[test]
    fn no_packed_bytes_panic(packed in prop::collection::vec(any::<u8>(), 1..100)) {
        let decoded = decode(Kind::Level, &frame(Kind::Level, &packed));
        prop_assert!(matches!(decoded, Ok(_) | Err(CodeError::Damaged)));
    }
}
