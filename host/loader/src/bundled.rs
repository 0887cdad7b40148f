//! Unpacks the plugins that are embedded in this executable, if there are any.

use nibbler_bundled::{DIGEST, LIBRARIES};
use nibbler_platform::temporary_file::TemporaryFile;
use nibbler_platform::{UserFolders, files};
use std::path::PathBuf;

/// Each plugin's file name, and the path at which it can be opened.
pub fn unpack() -> impl Iterator<Item = (&'static str, PathBuf)> {
    let folder = UserFolders::cache().map(|cache| cache.join(format!("plugins-{DIGEST}")));
    LIBRARIES.iter().filter_map(move |&(file, bytes, checksum)| {
        // A checksum is compared, as reading the embedded bytes would keep them all in memory.
        let is_unpacked = |path: &PathBuf| {
            path.metadata().is_ok_and(|it| it.len() == bytes.len() as u64)
                && std::fs::read(path).is_ok_and(|it| crc32fast::hash(&it) == checksum)
        };
        let cached = folder.as_ref().map(|folder| folder.join(file));
        let on_disk = cached.filter(|path| is_unpacked(path) || files::create(path, bytes).is_ok());
        Some((file, on_disk.or_else(|| unpack_temporarily(bytes))?))
    })
}

/// The fallback if the cache folder cannot be written. The file must last as long as the process.
fn unpack_temporarily(bytes: &[u8]) -> Option<PathBuf> {
    Some(std::mem::ManuallyDrop::new(TemporaryFile::new(bytes).ok()?).path())
}
