//! The files that a run writes at the user's request. None may harm a file that the run needs or
//! that the game keeps, and none is emptied before the run has begun.

use crate::disk;
use crate::error::Error;
use nibbler_platform::{UserFolders, files};
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// What the game keeps in the data folder, but for the recent replays.
const OWN_FILES: [&str; 13] = [
    "scores.jsonl",
    "progress.jsonl",
    "history.txt",
    "choices.json",
    "window.json",
    "saved-games.json",
    "best-scores.json",
    "saved",
    "best",
    "ghosts",
    "kept",
    "drafts",
    "identities",
];
/// The folders in there that the player fills. A plugin's option may name a file of these to read.
const CONTENT_FOLDERS: [&str; 4] = ["languages", "levels", "themes", "plugins"];
/// A theme has its images in a folder, or one further down.
const MAX_DEPTH: usize = 4;
/// A log that passes this size is cut back to half of it.
const MAX_LOG_SIZE: u64 = 16 << 20;

/// An output that is open, and still has what it had before. Dropping it leaves no new file behind.
pub struct Output {
    option: &'static str,
    path: PathBuf,
    pub file: File,
    /// What a device or a pipe has is not ours to replace, so it has no old size.
    old_size: Option<u64>,
    is_new: bool,
}

impl Output {
    /// Opening the file lets any spelling or link be compared with the files that are protected.
    pub fn open(option: &'static str, path: &Path) -> Result<Self, Error> {
        let open = || {
            let is_new = !path.exists();
            let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
            let is_file = file.metadata()?.is_file();
            let old_size = is_file.then(|| file.seek(SeekFrom::End(0))).transpose()?;
            Ok(Self { option, path: path.into(), file, old_size, is_new })
        };
        open().map_err(Error::write_failed(option, path))
    }

    pub fn named(&self) -> (&'static str, &Path) {
        (self.option, &self.path)
    }

    /// The run has begun. Drops the old contents, and keeps what has been written after them.
    pub fn commit(&mut self) -> Result<(), Error> {
        self.is_new = false;
        let Some(old_size @ 1..) = self.old_size else { return Ok(()) };
        let mut replace = || {
            let mut new = Vec::new();
            if self.file.stream_position()? > old_size {
                let mut reader = File::open(&self.path)?;
                reader.seek(SeekFrom::Start(old_size))?;
                reader.read_to_end(&mut new)?;
            }
            self.file.set_len(0)?;
            self.file.rewind()?;
            self.file.write_all(&new)
        };
        replace().map_err(Error::write_failed(self.option, &self.path))
    }

    /// Keeps a plugin or a bot that prints without end from filling the disk. Every writer shares
    /// this file's position.
    pub fn limit_size(&self) -> io::Result<()> {
        let mut file = self.file.try_clone()?;
        let mut trim = move || {
            if file.stream_position()? > MAX_LOG_SIZE {
                file.seek(SeekFrom::Start(MAX_LOG_SIZE / 2))?;
                file.set_len(MAX_LOG_SIZE / 2)?;
                writeln!(
                    file,
                    "\nnibbler: the log has grown too large, and a part is left out here"
                )?;
            }
            io::Result::Ok(())
        };
        std::thread::Builder::new().spawn(move || {
            while trim().is_ok() {
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
        })?;
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if self.is_new && self.file.metadata().is_ok_and(|file| file.len() == 0) {
            _ = self.path.canonicalize().and_then(fs::remove_file);
        }
    }
}

/// Refuses an output that is another output, a file that the run has read, one of the further
/// `inputs`, standard input, or one of the game's own files. Each output comes with its option.
pub fn check(outputs: &[(&'static str, &Path)], mut inputs: Vec<PathBuf>) -> Result<(), Error> {
    let outputs: Vec<_> = outputs.iter().filter(|(_, path)| path.is_file()).collect();
    if outputs.is_empty() {
        return Ok(());
    }
    inputs.extend(disk::files_read().into_iter().chain(std::env::current_exe()));
    let user = UserFolders::for_user();
    let in_data = |names: &[&str]| {
        with_contents(names.iter().filter_map(|name| user.data(name)).collect(), MAX_DEPTH)
    };
    let own = in_data(&OWN_FILES);
    let content = in_data(&CONTENT_FOLDERS);
    let replays = in_data(&["replays"]);
    let settings = disk::files_in(&user).settings_file();
    for (index, &&(option, path)) in outputs.iter().enumerate() {
        let size = size_of_file(path);
        let handle = Handle::from_path(path).ok();
        // Comparing sizes first spares opening thousands of files.
        let is_same = |other: &Path| {
            size_of_file(other) == size
                && handle.is_some()
                && Handle::from_path(other).ok() == handle
        };
        let is_any = |paths: &[PathBuf]| paths.iter().any(|other| is_same(other));
        let is_rival = |&&&(other, path): &&&(&str, &Path)| other != option && is_same(path);
        let what = if is_any(&own) || is_any(settings.as_slice()) {
            "one of the game's own files".into()
        } else if is_any(&inputs) || handle.is_some() && Handle::stdin().ok() == handle {
            "an input of this run".into()
        } else if option != "--option" && is_any(&content) {
            "among your levels, themes and plugins".into()
        } else if option != "--record" && is_any(&replays) {
            "among the game's replays".into()
        } else if let Some((other, _)) = outputs[..index].iter().find(is_rival) {
            format!("the file of {other} too")
        } else {
            continue;
        };
        return Err(Error::HarmfulOutput { option, path: path.into(), what });
    }
    Ok(())
}

fn size_of_file(path: &Path) -> Option<u64> {
    path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len())
}

/// The paths, and all that is in those that are folders.
fn with_contents(mut paths: Vec<PathBuf>, depth: usize) -> Vec<PathBuf> {
    if depth > 0 {
        let contents = paths.iter().flat_map(|path| files::list(path)).collect();
        paths.extend(with_contents(contents, depth - 1));
    }
    paths
}
