//! A library's copy in the folder for temporary files, for systems that load none from memory.

use std::io::{self, Read};
use std::path::PathBuf;
use tempfile::TempPath;

/// Dropping the value removes the file.
pub struct TemporaryFile(TempPath);

impl TemporaryFile {
    pub fn new(mut contents: impl Read) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        let mut file =
            builder.prefix("nibbler-").suffix(std::env::consts::DLL_SUFFIX).tempfile()?;
        io::copy(&mut contents, &mut file)?;
        // The file is closed, since Windows does not load a file that is open for writing.
        Ok(Self(file.into_temp_path()))
    }

    pub fn path(&self) -> PathBuf {
        self.0.to_path_buf()
    }
}
