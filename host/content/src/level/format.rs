//! Chooses a level's parser by its file's extension.

use super::identity::Origin;
use super::rules::LevelRules;
use super::{gnome_nibbles, native, nsnake};
use crate::file::{self, FileError, ParseError};
use nibbler_engine::{Edges, Level};
use std::path::Path;

pub const MAX_NAME_LENGTH: usize = 40;

struct Format {
    extension: &'static str,
    parse: fn(&str) -> Result<(Level, LevelRules), ParseError>,
    /// The edges that `--wrap` gives a level of this format.
    wrapped: Edges,
}

/// A file with another extension is read in the first format.
const FORMATS: [Format; 3] = [
    Format { extension: "level", parse: native::parse, wrapped: Edges::Wrap },
    Format {
        extension: "nsnake",
        parse: |text| Ok((nsnake::parse(text)?, LevelRules::default())),
        wrapped: Edges::WrapInsideBorder,
    },
    Format {
        extension: "gnl",
        parse: |text| Ok((gnome_nibbles::parse(text)?, LevelRules::default())),
        wrapped: Edges::Wrap,
    },
];

/// A level, and how it was found. Replays store these fields by name.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct NamedLevel {
    /// The name or path that opens the level.
    pub key: String,
    #[serde(rename = "level")]
    pub board: Level,
    #[serde(default, skip_serializing_if = "LevelRules::is_default")]
    pub rules: LevelRules,
    pub campaign_index: Option<usize>,
    pub(super) wrapped: Edges,
    /// The origin of a level that was read from a file. A stored game may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) origin: Option<Origin>,
}

impl NamedLevel {
    /// A level that no file holds.
    pub fn generated(key: String, board: Level, rules: LevelRules) -> Self {
        Self { key, board, rules, campaign_index: None, wrapped: Edges::Wrap, origin: None }
    }

    /// `None` keeps the level's own edges.
    pub fn with_wrap(&self, wrap: Option<bool>) -> Level {
        let edges =
            wrap.map_or(self.board.edges, |wrap| if wrap { self.wrapped } else { Edges::Solid });
        Level { edges, ..self.board.clone() }
    }
}

/// The result's `key` is the file's name without its extension.
pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<NamedLevel, FileError> {
    let format = find_format(path).unwrap_or(&FORMATS[0]);
    let board = file::decode(bytes).and_then(|text| (format.parse)(&text));
    let (mut board, rules) = board.map_err(|error| error.in_file(path))?;
    let name = if board.name.is_empty() { stem(path) } else { board.name };
    board.name = file::printable(&file::compose(&name)).chars().take(MAX_NAME_LENGTH).collect();
    Ok(NamedLevel { wrapped: format.wrapped, ..NamedLevel::generated(stem(path), board, rules) })
}

pub(super) fn has_level_extension(path: &Path) -> bool {
    find_format(path).is_some()
}

pub(super) fn is_native(path: &Path) -> bool {
    find_format(path).is_none_or(|format| format.extension == FORMATS[0].extension)
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn find_format(path: &Path) -> Option<&'static Format> {
    let extension = path.extension()?;
    FORMATS.iter().find(|format| extension.eq_ignore_ascii_case(format.extension))
}
