//! What a run knows of the player's files, and the warnings that it has not shown yet.

use crate::progress::Achievements;
use crate::record_file::RecordFile;
use crate::replay::{RecordTarget, Replay};
use crate::saved::Summaries;
use crate::scores::{CachedBests, Scores};
use crate::warning::{StoreWarning, write_failed};
use nibbler_content::file::{ClaimedFile, Files};
use nibbler_content::system::{FakeSystem, System};
use serde::Serialize;
use std::path::Path;
use std::sync::Arc;

pub struct Store {
    pub files: Files,
    pub system: Arc<dyn System>,
    /// The file of `--record`.
    pub record: Option<RecordTarget>,
    /// The replay that the player has chosen to race. It takes the place of that game's ghost.
    pub rival: Option<Replay>,
    pub(crate) scores: RecordFile<Scores>,
    pub(crate) bests: Option<CachedBests>,
    pub(crate) progress: RecordFile<Achievements>,
    pub(crate) summaries: Summaries,
    pub(crate) warnings: Vec<StoreWarning>,
}

/// The default store is empty and in memory, and its time stands still.
impl Default for Store {
    fn default() -> Self {
        Self::new(Files::default(), Arc::new(FakeSystem::default()))
    }
}

impl Store {
    pub fn new(files: Files, system: Arc<dyn System>) -> Self {
        Self {
            files,
            system,
            record: None,
            rival: None,
            scores: RecordFile::default(),
            bests: None,
            progress: RecordFile::default(),
            summaries: Summaries::default(),
            warnings: Vec::new(),
        }
    }

    pub fn take_warnings(&mut self) -> Vec<StoreWarning> {
        std::mem::take(&mut self.warnings)
    }

    pub fn warn(&mut self, warning: StoreWarning) {
        self.warnings.push(warning);
    }

    pub fn ok_or_warn<T>(&mut self, result: Result<T, StoreWarning>) -> Option<T> {
        result.map_err(|warning| self.warn(warning)).ok()
    }

    /// Writes one of the [small files](crate::small_file).
    pub(crate) fn write_json(&mut self, name: &str, value: &impl Serialize) {
        if let (Some(path), Ok(text)) = (self.files.data(name), serde_json::to_string(value)) {
            self.write(&path, (text + "\n").as_bytes());
        }
    }

    /// Writes a whole file, or warns that it cannot.
    pub(crate) fn write(&mut self, path: &Path, bytes: &[u8]) -> Option<Box<dyn ClaimedFile>> {
        self.ok_or_warn(self.files.storage.write(path, bytes).map_err(write_failed(path)))
    }
}
