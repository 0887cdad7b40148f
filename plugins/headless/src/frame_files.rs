//! A folder with files for each frame.

use nibbler_plugin_api::{Moment, Result};
use std::path::PathBuf;

pub struct FrameFiles {
    folder: PathBuf,
    /// Whether each frame gets files of its own, instead of replacing those of the frame before.
    keeps_all: bool,
}

impl FrameFiles {
    pub fn new(folder: &str, keeps_all: bool) -> Result<Self> {
        std::fs::create_dir_all(folder).map_err(|error| {
            format!("the folder for frames, {folder}, cannot be created: {error}")
        })?;
        Ok(Self { folder: folder.into(), keeps_all })
    }

    pub fn write(&self, moment: Moment, extension: &str, contents: &[u8]) -> Result<()> {
        let name = if self.keeps_all { format!("{:06}", moment.frame) } else { "last".into() };
        let path = self.folder.join(format!("frame-{name}.{extension}"));
        let written = std::fs::write(&path, contents);
        Ok(written.map_err(|error| format!("{} cannot be written: {error}", path.display()))?)
    }
}
