//! The order in which games were last played. File times cannot give it, as the clock may be wrong.
//!
//! The file has a game's id on each line, the latest first. Losing it costs only the order.

use crate::game_file::{GameFolder, RECENT_REPLAYS, SAVED_GAMES, id_from_path};
use nibbler_content::file::{self, Files};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

const FILE_NAME: &str = "history.txt";
const MAX_FILE_SIZE: u64 = 4 << 20;

/// The files of a folder, the game that was last played first.
pub fn latest_first(folder: &GameFolder, files: &Files) -> Vec<PathBuf> {
    sort(folder.list(files), files)
}

/// Makes a game the latest. A failure is not reported, since a game that is not listed counts as
/// the latest too.
pub fn mark_played(files: &Files, id: &str) {
    let Some(path) = files.data(FILE_NAME) else { return };
    let others = sort([SAVED_GAMES.list(files), RECENT_REPLAYS.list(files)].concat(), files);
    let mut seen = HashSet::new();
    let ids = [id.to_owned()].into_iter().chain(others.iter().map(|path| id_from_path(path)));
    let text: String = ids.filter(|id| seen.insert(id.clone())).map(|id| id + "\n").collect();
    if text != read(files) {
        _ = files.storage.write_cache(&path, text.as_bytes());
    }
}

/// A file that is not listed has come since the list was written, or from a version without one.
/// Such files go first, in the order of their times.
fn sort(mut paths: Vec<PathBuf>, files: &Files) -> Vec<PathBuf> {
    let text = read(files);
    let ranks: HashMap<_, _> = text.lines().zip(0..).collect();
    paths.sort_by_cached_key(|path| {
        let rank = ranks.get(id_from_path(path).as_str()).copied();
        let metadata = rank.is_none().then(|| files.storage.metadata(path).ok()).flatten();
        (rank, Reverse((metadata.map(|it| it.modified), path.clone())))
    });
    paths
}

fn read(files: &Files) -> String {
    let bytes = files.data(FILE_NAME).and_then(|path| files.read(&path, MAX_FILE_SIZE).ok());
    file::decode_lossy(&bytes.unwrap_or_default())
}
