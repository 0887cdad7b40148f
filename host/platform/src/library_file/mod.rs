//! Checks a library's header without loading the library. A system's loader reports another
//! architecture as a missing or invalid file, and may crash on a truncated file.

mod header;
#[cfg(test)]
mod tests;

use header::BadHeader;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The headers of every format are within this many bytes.
const START_SIZE: u64 = 64 << 10;

/// The first bytes of each system's libraries.
const SIGNATURES: [(&[u8], &str); 4] = [
    (&object::elf::ELFMAG, "Linux"),
    (b"MZ", "Windows"),
    (&object::macho::MH_MAGIC_64.to_le_bytes(), "macOS"),
    (&object::macho::FAT_MAGIC.to_be_bytes(), "macOS"),
];

#[derive(Debug, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum LibraryFileError {
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("the file is empty: build it again")]
    Empty,
    #[error("it is not a shared library")]
    NotALibrary,
    #[error("it is truncated, at {length} of at least {expected} bytes: build or copy it again")]
    Truncated { length: u64, expected: u64 },
    #[error("it is a library for {found}: build it for {expected}")]
    System { found: String, expected: String },
    #[error("it is for another architecture ({found}): build it for {expected}")]
    Architecture { found: String, expected: String },
}

pub fn check(path: &Path) -> Result<(), LibraryFileError> {
    let unreadable = |error: io::Error| LibraryFileError::Unreadable(error.to_string());
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(LibraryFileError::NotALibrary);
    }
    let own = crate::process::own_executable().and_then(|own| read_start(&own));
    compare(&read_start(path).map_err(unreadable)?, metadata.len(), &own.unwrap_or_default())
}

/// Compares the start of a library of this `length` with the start of the game's own executable,
/// which is empty if the executable cannot be read.
fn compare(start: &[u8], length: u64, own: &[u8]) -> Result<(), LibraryFileError> {
    use LibraryFileError::*;
    let system = find_system(start).ok_or(if start.is_empty() { Empty } else { NotALibrary })?;
    let header = header::parse(start);
    if let Some(own_system) = find_system(own).filter(|&own_system| own_system != system) {
        let other = System { found: system.into(), expected: own_system.into() };
        return Err(if header.is_ok() { other } else { NotALibrary });
    }
    let header = header.map_err(|BadHeader { bytes_needed }| {
        let is_truncated = length < bytes_needed && bytes_needed <= START_SIZE;
        if is_truncated { Truncated { length, expected: bytes_needed } } else { NotALibrary }
    })?;
    if let Ok(own) = header::parse(own)
        && !header.architectures.iter().any(|it| own.architectures.contains(it))
    {
        return Err(Architecture {
            found: header.architectures.join(" and "),
            expected: own.architectures.join(" and "),
        });
    }
    if length < header.length { Err(Truncated { length, expected: header.length }) } else { Ok(()) }
}

/// A file that ends within a signature counts too, since that file is a truncated library.
fn find_system(start: &[u8]) -> Option<&'static str> {
    let matches = |signature: &[u8]| signature.iter().zip(start).all(|(a, b)| a == b);
    let found = SIGNATURES.iter().find(|(signature, _)| !start.is_empty() && matches(signature));
    found.map(|&(_, system)| system)
}

fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::with_capacity(START_SIZE as usize);
    File::open(path)?.take(START_SIZE).read_to_end(&mut start)?;
    Ok(start)
}
