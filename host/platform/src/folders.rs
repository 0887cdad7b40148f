//! The user's folders, and the game's own.

use crate::family::user;
use crate::folder_kind::FolderKind;
use std::path::{Path, PathBuf};

/// The default has no folders, so nothing of the user's is read or written.
#[derive(Clone, Debug, Default)]
pub struct UserFolders {
    pub data: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

impl UserFolders {
    /// `NIBBLER_HOME` if it is set, and otherwise the system's usual folders.
    pub fn for_user() -> Self {
        let usual = || Self { data: usual(FolderKind::Data), config: usual(FolderKind::Config) };
        nibbler_home().map_or_else(usual, |home| Self::under(&home))
    }

    /// Only `NIBBLER_HOME`, because a script must give the same result for every user.
    pub fn for_script() -> Self {
        nibbler_home().map(|home| Self::under(&home)).unwrap_or_default()
    }

    fn under(home: &Path) -> Self {
        Self { data: Some(home.into()), config: Some(home.into()) }
    }

    /// The folder for files that can be made again. They affect no game, so scripts use it too.
    pub fn cache() -> Option<PathBuf> {
        nibbler_home().map(|home| home.join("cache")).or_else(|| usual(FolderKind::Cache))
    }

    /// A file or folder in the data folder, such as `themes`. It need not exist.
    pub fn data(&self, name: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|data| data.join(name))
    }
}

/// The folders in which the game's plugins and its page may be installed: under the executable's folder
/// or its parent, and in the `LIBDIR` that `make` was given.
pub fn installed_folders() -> Vec<PathBuf> {
    let executable = std::env::current_exe().unwrap_or_default();
    let prefixes = Vec::from_iter(executable.ancestors().skip(1).take(2));
    let usual = prefixes.iter().map(|prefix| prefix.join("lib").join("nibbler"));
    let multiarch = format!("lib/{}-linux-gnu", std::env::consts::ARCH);
    let others = [option_env!("NIBBLER_LIBDIR").unwrap_or("lib64"), "lib64", &multiarch];
    let others = prefixes
        .last()
        .into_iter()
        .flat_map(|prefix| others.map(|it| prefix.join(it).join("nibbler")));
    usual.chain(others.filter(|folder| folder.is_dir())).collect()
}

fn nibbler_home() -> Option<PathBuf> {
    std::env::var_os("NIBBLER_HOME").filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn usual(kind: FolderKind) -> Option<PathBuf> {
    user::folder(kind).map(|shared| shared.join("nibbler"))
}
