//! The desktop's storage and system.

use nibbler_content::file::{ClaimedFile, FileKind, Files, Folders, Metadata, Storage};
use nibbler_content::system::{DateTime, FixedOffset, System};
use nibbler_platform::user::{self, OTHER_GAMES_LEVELS};
use nibbler_platform::{UserFolders, file_access, files, random};
use nibbler_storage::Store;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;

/// Every file that this run has read. No output may replace one.
static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub struct Disk;

pub struct Desktop;

/// The file is open for reading alone if it comes with the reason why it cannot be written.
struct Claim(File, Option<ErrorKind>);

/// The disk, with these folders of the user's.
pub fn files_in(user: &UserFolders) -> Files {
    let folders = Folders {
        data: user.data.clone(),
        config: user.config.clone(),
        home: std::env::home_dir(),
        other_levels: OTHER_GAMES_LEVELS.iter().map(PathBuf::from).collect(),
    };
    Files { storage: Arc::new(Disk), folders: folders.into() }
}

pub fn user_files() -> Files {
    files_in(&UserFolders::for_user())
}

/// Without a folder to keep them in, settings and scores last as long as the run.
pub fn store_in(files: &Files) -> Store {
    let has_folder = files.folders.data.is_some() || files.folders.config.is_some();
    Store::new(if has_folder { files.clone() } else { Files::default() }, Arc::new(Desktop))
}

/// Notes a file that the run needs, though it may not read the file itself.
pub fn note_input(path: &Path) {
    READ.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into());
}

pub fn files_read() -> Vec<PathBuf> {
    READ.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
}

impl Storage for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = path.metadata()?;
        let kind = match metadata.file_type() {
            kind if kind.is_file() => FileKind::File,
            kind if kind.is_dir() => FileKind::Folder,
            _ => FileKind::Other,
        };
        let modified = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(Metadata { kind, size: metadata.len(), modified: modified.as_nanos() as u64 })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        files::list(folder)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        note_input(path);
        let mut bytes = Vec::new();
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or(path.into())
    }

    fn canonicalize(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or(path.into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn ClaimedFile>> {
        Ok(Box::new(Claim(files::create(path, bytes)?, None)))
    }

    fn write_cache(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        files::replace_without_sync(path, bytes)
    }

    /// A file that is replaced passes on its permissions.
    fn write_secret(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn ClaimedFile>> {
        file_access::open_private(path)?;
        self.write(path, bytes)
    }

    fn claim(&self, path: &Path) -> io::Result<Box<dyn ClaimedFile>> {
        let claim = match File::options().write(true).open(path) {
            Ok(file) => Claim(file, None),
            // A game on a read-only disk can still be played.
            Err(error) => Claim(File::open(path)?, Some(error.kind())),
        };
        if files::try_lock(&claim.0) {
            Ok(Box::new(claim))
        } else {
            Err(ErrorKind::WouldBlock.into())
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(files::lock(path)?))
    }
}

impl ClaimedFile for Claim {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.1 {
            Some(refusal) => Err(refusal.into()),
            None => files::append(&mut self.0, bytes),
        }
    }

    fn sync(&mut self) -> io::Result<()> {
        self.0.sync_data()
    }
}

impl System for Desktop {
    fn now(&self) -> DateTime<FixedOffset> {
        chrono::Local::now().into()
    }

    fn seed(&self) -> u64 {
        random::seed()
    }

    fn user_name(&self) -> Option<String> {
        user::login_name()
    }

    /// This is asked often, and needs no time zone.
    fn today(&self) -> nibbler_content::daily::Date {
        chrono::Utc::now().date_naive().into()
    }
}
