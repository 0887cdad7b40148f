//! File permissions, locks and identities.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::Path;

/// A value that changes whenever the file at a path is written or replaced.
#[derive(Clone, Copy, PartialEq)]
pub struct FileVersion(u64, u64, i64, i64);

impl FileVersion {
    pub fn read(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self(file.ino(), file.size(), file.ctime(), file.ctime_nsec()))
    }
}

/// Opens a file for reading and writing. If it is created, no other user can read it.
pub fn open_private(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).mode(0o600).open(path)
}

/// Creates a folder, and those above it, for this user alone.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// Locks `file`, and returns false if another game has it. A file system without locks gives true.
pub fn try_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// The file whose lock stands for the whole folder. On Unix that is the folder itself.
pub(crate) fn open_folder_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Makes a rename in `folder` survive a power cut. Some file systems cannot, so errors are ignored.
pub(crate) fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}
