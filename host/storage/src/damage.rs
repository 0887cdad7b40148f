//! Keeps a damaged file under another name, so that nothing in it is lost.

use crate::warning::StoreWarning;
use nibbler_content::file::Files;
use std::path::Path;

/// The `salvaged` part takes the file's place. Returns the message for the player, as an error if
/// the file is still as it was.
pub fn set_aside(
    files: &Files,
    path: &Path,
    cause: impl ToString,
    salvaged: Option<&[u8]>,
) -> Result<StoreWarning, StoreWarning> {
    let numbered = |number| path.with_added_extension(format!("damaged-{number}"));
    let aside = (1..).map(numbered).find(|aside| !files.exists(aside)).unwrap_or_default();
    let storage = &files.storage;
    let replace = |salvaged| {
        storage.write(&aside, &storage.read(path, u64::MAX)?)?;
        storage.write(path, salvaged).map(drop).inspect_err(|_| _ = storage.remove(&aside))
    };
    let moved = salvaged.map_or_else(|| storage.rename(path, &aside), replace);
    let (path, cause) = (path.into(), cause.to_string());
    match moved {
        Ok(()) => {
            Ok(StoreWarning::SetAside { path, cause, aside, is_salvaged: salvaged.is_some() })
        }
        Err(error) => {
            let cause = format!("{cause}, and it cannot be set aside: {error}");
            Err(StoreWarning::Unreadable { path, cause })
        }
    }
}
