//! The storage, and the folders in it that hold the game's files.

use super::error::ParseError;
use super::memory::MemoryStorage;
use super::storage::{FileKind, Storage};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub struct Files {
    pub storage: Arc<dyn Storage>,
    pub folders: Arc<Folders>,
}

/// A folder that the user does not have is `None`.
#[derive(Default)]
pub struct Folders {
    pub data: Option<PathBuf>,
    pub config: Option<PathBuf>,
    /// The folder that `~` stands for.
    pub home: Option<PathBuf>,
    /// Where other games install their levels.
    pub other_levels: Vec<PathBuf>,
}

/// The default has an empty storage in memory.
impl Default for Files {
    fn default() -> Self {
        Self::under(Path::new("nibbler"), MemoryStorage::default())
    }
}

impl Files {
    /// Keeps both the settings and the data in `folder`.
    pub fn under(folder: &Path, storage: impl Storage + 'static) -> Self {
        let folder = Some(folder.to_owned());
        let folders = Folders { data: folder.clone(), config: folder, ..Folders::default() };
        Self { storage: Arc::new(storage), folders: folders.into() }
    }

    /// A file or folder in the data folder, such as `themes`. It need not exist.
    pub fn data(&self, name: &str) -> Option<PathBuf> {
        self.folders.data.as_ref().map(|data| data.join(name))
    }

    pub fn settings_file(&self) -> Option<PathBuf> {
        self.folders.config.as_ref().map(|config| config.join("settings.toml"))
    }

    /// The entries of a folder in the data folder.
    pub fn list_data(&self, name: &str) -> Vec<PathBuf> {
        self.data(name).map(|folder| self.storage.list(&folder)).unwrap_or_default()
    }

    pub fn exists(&self, path: impl AsRef<Path>) -> bool {
        self.kind(path).is_some()
    }

    pub fn kind(&self, path: impl AsRef<Path>) -> Option<FileKind> {
        self.storage.metadata(path.as_ref()).ok().map(|metadata| metadata.kind)
    }

    /// Reads a file of at most `limit` bytes. A pipe or a device is refused, as it might never end.
    pub fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, ParseError> {
        let unreadable = |error| ParseError::new(format!("it cannot be read: {error}"));
        let metadata = self.storage.metadata(path).map_err(unreadable)?;
        if metadata.kind != FileKind::File {
            return Err(ParseError::new("it is not an ordinary file"));
        }
        if metadata.size > limit {
            return Err(ParseError::too_large(limit));
        }
        let bytes = self.storage.read(path, limit + 1).map_err(unreadable)?;
        if bytes.len() as u64 > limit { Err(ParseError::too_large(limit)) } else { Ok(bytes) }
    }
}
