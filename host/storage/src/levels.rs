//! Writes and deletes the files of the player's own levels.

use crate::store::Store;
use crate::warning::{StoreWarning, write_failed};
use nibbler_content::file::name;
use nibbler_content::level::file_stem;
use std::path::{Path, PathBuf};

impl Store {
    /// Where a level of this name goes. That file may exist, in any letter case.
    pub fn level_path(&self, level_name: &str) -> Option<PathBuf> {
        let file = format!("{}.level", file_stem(level_name));
        Some(name::find_in(&self.files.data("levels")?, &file, &self.files))
    }

    /// The first of `NAME`, `NAME 2` and so on that no level's file has.
    pub fn free_level_name(&self, name: &str) -> String {
        let short: String = name.chars().take(32).collect();
        let mut names = [name.into()].into_iter().chain((2..).map(|it| format!("{short} {it}")));
        let is_free = |it: &String| self.level_path(it).is_none_or(|it| !self.files.exists(it));
        names.find(is_free).unwrap_or_default()
    }

    pub fn save_level(&self, path: &Path, text: &str) -> Result<(), StoreWarning> {
        self.files.storage.write(path, text.as_bytes()).map(drop).map_err(write_failed(path))
    }

    pub fn delete_level(&self, path: &Path) -> Result<(), StoreWarning> {
        self.files.storage.remove(path).map_err(write_failed(path))
    }
}
