//! The user's folders.

use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Folders {
    data: Option<PathBuf>,
}

impl Folders {
    /// Scripts must be repeatable, so under `--lockstep` only `NIBBLER_HOME` counts.
    pub fn new(lockstep: bool) -> Self {
        let variable =
            |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let xdg = variable("XDG_DATA_HOME").filter(|path| path.is_absolute());
        let shared = xdg.or_else(|| Some(variable("HOME")?.join(".local/share")));
        let usual = shared.filter(|_| !lockstep).map(|shared| shared.join("nibbler"));
        Self { data: variable("NIBBLER_HOME").or(usual) }
    }

    /// The folder for `plugins`, `themes` or `levels`. It need not exist.
    pub fn data(&self, kind: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|data| data.join(kind))
    }
}

/// What is in a folder, in order; nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
