//! What the game keeps for the player: saved games, replays and scores.
//!
//! Nothing here can fail a game. What goes wrong is collected, to be shown.

mod identity;
mod recorder;
mod saved;
mod score;
mod scores;

use crate::files::Folders;
use crate::files::disk::{self, Trouble};
use crate::replay::{Flaw, format};
pub use identity::Identity;
pub use recorder::Recorder;
pub use saved::{SavedGame, Summary};
pub use score::{Placing, Table};
pub use scores::PLACES;
use std::io::Read;
use std::path::{Path, PathBuf};

const REPLAYS_KEPT: usize = 20;
const REPLAY: &str = "replay";

#[derive(Clone, Default)]
pub struct Store {
    pub folders: Folders,
    /// Where `--record` wants the replay.
    record: Option<PathBuf>,
    has_recorded: bool,
    warnings: Vec<String>,
}

impl Store {
    pub fn new(folders: Folders, record: Option<PathBuf>) -> Self {
        Self { folders, record, ..Self::default() }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn warn(&mut self, trouble: Trouble) {
        self.warnings.push(trouble.to_string());
    }

    pub fn attempt<T>(&mut self, outcome: Result<T, Trouble>) -> Option<T> {
        outcome.map_err(|trouble| self.warn(trouble)).ok()
    }

    /// Sets aside what is damaged, so that the player hears of it now and not when it is needed.
    pub fn inspect(&mut self) {
        self.scores();
        self.inspect_saved_games();
    }

    fn record(&mut self, bytes: &[u8]) {
        if let Some(path) = &self.record {
            let written = disk::replace(path, bytes).map_err(disk::writing(path));
            self.has_recorded = self.attempt(written).is_some();
        }
    }

    fn keep_replay(&mut self, id: &str, bytes: &[u8]) {
        self.record(bytes);
        let Some(folder) = self.folders.data("replays") else { return };
        if self.attempt(disk::store(&file_of(&folder, id, REPLAY), bytes)).is_some() {
            // One that the user has put there or renamed is theirs.
            let own = disk::newest_first(&folder, REPLAY).into_iter().filter(|path| is_ours(path));
            own.skip(REPLAYS_KEPT).for_each(|path| _ = std::fs::remove_file(path));
        }
    }
}

fn file_of(folder: &Path, id: &str, extension: &str) -> PathBuf {
    folder.join(format!("{id}.{extension}"))
}

fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Whether this version named the file and could have written it, and so may remove it.
fn is_ours(path: &Path) -> bool {
    let mut start = [0; format::PREAMBLE];
    recorder::is_id(&id_of(path))
        && path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && !matches!(format::check_preamble(&start), Err(Flaw::Newer { .. }))
}
