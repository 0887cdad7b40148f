//! Finds a level by its name or path, and lists those that have a name.

use super::built_in::{campaign, challenges};
use super::format::{NamedLevel, has_level_extension, is_native, parse, stem};
use super::identity::{Group, Origin};
use crate::file::{FileError, FileKind, Files, name};
use crate::share;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The largest board takes 750 KiB in GNOME Nibbles' characters.
pub const MAX_FILE_SIZE: u64 = 2 << 20;

/// A level that the menu and `nibbler levels` offer. Its file has not been read.
#[derive(Clone, PartialEq)]
pub struct ListedLevel {
    /// What [`open`] takes for this level, and for no other.
    pub name: String,
    pub group: Group,
    source: Source,
}

#[derive(Clone, PartialEq)]
enum Source {
    BuiltIn(&'static NamedLevel),
    File(PathBuf),
}

impl ListedLevel {
    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::BuiltIn(_) => None,
            Source::File(path) => Some(path),
        }
    }

    /// The level's file, if that is the player's own and in Nibbler's format.
    pub fn editable_path(&self) -> Option<&Path> {
        self.path().filter(|path| self.group == Group::User && is_native(path))
    }

    pub fn open(&self, files: &Files) -> Result<NamedLevel, FileError> {
        match &self.source {
            &Source::BuiltIn(level) => Ok(NamedLevel { key: self.name.clone(), ..level.clone() }),
            Source::File(path) => read(path, &self.name, files),
        }
    }
}

fn read(path: &Path, key: &str, files: &Files) -> Result<NamedLevel, FileError> {
    let bytes = files.read(path, MAX_FILE_SIZE).map_err(|error| error.in_file(path))?;
    Ok(NamedLevel { key: key.into(), origin: Some(origin(path, files)), ..parse(path, &bytes)? })
}

/// `wanted` is a name, a path or a share code.
pub fn open(wanted: &str, files: &Files) -> Result<NamedLevel, FileError> {
    if share::is_code(wanted) {
        return NamedLevel::from_code(wanted);
    }
    locate(wanted, files)?.open(files)
}

/// Looks among the user's levels, then the campaign's, then for a file, then among other games',
/// and last among the challenges.
/// The name of a level in one of the folders may have its extension.
pub fn locate(wanted: &str, files: &Files) -> Result<ListedLevel, FileError> {
    let in_file = |path: PathBuf| {
        let group = origin(&path, files).group;
        Ok(ListedLevel { name: wanted.into(), group, source: Source::File(path) })
    };
    let users = user_files(files);
    if let Some(path) = name::find(users.clone(), wanted, |path| stem(path)) {
        return in_file(path);
    }
    let is_wanted = |&(index, level): &(usize, &NamedLevel)| {
        name::is_same(&level.key, wanted) || wanted.parse() == Ok(index + 1)
    };
    if let Some((index, level)) = campaign().iter().enumerate().find(is_wanted) {
        let own = users.iter().map(|path| name::folded(&stem(path))).collect();
        let name = campaign_name(index, &own);
        return Ok(ListedLevel { name, group: Group::Campaign, source: Source::BuiltIn(level) });
    }
    if files.kind(wanted) == Some(FileKind::File) || wanted.contains(std::path::is_separator) {
        return in_file(wanted.into());
    }
    let others = other_files(files);
    let found = name::find_file([&users[..], &others].concat(), wanted)
        .or_else(|| name::find(others, wanted, |path| stem(path)));
    let is_wanted = |&(index, level): &(usize, &NamedLevel)| {
        name::is_same(&level.key, wanted) || name::is_same(&challenge_number(index), wanted)
    };
    match found {
        Some(path) => in_file(path),
        None if let Some((_, level)) = challenges().iter().enumerate().find(is_wanted) => {
            let name = name::folded(wanted);
            Ok(ListedLevel { name, group: Group::Challenges, source: Source::BuiltIn(level) })
        }
        None if wanted.contains('.') => in_file(wanted.into()),
        None => {
            let known = list(files).into_iter().map(|level| level.name).collect();
            Err(FileError::unknown("level", wanted, known))
        }
    }
}

/// The campaign, the challenges, the user's levels, and those of other games.
pub fn list(files: &Files) -> Vec<ListedLevel> {
    let users = user_files(files);
    let mut taken: HashSet<_> = users.iter().map(|path| name::folded(&stem(path))).collect();
    let listed = |index| ListedLevel {
        name: campaign_name(index, &taken),
        group: Group::Campaign,
        source: Source::BuiltIn(&campaign()[index]),
    };
    let mut levels: Vec<_> = (0..campaign().len()).map(listed).collect();
    let mut add = |group, path: PathBuf, is_first_of_its_name: bool| {
        let name = if is_first_of_its_name {
            stem(&path)
        } else {
            files.storage.absolute(&path).display().to_string()
        };
        levels.push(ListedLevel { name, group, source: Source::File(path) });
    };
    let mut stems = HashSet::new();
    for path in users {
        let is_first = stems.insert(stem(&path));
        add(Group::User, path, is_first);
    }
    for (level, number) in campaign().iter().zip(1..) {
        taken.extend([level.key.clone(), u32::to_string(&number)]);
    }
    for path in other_files(files) {
        let is_first = taken.insert(name::folded(&stem(&path)));
        add(Group::Other, path, is_first);
    }
    let challenge = |(index, level): (usize, &'static NamedLevel)| ListedLevel {
        name: if taken.contains(&level.key) { challenge_number(index) } else { level.key.clone() },
        group: Group::Challenges,
        source: Source::BuiltIn(level),
    };
    let place = campaign().len();
    levels.splice(place..place, challenges().iter().enumerate().map(challenge));
    levels
}

fn challenge_number(index: usize) -> String {
    format!("challenge-{}", index + 1)
}

/// A campaign level goes by its number if one of the user's `own` levels has its name.
fn campaign_name(index: usize, own: &HashSet<String>) -> String {
    let numbers = (1..).map(|digits| format!("{:0digits$}", index + 1));
    let mut names = std::iter::once(campaign()[index].key.clone()).chain(numbers);
    names.find(|name| !own.contains(name)).unwrap_or_default()
}

fn origin(path: &Path, files: &Files) -> Origin {
    let path = files.storage.canonicalize(path);
    let has_it = |folder: &PathBuf| path.starts_with(files.storage.canonicalize(folder));
    let is_other = files.folders.other_levels.iter().any(has_it);
    Origin::new(if is_other { Group::Other } else { Group::User }, &stem(&path))
}

fn user_files(files: &Files) -> Vec<PathBuf> {
    files.list_data("levels").into_iter().filter(|path| has_level_extension(path)).collect()
}

fn other_files(files: &Files) -> Vec<PathBuf> {
    let paths = files.folders.other_levels.iter().flat_map(|folder| files.storage.list(folder));
    paths.filter(|path| has_level_extension(path)).collect()
}
