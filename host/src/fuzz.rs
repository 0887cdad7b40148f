//! Spoils sound files at random, for the tests of whatever reads them.

use proptest::prelude::*;
use proptest::sample::{Index, select};

/// `NIBBLER_FUZZ` asks for more cases than these.
pub fn config(cases: u32) -> ProptestConfig {
    let asked = std::env::var("NIBBLER_FUZZ").ok().and_then(|it| it.parse().ok());
    ProptestConfig {
        cases: asked.unwrap_or(cases),
        failure_persistence: None,
        ..Default::default()
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    Byte(Index, u8),
    Copy {
        from: Index,
        to: Index,
        length: usize,
    },
    Remove(Index, usize),
    /// Replaces the next run of digits.
    Number(Index, &'static str),
}

pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    const NUMBERS: &[&str] = &[
        "0",
        "1",
        "2",
        "5",
        "9",
        "-1",
        "255",
        "500",
        "501",
        "65535",
        "1000000",
        "2147483647",
        "4294967295",
        "18446744073709551615",
    ];
    let index = any::<Index>;
    let edit = prop_oneof![
        1 => (index(), any::<u8>()).prop_map(|(at, byte)| Edit::Byte(at, byte)),
        1 => (index(), index(), 1..40_usize).prop_map(|(from, to, length)| Edit::Copy { from, to, length }),
        1 => (index(), 1..40_usize).prop_map(|(at, length)| Edit::Remove(at, length)),
        4 => (index(), select(NUMBERS)).prop_map(|(at, number)| Edit::Number(at, number)),
    ];
    prop::collection::vec(edit, 0..4)
}

pub fn spoil(sound: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for edit in edits {
        let span = |at: &Index, length: usize| {
            let start = at.index(bytes.len() + 1);
            start..bytes.len().min(start + length)
        };
        let (span, new) = match edit {
            Edit::Byte(at, byte) => (span(at, 1), vec![*byte]),
            Edit::Copy { from, to, length } => (span(to, 0), bytes[span(from, *length)].to_vec()),
            Edit::Remove(at, length) => (span(at, *length), Vec::new()),
            Edit::Number(at, number) => {
                let skip = |from: usize, digits| {
                    from + bytes[from..]
                        .iter()
                        .take_while(|it| it.is_ascii_digit() == digits)
                        .count()
                };
                let start = skip(span(at, 0).start, false);
                (start..skip(start, true), number.as_bytes().to_vec())
            }
        };
        bytes.splice(span, new);
    }
    bytes
}
