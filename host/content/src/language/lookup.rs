//! Finds the languages: those that are built in, and the files in the user's `languages` folder.

use crate::assets::LANGUAGES;
use crate::file::{FileError, Files, name};
use std::path::{Path, PathBuf};

/// The code of every language, in order.
pub fn codes(files: &Files) -> Vec<String> {
    let built_in = LANGUAGES.files().filter_map(|file| code_of(file.path()));
    let own = files.list_data("languages").into_iter().filter_map(|path| code_of(&path));
    let mut codes: Vec<_> = built_in.chain(own).collect();
    codes.sort_by_key(|code| name::folded(code));
    codes.dedup_by_key(|code| name::folded(code));
    codes
}

/// The code of the language for a locale such as `pt-BR`, `de_AT.UTF-8` or `zh`. If there is none for
/// its region, another region's will do.
pub fn find(wanted: &str, files: &Files) -> Result<String, FileError> {
    let tag = wanted.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
    let language = |code: &str| name::folded(code.split('-').next().unwrap_or_default());
    let codes = codes(files);
    let exact = codes.iter().find(|code| name::is_same(code, &tag));
    let found = exact.or_else(|| codes.iter().find(|code| language(code) == language(&tag)));
    found.cloned().ok_or_else(|| FileError::UnknownLanguage {
        code: wanted.into(),
        alternatives: crate::alternatives(wanted, codes.clone()),
    })
}

pub(super) fn user_file(code: &str, files: &Files) -> Option<PathBuf> {
    let mut paths = files.list_data("languages").into_iter();
    paths.find(|path| code_of(path).is_some_and(|it| name::is_same(&it, code)))
}

/// Hidden files are those of editors and file managers.
fn code_of(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_str()?;
    let is_language = path.extension()?.eq_ignore_ascii_case("ftl") && !stem.starts_with('.');
    is_language.then(|| stem.replace('_', "-"))
}
