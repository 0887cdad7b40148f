//! A cache of the saved games' summaries, so that none has to be played through to be listed.

use super::summary::SavedGameSummary;
use crate::game_file::{SAVED_GAMES, id_from_path};
use crate::small_file;
use nibbler_content::file::{Files, Metadata};
use std::collections::BTreeMap;
use std::path::Path;

const FILE_NAME: &str = "saved-games.json";

/// The games whose files are sound and whose earnings are all written, by id. An entry is void once
/// its file has changed. Losing the list costs only the time to play those games through again.
#[derive(Default)]
pub struct Summaries(BTreeMap<String, (Metadata, SavedGameSummary)>);

impl Summaries {
    /// Takes in what other games have added to the file.
    pub fn refresh(&mut self, files: &Files) {
        self.0.append(&mut small_file::load(files, FILE_NAME).unwrap_or_default());
    }

    pub fn get(&self, files: &Files, path: &Path) -> Option<&SavedGameSummary> {
        let (metadata, summary) = self.0.get(&id_from_path(path))?;
        (files.storage.metadata(path).ok() == Some(*metadata)).then_some(summary)
    }

    /// Notes that these games need no recovery, and forgets those whose files have changed.
    pub fn add(&mut self, files: &Files, games: Vec<SavedGameSummary>) {
        let metadata = |id: &str| files.storage.metadata(&SAVED_GAMES.path(files, id)?).ok();
        self.refresh(files);
        for game in games {
            self.0.extend(metadata(&game.id).map(|it| (game.id.clone(), (it, game))));
        }
        self.0.retain(|id, (known, _)| metadata(id) == Some(*known));
        small_file::save_cache(files, FILE_NAME, &self.0);
    }
}
