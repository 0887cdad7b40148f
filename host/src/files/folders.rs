//! The user's folders.

use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Folders {
    data: Option<PathBuf>,
    config: Option<PathBuf>,
}

impl Folders {
    /// Scripts must be repeatable, so under `--lockstep` only `NIBBLER_HOME` counts.
    pub fn new(lockstep: bool) -> Self {
        let usual = |name, in_home| xdg_folder(name, in_home).filter(|_| !lockstep);
        variable("NIBBLER_HOME").map_or_else(
            || Self {
                data: usual("XDG_DATA_HOME", ".local/share"),
                config: usual("XDG_CONFIG_HOME", ".config"),
            },
            |home| Self::under(&home),
        )
    }

    /// For what can be made again. It changes no game, so a script has it too.
    pub fn cache() -> Option<PathBuf> {
        variable("NIBBLER_HOME")
            .map(|home| home.join("cache"))
            .or_else(|| xdg_folder("XDG_CACHE_HOME", ".cache"))
    }

    pub fn under(home: &Path) -> Self {
        Self { data: Some(home.into()), config: Some(home.into()) }
    }

    pub fn settings_file(&self) -> Option<PathBuf> {
        self.config.as_ref().map(|config| config.join("settings.toml"))
    }

    /// A file or folder of the user's, such as `themes`. It need not exist.
    pub fn data(&self, kind: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|data| data.join(kind))
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn xdg_folder(name: &str, in_home: &str) -> Option<PathBuf> {
    let shared = variable(name)
        .filter(|path| path.is_absolute())
        .or_else(|| Some(variable("HOME")?.join(in_home)));
    shared.map(|shared| shared.join("nibbler"))
}

/// What is in a folder, in order; nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
