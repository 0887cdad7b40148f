//! Lists the saved games without playing them through, and removes those that nobody will miss.

use super::game::open;
use super::summary::SavedGameSummary;
use crate::game_file::{SAVED_GAMES, is_removable};
use crate::history::latest_first;
use crate::store::Store;
use crate::warning::{StoreWarning, write_failed};
use nibbler_content::file::Files;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Games without progress are kept only while there are no more than this in all.
const USUAL_COUNT: usize = 5;

impl Store {
    /// The unfinished games that nobody is playing, the last one played first. No file is changed.
    pub fn saved_games(&mut self) -> Vec<SavedGameSummary> {
        let files = &self.files;
        self.summaries.refresh(files);
        let summary = |path: PathBuf| match self.summaries.get(files, &path) {
            Some(summary) => files.storage.claim(&path).ok().map(|_| summary.clone()),
            None => open(files, &path).ok().filter(|it| !it.has_ended()).map(|it| it.summary()),
        };
        latest_first(&SAVED_GAMES, files).into_iter().filter_map(summary).collect()
    }

    /// Fails if the game is being played.
    pub fn delete_saved_game(&mut self, id: &str) -> Result<(), StoreWarning> {
        let Some(path) = SAVED_GAMES.path(&self.files, id) else { return Ok(()) };
        remove_unclaimed(&self.files, &path).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => write_failed(&path)(io::Error::other("it is being played")),
            _ => write_failed(&path)(error),
        })
    }

    /// The saved games that may be damaged, or may hold something that has not been written.
    pub(crate) fn unsettled_games(&mut self) -> Vec<PathBuf> {
        self.summaries.refresh(&self.files);
        let mut paths = latest_first(&SAVED_GAMES, &self.files);
        paths.retain(|path| self.summaries.get(&self.files, path).is_none());
        paths
    }

    /// Removes the oldest games without progress. The game that was left last stays in any case.
    pub(crate) fn prune_saved_games(&self) {
        let files = &self.files;
        let paths = latest_first(&SAVED_GAMES, &self.files);
        let games = paths.iter().filter_map(|path| Some((path, self.summaries.get(files, path)?)));
        let (precious, others): (Vec<_>, Vec<_>) = games.partition(|(_, game)| game.has_progress);
        for (path, _) in others.into_iter().skip(USUAL_COUNT.saturating_sub(precious.len())) {
            if *path != paths[0] && is_removable(files, path) {
                _ = remove_unclaimed(files, path);
            }
        }
    }
}

fn remove_unclaimed(files: &Files, path: &Path) -> io::Result<()> {
    let _claim = files.storage.claim(path)?;
    files.storage.remove(path)
}
