//! A level that no file holds: one from a share code, from the editor, or dropped on a page.

use super::built_in::{campaign, challenges};
use super::format::{NamedLevel, parse};
use super::identity::{Group, Origin};
use super::lookup::MAX_FILE_SIZE;
use super::writing::to_text;
use crate::file::{FileError, ParseError, name};
use crate::share::{self, CodeError, Kind};
use std::path::Path;

const MAX_STEM_LENGTH: usize = 40;
/// Windows has devices of these names, and of those with a digit added.
const DEVICES: [&str; 6] = ["aux", "com", "con", "lpt", "nul", "prn"];

impl NamedLevel {
    pub fn to_text(&self) -> String {
        to_text(&self.board, &self.rules)
    }

    pub fn from_text(text: &[u8]) -> Result<Self, FileError> {
        Self::from_file(Path::new("level"), text)
    }

    /// The level counts as one of the player's own, unless it is one of the challenges.
    pub fn from_file(name: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > MAX_FILE_SIZE {
            return Err(ParseError::too_large(MAX_FILE_SIZE).in_file(name));
        }
        let level = parse(name, bytes)?;
        let is_same = |it: &&Self| (&it.board, it.rules) == (&level.board, level.rules);
        let key = file_stem(&level.board.name);
        let own = || Self { origin: Some(Origin::new(Group::User, &key)), key, ..level.clone() };
        Ok(challenges().iter().find(is_same).cloned().unwrap_or_else(own))
    }

    pub fn to_code(&self) -> Result<String, CodeError> {
        share::encode(Kind::Level, self.to_text().as_bytes())
    }

    pub fn from_code(code: &str) -> Result<Self, FileError> {
        Self::from_text(&share::decode(Kind::Level, code)?)
    }
}

/// A file's name for a level of this name. It is safe on every system, and hides no built-in level.
pub fn file_stem(name: &str) -> String {
    let name = name::folded(&String::from_iter(name.chars().take(MAX_STEM_LENGTH)));
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = Vec::from_iter(words).join("-");
    let letters = stem.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_built_in = campaign().iter().chain(challenges()).any(|level| level.key == stem);
    match letters {
        "" => format!("level{stem}"),
        _ if is_built_in || letters == "challenge-" || DEVICES.contains(&letters) => stem + "-copy",
        _ => stem,
    }
}
