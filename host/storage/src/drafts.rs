//! The editor's unsaved work. Each editor claims a file of its own, so that two never overwrite each other.

use crate::store::Store;
use nibbler_content::file::ClaimedFile;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

const FOLDER: &str = "drafts";
const VERSION: u32 = 1;
const MAX_FILE_SIZE: u64 = 16 << 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Draft {
    /// The level's file, once it has one.
    pub path: Option<PathBuf>,
    /// The checksum of the text that the work began from, or was last saved as. A new level has none.
    pub base: Option<u32>,
    pub text: String,
}

impl Draft {
    /// Work that begins from `text`.
    pub fn of(path: Option<PathBuf>, text: String) -> Self {
        Self { path, base: Some(Self::checksum(&text)), text }
    }

    pub fn checksum(text: &str) -> u32 {
        crc32fast::hash(text.as_bytes())
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<D> {
    nibbler_draft: u32,
    #[serde(flatten)]
    draft: D,
}

pub struct DraftFile {
    path: PathBuf,
    claim: Option<Box<dyn ClaimedFile>>,
    /// The level that this editor has left in the file. A hidden tab's claim lapses, so another may have changed it.
    text: String,
}

impl Store {
    /// The latest of the `wanted` drafts that no editor has open.
    pub fn claim_draft(&self, wanted: impl Fn(&Draft) -> bool) -> Option<(Draft, DraftFile)> {
        let storage = &self.files.storage;
        let mut paths = self.files.list_data(FOLDER);
        paths.retain(|path| path.extension().is_some_and(|it| it == "json"));
        paths.sort_by_cached_key(|path| Reverse(storage.metadata(path).ok().map(|it| it.modified)));
        paths.into_iter().find_map(|path| {
            let draft = self.read_draft(&path).filter(&wanted)?;
            let claim = Some(storage.claim(&path).ok()?);
            let text = draft.text.clone();
            Some((draft, DraftFile { path, claim, text }))
        })
    }

    pub fn write_draft(&mut self, draft: &Draft, file: &mut Option<DraftFile>) {
        let path = file.take().and_then(|file| self.release(file)).or_else(|| {
            let name = || format!("{FOLDER}/{:016x}.json", self.system.seed());
            let mut paths = std::iter::repeat_with(name).map_while(|it| self.files.data(&it));
            paths.find(|path| !self.files.exists(path))
        });
        let json = serde_json::to_vec(&Versioned { nibbler_draft: VERSION, draft });
        if let (Some(path), Ok(json)) = (path, json) {
            *file =
                Some(DraftFile { claim: self.write(&path, &json), path, text: draft.text.clone() });
        }
    }

    pub fn remove_draft(&self, file: DraftFile) {
        if let Some(path) = self.release(file) {
            _ = self.files.storage.remove(&path);
        }
    }

    /// Ends the claim, as not every file system can replace an open file. Returns the path, unless the file
    /// has become another editor's.
    fn release(&self, DraftFile { path, claim, text }: DraftFile) -> Option<PathBuf> {
        drop(claim);
        let is_own = |draft: Draft| draft.text == text && self.files.storage.claim(&path).is_ok();
        self.read_draft(&path).is_none_or(is_own).then_some(path)
    }

    fn read_draft(&self, path: &Path) -> Option<Draft> {
        let bytes = self.files.read(path, MAX_FILE_SIZE).ok()?;
        let Versioned { nibbler_draft, draft } = serde_json::from_slice(&bytes).ok()?;
        (nibbler_draft == VERSION).then_some(draft)
    }
}
