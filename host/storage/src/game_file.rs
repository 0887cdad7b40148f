//! Names and lists the files of single games: replays and saved games.

use crate::replay::{Header, ReplayError, format};
use nibbler_content::Choice;
use nibbler_content::file::{FileKind, Files};
use nibbler_content::mode::Mode;
use nibbler_content::system::System;
use std::path::{Path, PathBuf};

/// A folder that has a file for each game, named by the game's id.
pub struct GameFolder {
    name: &'static str,
    extension: &'static str,
}

pub const SAVED_GAMES: GameFolder = GameFolder { name: "saved", extension: "saved" };
pub const RECENT_REPLAYS: GameFolder = GameFolder { name: "replays", extension: "replay" };
pub const KEPT_REPLAYS: GameFolder = GameFolder { name: "kept", extension: "replay" };
pub const BEST_REPLAYS: GameFolder = GameFolder { name: "best", extension: "replay" };

impl GameFolder {
    pub fn path(&self, files: &Files, id: &str) -> Option<PathBuf> {
        Some(files.data(self.name)?.join(format!("{id}.{}", self.extension)))
    }

    pub fn list(&self, files: &Files) -> Vec<PathBuf> {
        let mut paths = files.list_data(self.name);
        paths.retain(|path| path.extension().is_some_and(|it| it == self.extension));
        paths
    }
}

/// An id such as `2026-12-25-120000-arcade-0123abcd`.
pub fn new_id(header: &Header, system: &dyn System) -> String {
    let time: String = header.started.chars().take(19).filter(|&it| it != ':').collect();
    let mode = header.options.mode.name();
    let suffix = system.seed() as u32;
    format!("{}-{mode}-{suffix:08x}", time.replace('T', "-"))
}

pub fn id_from_path(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Whether the game may remove this file. It may not if the user has renamed it or put it there, or
/// if a newer version wrote it.
pub fn is_removable(files: &Files, path: &Path) -> bool {
    let is_newer =
        |start: &[u8]| matches!(format::check_preamble(start), Err(ReplayError::Newer { .. }));
    is_generated_id(&id_from_path(path))
        && files.kind(path) == Some(FileKind::File)
        && files.storage.read(path, format::PREAMBLE_SIZE as u64).is_ok_and(|it| !is_newer(&it))
}

fn is_generated_id(name: &str) -> bool {
    let parts: Vec<_> = name.split('-').collect();
    let [year, month, day, time, mode, suffix] = parts[..] else { return false };
    [year, month, day, time].iter().all(|part| part.parse::<u32>().is_ok())
        && Mode::from_name(mode).is_some()
        && suffix.len() == 8
        && u32::from_str_radix(suffix, 16).is_ok()
}
