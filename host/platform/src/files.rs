//! Writes files so that a crash, a full disk or a second game cannot corrupt them.

use crate::file_access;
pub use crate::file_access::try_lock;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const TEMPORARY_EXTENSION: &str = "part";
/// A temporary file of this age belongs to a game that was killed.
const MAX_TEMPORARY_AGE: Duration = Duration::from_secs(3600);
/// Only a suspended game holds a lock this long, and other games must go on without the lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// The entries of a folder, sorted by name. A folder that cannot be read has none.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    // As text, since paths compare part by part, which is slow in a large folder.
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths
}

/// Creates or replaces the file atomically, and its folder if need be. Returns the file, locked and
/// open for appending.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<File> {
    file_access::create_private_folder(parent_folder(path))?;
    // A symbolic link stays a link, and a device stays a device.
    let path = path.canonicalize().unwrap_or(path.into());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        let mut device = File::options().write(true).open(path)?;
        return device.write_all(bytes).map(|()| device);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let temporary = temporary_path(&path);
    let write = || {
        let mut file = File::create(&temporary)?;
        try_lock(&file);
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(&temporary, &path)?;
        file_access::sync_folder(parent_folder(&path));
        Ok(file)
    };
    write().inspect_err(|_| _ = fs::remove_file(&temporary))
}

/// Replaces a file atomically, but does not wait for the disk, so a power cut may leave it empty.
pub fn replace_without_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = temporary_path(path);
    let written = fs::write(&temporary, bytes).and_then(|()| fs::rename(&temporary, path));
    written.inspect_err(|_| _ = fs::remove_file(&temporary))
}

/// Appends all of `bytes`, or none of them. The file must be open for writing: in append mode,
/// Windows could neither lock nor shorten it.
pub fn append(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    file.write_all(bytes).inspect_err(|_| _ = file.set_len(length))
}

/// Finds out whether [`create`] would be allowed, without touching the file.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Ok(()),
        _ => File::create(temporary_path(path)).and_then(|_| fs::remove_file(temporary_path(path))),
    }
}

/// Keeps other games from changing a file until the result is dropped. The lock is on the folder,
/// because [`create`] swaps the file itself for another.
pub fn lock(path: &Path) -> io::Result<File> {
    let folder = parent_folder(path);
    let began = Instant::now();
    file_access::create_private_folder(folder)?;
    let lock = file_access::open_folder_lock(folder)?;
    while !try_lock(&lock) {
        if began.elapsed() > LOCK_TIMEOUT {
            return Err(io::Error::other("another game keeps it locked"));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(lock)
}

/// Removes the temporary files that [`create`] left in `folder` when its game was killed.
pub fn remove_stale_temporaries(folder: &Path) {
    let age = |path: &Path| path.metadata().and_then(|file| file.modified()).ok()?.elapsed().ok();
    for path in list(folder) {
        let is_temporary = path.extension().is_some_and(|it| it == TEMPORARY_EXTENSION);
        if is_temporary && age(&path) > Some(MAX_TEMPORARY_AGE) {
            _ = fs::remove_file(path);
        }
    }
}

fn temporary_path(path: &Path) -> PathBuf {
    path.with_added_extension(format!("{}.{TEMPORARY_EXTENSION}", std::process::id()))
}

fn parent_folder(path: &Path) -> &Path {
    path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."))
}
