//! The replays that the menu lists: the recent ones, and those that the player keeps for good.

use super::format::{self, MAX_FILE_SIZE};
use crate::game_file::{KEPT_REPLAYS, RECENT_REPLAYS, id_from_path};
use crate::history;
use crate::saved::SavedGameSummary;
use crate::store::Store;
use crate::warning::{StoreWarning, write_failed};
use std::path::{Path, PathBuf};

const PAGE_SIZE: usize = 8;

#[derive(Default)]
pub struct ReplayPage {
    pub index: usize,
    pub count: usize,
    pub replays: Vec<ListedReplay>,
}

pub struct ListedReplay {
    pub path: PathBuf,
    pub is_kept: bool,
    /// Whether the replay would still be listed if it were not kept.
    pub is_recent: bool,
    /// A file that cannot be read has none.
    pub summary: Option<SavedGameSummary>,
}

impl Store {
    /// The latest game comes first. Only the files on this page are read.
    pub fn replay_page(&self, index: usize) -> ReplayPage {
        let recent = history::latest_first(&RECENT_REPLAYS, &self.files);
        let is_recent = |path: &Path| recent.iter().any(|it| it.file_name() == path.file_name());
        let older = KEPT_REPLAYS.list(&self.files).into_iter().rev().filter(|it| !is_recent(it));
        let all: Vec<_> = recent.iter().cloned().chain(older).collect();
        let count = all.len().div_ceil(PAGE_SIZE).max(1);
        let index = index.min(count - 1);
        let listed = |path: PathBuf| ListedReplay {
            is_kept: self.kept_path(&path).is_some_and(|it| self.files.exists(it)),
            is_recent: is_recent(&path),
            summary: format::open(&path, &self.files)
                .ok()
                .and_then(|replay| SavedGameSummary::of_replay(&id_from_path(&path), &replay)),
            path,
        };
        let replays = all.into_iter().skip(index * PAGE_SIZE).take(PAGE_SIZE).map(listed).collect();
        ReplayPage { index, count, replays }
    }

    pub fn set_kept(&self, replay: &Path, is_kept: bool) -> Result<(), StoreWarning> {
        let Some(kept) = self.kept_path(replay) else { return Ok(()) };
        let storage = &self.files.storage;
        let copy = |bytes: Vec<u8>| storage.write(&kept, &bytes).map(drop);
        let result = if is_kept {
            storage.read(replay, MAX_FILE_SIZE).and_then(copy)
        } else {
            storage.remove(&kept)
        };
        result.map_err(write_failed(&kept))
    }

    fn kept_path(&self, replay: &Path) -> Option<PathBuf> {
        KEPT_REPLAYS.path(&self.files, &id_from_path(replay))
    }
}
