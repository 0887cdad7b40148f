//! Keeps the player's files in the browser's local storage, which all tabs share. `page/storage.js`
//! has the format.

use crate::page;
use nibbler_content::file::{ClaimedFile, FileKind, Files, Metadata, Storage};
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The folder for both the settings and the data.
pub const FOLDER: &str = "nibbler";

struct LocalStorage;

/// The page's number for the claim.
struct Claim(u32);

/// There are none in a browser that refuses its storage to the page.
pub fn files() -> Option<Files> {
    page::call("listFiles", FOLDER, &[]).ok()?;
    Some(Files::under(Path::new(FOLDER), LocalStorage))
}

fn call(name: &str, argument: impl serde::Serialize, data: &[u8]) -> io::Result<Vec<u8>> {
    page::call(name, argument, data).map_err(|error| match error.as_str() {
        "NotFoundError" => ErrorKind::NotFound.into(),
        "NoModificationAllowedError" => io::Error::new(ErrorKind::WouldBlock, "another tab has it"),
        "QuotaExceededError" => io::Error::other("the browser's storage is full"),
        _ => io::Error::other(error),
    })
}

/// The files in a folder and in its subfolders.
fn below(folder: &Path) -> Vec<PathBuf> {
    page::get("listFiles", folder.join(""))
}

impl Storage for LocalStorage {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        match call("fileMetadata", path, &[]) {
            Ok(answer) => {
                let (size, modified) = serde_json::from_slice(&answer)?;
                Ok(Metadata { kind: FileKind::File, size, modified })
            }
            Err(error) if below(path).is_empty() => Err(error),
            Err(_) => Ok(Metadata { kind: FileKind::Folder, size: 0, modified: 0 }),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entry =
            |path: PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
        BTreeSet::from_iter(below(folder).into_iter().filter_map(entry)).into_iter().collect()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = call("readFile", path, &[])?;
        bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn ClaimedFile>> {
        Ok(Box::new(Claim(serde_json::from_slice(&call("writeFile", path, bytes)?)?)))
    }

    fn claim(&self, path: &Path) -> io::Result<Box<dyn ClaimedFile>> {
        Ok(Box::new(Claim(serde_json::from_slice(&call("claimFile", path, &[])?)?)))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        call("renameFile", [from, to], &[]).map(drop)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        call("removeFile", path, &[]).map(drop)
    }
}

impl ClaimedFile for Claim {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        call("appendToFile", self.0, bytes).map(drop)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        page::send("releaseFile", self.0);
    }
}
