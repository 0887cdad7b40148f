//! Levels by name or path, in Nibbler's format and in those of two other games.

mod nibbles;
mod nsnake;
mod own;
mod sketch;
#[cfg(test)]
mod tests;

use crate::files::{self, FileError, Folders, Mistake, built_in};
use nibbler_engine::{Edges, Level};
use std::path::{Path, PathBuf};

/// The largest board takes 750 KiB in GNOME Nibbles' characters.
const LARGEST_FILE: u64 = 2 << 20;

/// Where Debian's `nsnake` and `gnome-nibbles` keep theirs.
const OTHER_GAMES: [&str; 2] =
    ["/usr/share/games/nsnake/levels", "/usr/share/gnome-nibbles/levels"];

struct Format {
    extension: &'static str,
    parse: fn(&str) -> Result<Level, Mistake>,
    /// What `--wrap` means for it.
    wrapped: Edges,
}

/// A file with another extension is taken to be in the first.
const FORMATS: [Format; 3] = [
    Format { extension: "level", parse: own::parse, wrapped: Edges::Wrap },
    Format { extension: "nsnake", parse: nsnake::parse, wrapped: Edges::WrapInsideBorder },
    Format { extension: "gnl", parse: nibbles::parse, wrapped: Edges::Wrap },
];

/// A level that the player has chosen.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Stage {
    /// The name or path that opens it.
    pub key: String,
    pub level: Level,
    pub campaign_index: Option<usize>,
    wrapped: Edges,
}

impl Stage {
    pub fn with_wrap(&self, wrap: Option<bool>) -> Level {
        let edges =
            wrap.map_or(self.level.edges, |wrap| if wrap { self.wrapped } else { Edges::Solid });
        Level { edges, ..self.level.clone() }
    }
}

/// By name: the user's levels, the campaign's, then other games'. Otherwise by path.
pub fn open(wanted: &str, folders: &Folders) -> Result<Stage, FileError> {
    let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted);
    let read = |path: &Path| {
        let bytes = files::read(path, LARGEST_FILE).map_err(|mistake| mistake.in_file(path))?;
        Ok(Stage { key: wanted.into(), ..parse(path, &bytes)? })
    };
    let named = |paths: Vec<PathBuf>| paths.into_iter().find(|path| is_wanted(&stem(path)));
    if let Some(path) = named(level_files(folders.data("levels"))) {
        return read(&path);
    }
    let numbered =
        |stage: &Stage| stage.campaign_index.is_some_and(|index| wanted.parse() == Ok(index + 1));
    if let Some(stage) =
        campaign()?.into_iter().find(|stage| is_wanted(&stage.key) || numbered(stage))
    {
        return Ok(stage);
    }
    let path = Path::new(wanted);
    if path.exists() || wanted.contains(['/', '.']) {
        return read(path);
    }
    let known = campaign()?.into_iter().map(|stage| stage.key).collect();
    read(&named(level_files(OTHER_GAMES)).ok_or(FileError::Unknown {
        kind: "level",
        name: wanted.into(),
        known,
    })?)
}

/// The built-in levels, in order. Their files are called `NUMBER-NAME.level`.
pub fn campaign() -> Result<Vec<Stage>, FileError> {
    let stage = |(index, file): (usize, &include_dir::File)| {
        let key = stem(file.path())
            .trim_start_matches(|it: char| it.is_ascii_digit() || it == '-')
            .into();
        Ok(Stage { key, campaign_index: Some(index), ..parse(file.path(), file.contents())? })
    };
    let mut files: Vec<_> = built_in::LEVELS.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().enumerate().map(stage).collect()
}

pub fn campaign_names() -> Vec<String> {
    campaign().into_iter().flatten().map(|stage| stage.key).collect()
}

/// Every name that `open` knows.
pub fn names(folders: &Folders) -> Vec<String> {
    let mut names = campaign_names();
    for name in level_files(folders.data("levels"))
        .iter()
        .chain(&level_files(OTHER_GAMES))
        .map(|it| stem(it))
    {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Stage, FileError> {
    let format = format_of(path).unwrap_or(&FORMATS[0]);
    let level = files::decode(bytes).and_then(|text| (format.parse)(&text));
    let mut level = level.map_err(|mistake| mistake.in_file(path))?;
    let name = if level.name.is_empty() { stem(path) } else { level.name };
    level.name = files::printable(&name).chars().take(40).collect();
    Ok(Stage { key: String::new(), level, campaign_index: None, wrapped: format.wrapped })
}

fn format_of(path: &Path) -> Option<&'static Format> {
    FORMATS
        .iter()
        .find(|format| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(format.extension)))
}

fn level_files(folders: impl IntoIterator<Item: AsRef<Path>>) -> Vec<PathBuf> {
    let paths = folders.into_iter().flat_map(|folder| files::list(folder.as_ref()));
    paths.filter(|path| format_of(path).is_some()).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
