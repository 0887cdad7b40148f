//! A small JSON file that only saves the player some work. A damaged one counts as none.

use nibbler_content::file::{self, Files};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAX_FILE_SIZE: u64 = 16 << 20;

pub fn load<T: DeserializeOwned>(files: &Files, name: &str) -> Option<T> {
    let bytes = files.read(&files.data(name)?, MAX_FILE_SIZE).ok()?;
    serde_json::from_str(&file::decode_lossy(&bytes)).ok()
}

/// Saves a file that the game can make again, so a failure is not reported.
pub fn save_cache(files: &Files, name: &str, value: &impl Serialize) {
    if let (Some(path), Ok(bytes)) = (files.data(name), serde_json::to_vec(value)) {
        _ = files.storage.write_cache(&path, &bytes);
    }
}
