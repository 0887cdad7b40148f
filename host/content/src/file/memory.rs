//! Storage that lasts as long as the run. It serves the tests, and a player who has no home folder.

use super::storage::{ClaimedFile, FileKind, Metadata, Storage};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Bound::{Excluded, Unbounded};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// A clone has the same files.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, File>,
    /// The number of writes so far, which stands for the time.
    writes: u64,
}

struct File {
    bytes: Vec<u8>,
    modified: u64,
    /// The file is claimed for as long as the `Claim` that owns this path lives.
    claim: Weak<Path>,
}

struct Claim {
    storage: MemoryStorage,
    path: Arc<Path>,
}

impl MemoryStorage {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn file(&mut self, path: &Path) -> io::Result<&mut File> {
        self.files.get_mut(path).ok_or(ErrorKind::NotFound.into())
    }

    /// The paths of the files in a folder and in its subfolders, relative to the folder.
    fn below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        let later = self.files.range::<Path, _>((Excluded(folder), Unbounded));
        later.map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }

    fn next_time(&mut self) -> u64 {
        self.writes += 1;
        self.writes
    }
}

impl Storage for MemoryStorage {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let mut contents = self.contents();
        if contents.below(path).next().is_some() {
            return Ok(Metadata { kind: FileKind::Folder, size: 0, modified: 0 });
        }
        let File { bytes, modified, .. } = contents.file(path)?;
        Ok(Metadata { kind: FileKind::File, size: bytes.len() as u64, modified: *modified })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let contents = self.contents();
        let names: BTreeSet<_> = contents.below(folder).filter_map(|it| it.iter().next()).collect();
        names.into_iter().map(|name| folder.join(name)).collect()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut contents = self.contents();
        let bytes = &contents.file(path)?.bytes;
        Ok(bytes[..limit.min(bytes.len() as u64) as usize].into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn ClaimedFile>> {
        let claim = Claim { storage: self.clone(), path: path.into() };
        let mut contents = self.contents();
        let modified = contents.next_time();
        let file = File { bytes: bytes.into(), modified, claim: Arc::downgrade(&claim.path) };
        contents.files.insert(path.into(), file);
        Ok(Box::new(claim))
    }

    fn claim(&self, path: &Path) -> io::Result<Box<dyn ClaimedFile>> {
        let mut contents = self.contents();
        let file = contents.file(path)?;
        if file.claim.strong_count() > 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let claim = Claim { storage: self.clone(), path: path.into() };
        file.claim = Arc::downgrade(&claim.path);
        Ok(Box::new(claim))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        let file = contents.files.remove(from).ok_or(ErrorKind::NotFound)?;
        contents.files.insert(to.into(), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().files.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}

impl ClaimedFile for Claim {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.storage.contents();
        let modified = contents.next_time();
        let file = contents.file(&self.path)?;
        file.bytes.extend(bytes);
        file.modified = modified;
        Ok(())
    }
}
