//! The file of `--record`.

use nibbler_content::file::Storage;
use std::path::PathBuf;
use std::sync::Arc;

/// A file that gets the replay of a run's last game.
pub struct RecordTarget {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
    /// With a fixed date, the same game always gives the same file.
    pub has_fixed_date: bool,
    /// Whether the last write worked, once there has been one.
    pub is_written: Option<bool>,
}
