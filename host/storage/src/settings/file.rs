//! Loads and saves the settings file.

use super::edit::edit;
use super::parse::{locate_setting, parse};
use super::paths;
use super::values::{Settings, VERSION, check_name};
use crate::damage::set_aside;
use crate::store::Store;
use crate::warning::{StoreWarning, write_failed};
use nibbler_content::file::{self, FileError, Files, ParseError};
use std::fmt::Display;
use std::path::{Path, PathBuf};

const MAX_FILE_SIZE: u64 = 256 << 10;
const PREAMBLE: &str = "# Nibbler's settings. `nibbler config` lists them all.\n";

/// A wrong setting is an error, for its author to fix. A file that cannot be used gives the defaults.
pub fn load(store: &mut Store) -> Result<Settings, FileError> {
    let user_name = store.system.user_name().and_then(|name| check_name(&name).ok());
    let mut defaults = Settings::default();
    defaults.name = user_name.unwrap_or(defaults.name);
    let files = &store.files;
    let Some(path) = files.settings_file().filter(|path| files.exists(path)) else {
        return Ok(defaults);
    };
    match files.read(&path, MAX_FILE_SIZE) {
        Err(error) => store.warn(StoreWarning::Unreadable { path, cause: error.cause }),
        Ok(bytes) if is_binary(&bytes) => {}
        Ok(bytes) => match file::decode(&bytes).and_then(|text| parse(&text, defaults.clone())) {
            Ok(Some(settings)) => return Ok(paths::resolve(settings, &path, files)),
            Ok(None) => store.warn(StoreWarning::Newer(path)),
            Err(error) => return Err(error.in_file(&path)),
        },
    }
    Ok(defaults)
}

pub fn set_aside_if_damaged(store: &mut Store) {
    let is_damaged =
        |path: &PathBuf| store.files.read(path, MAX_FILE_SIZE).is_ok_and(|it| is_binary(&it));
    if let Some(path) = store.files.settings_file().filter(is_damaged) {
        store.warn(set_aside(&store.files, &path, "it is not text", None).unwrap_or_else(|it| it));
    }
}

/// Writes what differs between `before` and `after`, so that a flag's value stays out of the file.
pub fn save(files: &Files, before: &Settings, after: &Settings) -> Result<(), StoreWarning> {
    let Some(path) = files.settings_file() else { return Ok(()) };
    let _lock = files.storage.lock(&path).map_err(write_failed(&path))?;
    let unusable = |error: ParseError| {
        let line = error.location.map(|it| format!("line {}: ", it.line)).unwrap_or_default();
        write_failed(&path)(std::io::Error::other(line + &error.cause))
    };
    let text = if files.exists(&path) {
        read_text(&path, files).map_err(unusable)?
    } else {
        format!("{PREAMBLE}version = {VERSION}\n")
    };
    let written = parse(&text, Settings::default())
        .map_err(unusable)?
        .ok_or(StoreWarning::Newer(path.clone()))?;
    let resolved = paths::resolve(written.clone(), &path, files);
    let [before, after] = [before, after].map(|it| paths::for_file(it, &written, &resolved, files));
    let text = edit(&text, &before, &after).map_err(unusable)?;
    files.storage.write(&path, text.as_bytes()).map(drop).map_err(write_failed(&path))
}

/// `cause` as an error at the line of the top-level setting `name`.
pub fn error_at(files: &Files, name: &str, cause: impl Display) -> FileError {
    let path = files.settings_file().unwrap_or_default();
    let location = read_text(&path, files).ok().and_then(|text| locate_setting(&text, name));
    ParseError { location, cause: cause.to_string() }.in_file(&path)
}

fn read_text(path: &Path, files: &Files) -> Result<String, ParseError> {
    file::decode(&files.read(path, MAX_FILE_SIZE)?)
}

/// Whether these bytes came from a failing disk rather than from an editor.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    let text = file::decode_lossy(bytes);
    let is_odd =
        |it: &char| it.is_control() && !it.is_whitespace() || *it == char::REPLACEMENT_CHARACTER;
    text.contains('\0') || 4 * text.chars().filter(is_odd).count() > text.chars().count()
}
