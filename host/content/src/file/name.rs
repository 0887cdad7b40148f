//! Matches a name as a person typed it against the names that exist.

use super::files::Files;
use super::text::compose;
use std::path::{Path, PathBuf};

/// Whether two names differ only in letter case, or in how their accents are encoded.
pub fn is_same(a: &str, b: &str) -> bool {
    folded(a) == folded(b)
}

/// The form in which names that are [the same](is_same) are equal.
pub fn folded(name: &str) -> String {
    compose(name).to_lowercase()
}

/// The candidate that is called exactly `wanted`, or else the first whose name [`is_same`].
pub fn find<T>(mut candidates: Vec<T>, wanted: &str, name: impl Fn(&T) -> String) -> Option<T> {
    let exact = candidates.iter().position(|it| name(it) == wanted);
    let index = exact.or_else(|| candidates.iter().position(|it| is_same(&name(it), wanted)))?;
    Some(candidates.swap_remove(index))
}

/// Like [`find`], by the last part of each path.
pub fn find_file(paths: Vec<PathBuf>, wanted: &str) -> Option<PathBuf> {
    find(paths, wanted, |path| file_name(path))
}

/// The path of `name` in `folder`. The file's name may differ in letter case, since the
/// file may come from a system that ignores case.
pub fn find_in(folder: &Path, name: &str, files: &Files) -> PathBuf {
    let path = folder.join(name);
    if files.exists(&path) {
        return path;
    }
    // The parent of a bare file name is empty, which cannot be listed.
    let siblings = files.storage.list(&path.with_file_name("."));
    find_file(siblings, &file_name(&path))
        .map_or(path.clone(), |it| path.with_file_name(file_name(&it)))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
