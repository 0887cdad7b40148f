//! File permissions, locks and identities. A file in the user's profile is private already.
#![allow(unsafe_code)]

use super::handle::check;
use std::fs::{self, File};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use windows_sys::Win32::Foundation::ERROR_LOCK_VIOLATION;
use windows_sys::Win32::Storage::FileSystem::*;

/// A value that changes whenever the file at a path is written or replaced.
#[derive(Clone, Copy, PartialEq)]
pub struct FileVersion(u64, i64, i64);

impl FileVersion {
    pub fn read(path: &Path) -> Option<Self> {
        // A handle that can neither read nor write does not stand in a compiler's way.
        let file = File::options().access_mode(FILE_READ_ATTRIBUTES).open(path).ok()?;
        let mut times = FILE_BASIC_INFO::default();
        let buffer = (&raw mut times).cast();
        let size = size_of_val(&times) as u32;
        // SAFETY: the handle is open, and the buffer has the type and the size of its class.
        check(unsafe {
            GetFileInformationByHandleEx(file.as_raw_handle(), FileBasicInfo, buffer, size)
        })
        .ok()?;
        Some(Self(file.metadata().ok()?.len(), times.LastWriteTime, times.ChangeTime))
    }
}

/// Opens a file for reading and writing, and creates it if need be.
pub fn open_private(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Creates a folder, and those above it.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Locks `file`, and returns false if another game has it. A file system without locks gives true.
///
/// Nobody else can read a locked range, so the lock is on one byte far beyond the end.
pub fn try_lock(file: &File) -> bool {
    // SAFETY: the handle is open.
    let locked = check(unsafe { LockFile(file.as_raw_handle(), 0, i32::MAX as u32, 1, 0) });
    !locked.is_err_and(|error| error.raw_os_error() == Some(ERROR_LOCK_VIOLATION as i32))
}

/// The file whose lock stands for the whole folder, which cannot be locked itself.
pub(crate) fn open_folder_lock(folder: &Path) -> io::Result<File> {
    open_private(&folder.join(".lock"))
}

/// Makes a rename in `folder` survive a power cut. Some file systems cannot, so errors are ignored.
pub(crate) fn sync_folder(folder: &Path) {
    let opened = File::options().write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder);
    _ = opened.and_then(|folder| folder.sync_all());
}
