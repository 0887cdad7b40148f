//! Share codes: some bytes as one line of letters and digits, which no chat or link changes.
//! `docs/sharing.md` has the format.

use crate::language::Language;
use crate::t;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub const PREFIX: &str = "nibbler:";
const VERSION: u32 = 1;
/// One argument of a Linux command line has room for this many characters.
const MAX_LENGTH: usize = 120_000;
const MAX_UNPACKED_SIZE: usize = 2 << 20;
/// Base 64 would need signs that a chat takes for emphasis.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The digits for a group of eight bytes.
const GROUP: usize = 11;
/// The checksum and the length.
const HEAD_SIZE: usize = 4 + 3;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kind {
    Level = b'L',
    Replay = b'R',
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error("that is no share code: one starts with `{PREFIX}`")]
    NotACode,
    #[error("the code is cut short: copy all of it")]
    CutShort,
    #[error("the code is damaged: copy it again")]
    Damaged,
    #[error("the code is from a later version of Nibbler: upgrade to open it")]
    Newer,
    #[error("the code is too large when unpacked: the limit is {} MiB", MAX_UNPACKED_SIZE >> 20)]
    TooLarge,
    #[error("its code would have over {MAX_LENGTH} characters: send the file")]
    TooLong,
    #[error("the code holds a replay, and not a level")]
    NotALevel,
    #[error("the code holds a level, and not a replay")]
    NotAReplay,
}

impl CodeError {
    /// The text for a screen.
    pub fn explain(&self, language: &Language) -> String {
        let id = match self {
            Self::NotACode => "code-none",
            Self::CutShort => "code-cut-short",
            Self::Damaged | Self::NotALevel | Self::NotAReplay => "code-damaged",
            Self::Newer => "code-newer",
            Self::TooLarge => "code-too-large",
            Self::TooLong => "code-too-long",
        };
        t!(language, id)
    }
}

/// Whether `text` is meant as a code, or as a link to one.
pub fn is_code(text: &str) -> bool {
    let text = compact(text).to_ascii_lowercase();
    text.starts_with(PREFIX) || text.contains(&format!("#{PREFIX}"))
}

pub fn kind(text: &str) -> Result<Kind, CodeError> {
    split(text).map(|(kind, _)| kind)
}

pub fn encode(kind: Kind, contents: &[u8]) -> Result<String, CodeError> {
    let code = frame(kind, &compress_to_vec(contents, 9));
    let fits = contents.len() <= MAX_UNPACKED_SIZE && code.len() <= MAX_LENGTH;
    if fits { Ok(code) } else { Err(CodeError::TooLong) }
}

/// Any words before and after the code are ignored.
pub fn decode(wanted: Kind, text: &str) -> Result<Vec<u8>, CodeError> {
    let (kind, digits) = split(text)?;
    let bytes_in =
        |count| from_digits(digits.get(..digit_count(count)).ok_or(CodeError::CutShort)?);
    let head = bytes_in(8)?;
    let length = u32::from_le_bytes([head[4], head[5], head[6], 0]) as usize;
    if length > MAX_LENGTH {
        return Err(CodeError::Damaged);
    }
    let packed = &bytes_in(HEAD_SIZE + length)?[HEAD_SIZE..];
    match kind {
        _ if head[..4] != checksum(kind, packed) => Err(CodeError::Damaged),
        Kind::Level if wanted != kind => Err(CodeError::NotAReplay),
        Kind::Replay if wanted != kind => Err(CodeError::NotALevel),
        _ => decompress_to_vec_with_limit(packed, MAX_UNPACKED_SIZE).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => CodeError::TooLarge,
                _ => CodeError::Damaged,
            }
        }),
    }
}

fn frame(kind: Kind, packed: &[u8]) -> String {
    let length = (packed.len() as u32).to_le_bytes();
    let bytes = [&checksum(kind, packed)[..], &length[..3], packed].concat();
    let mut code = format!("{PREFIX}{VERSION}{}", char::from(kind as u8));
    for group in bytes.chunks(8) {
        let mut number = group.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte));
        for _ in 0..digit_count(group.len()) {
            code.push(DIGITS[(number % 62) as usize].into());
            number /= 62;
        }
    }
    code
}

/// The kind, and the values of the digits that follow it.
fn split(text: &str) -> Result<(Kind, Vec<u8>), CodeError> {
    let text = compact(text);
    let lower_case = text.to_ascii_lowercase();
    let rests = lower_case.match_indices(PREFIX).map(|(start, _)| &text[start + PREFIX.len()..]);
    // The words round a code may have the game's name and a colon too.
    let has_version = |rest: &&str| rest.starts_with(|it: char| it.is_ascii_digit());
    let text = rests.max_by_key(has_version).ok_or(CodeError::NotACode)?;
    let (version, rest) =
        text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
    let kind = match (version.parse(), rest.bytes().next()) {
        (Ok(version), _) if VERSION < version => Err(CodeError::Newer),
        (_, None) => Err(CodeError::CutShort),
        (Ok(VERSION), Some(b'L')) => Ok(Kind::Level),
        (Ok(VERSION), Some(b'R')) => Ok(Kind::Replay),
        _ => Err(CodeError::Damaged),
    }?;
    let value = |digit| DIGITS.iter().position(|&it| it == digit).map(|value| value as u8);
    Ok((kind, rest.bytes().skip(1).map_while(value).take(MAX_LENGTH).collect()))
}

/// Mail and chats break a long word with spaces, some of them invisible.
fn compact(text: &str) -> String {
    text.replace(
        |it: char| it.is_whitespace() || matches!(it, '\u{AD}' | '\u{200B}' | '\u{FEFF}'),
        "",
    )
}

fn digit_count(bytes: usize) -> usize {
    (bytes * GROUP).div_ceil(8)
}

fn from_digits(digits: &[u8]) -> Result<Vec<u8>, CodeError> {
    let mut bytes = Vec::new();
    for group in digits.chunks(GROUP) {
        let number = group.iter().rfold(0, |number, &digit| number * 62 + u128::from(digit));
        let count = group.len() * 8 / GROUP;
        if number >> (8 * count) != 0 {
            return Err(CodeError::Damaged);
        }
        bytes.extend(&number.to_le_bytes()[..count]);
    }
    Ok(bytes)
}

fn checksum(kind: Kind, packed: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[kind as u8], packed].concat()).to_le_bytes()
}

#[cfg(test)]
mod tests;
