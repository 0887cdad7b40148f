//! What the game needs of the place where files are kept: a disk, a browser's storage, or memory.

use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

pub trait Storage: Send + Sync {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// The entries of a folder, sorted by name. A folder that cannot be read has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Reads a file, but no more than its first `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The path that means the same in every current directory.
    fn absolute(&self, path: &Path) -> PathBuf {
        path.into()
    }

    /// The absolute path of a file, with its links followed.
    fn canonicalize(&self, path: &Path) -> PathBuf {
        path.into()
    }

    /// Replaces a file atomically and durably, and creates its folder if need be.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn ClaimedFile>>;

    /// Like [`Self::write`], for a file that can be made again. A power cut may leave it empty.
    fn write_cache(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes).map(drop)
    }

    /// Like [`Self::write`], for a file that no other user may read.
    fn write_secret(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn ClaimedFile>> {
        self.write(path, bytes)
    }

    /// Fails with [`io::ErrorKind::WouldBlock`] if another game has claimed the file.
    fn claim(&self, path: &Path) -> io::Result<Box<dyn ClaimedFile>>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Keeps other games from changing any file beside `path` until the result is dropped.
    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }
}

/// No other game can claim the file until this value is dropped.
pub trait ClaimedFile: Send {
    /// Appends all of `bytes`, or none of them.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Makes what has been appended survive a power cut.
    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A file whose metadata is the same as before has not been changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Metadata {
    pub kind: FileKind,
    pub size: u64,
    /// The time of the last change, in any unit.
    pub modified: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device.
    Other,
}
