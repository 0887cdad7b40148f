//! Where plugins are found, and what they are called.

use crate::bundled;
use crate::error::PluginError;
use nibbler_platform::{UserFolders, files, installed_folders};
use std::collections::BTreeMap;
use std::env;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

/// What follows the system's own prefix in the file name of a shipped plugin.
const NIBBLER_PREFIX: &str = "nibbler_";

/// The plugins that can be found, by name. If two share a name, the earlier folder wins.
pub struct Catalogue {
    pub plugins: BTreeMap<String, PathBuf>,
    searched: Vec<PathBuf>,
}

impl Catalogue {
    /// Never looks in the current directory, which an empty entry in a search path would mean.
    pub fn scan(folders: &UserFolders) -> Self {
        let search_path = env::var_os("NIBBLER_PLUGIN_PATH").unwrap_or_default();
        let mut users: Vec<_> =
            env::split_paths(&search_path).filter(|it| it != Path::new("")).collect();
        users.extend(folders.data("plugins"));
        let beside = env::current_exe().ok().and_then(|it| it.parent().map(Path::to_owned));
        let installed = installed_folders();

        // Cargo leaves plugins beside the executable, where other libraries may lie too.
        let own_prefix = format!("{DLL_PREFIX}{NIBBLER_PREFIX}");
        let built = files_in(&beside).filter(|(file, _)| file.starts_with(&own_prefix));
        let bundled = bundled::unpack().map(|(file, path)| (file.into(), path));
        let mut plugins = BTreeMap::new();
        for (file, path) in files_in(&users).chain(bundled).chain(files_in(&installed)).chain(built)
        {
            if let Some(name) = plugin_name(&file) {
                plugins.entry(name.into()).or_insert(path);
            }
        }
        let searched = users.into_iter().chain(installed).chain(beside).collect();
        Self { plugins, searched }
    }

    /// Anything with a slash is a path, and anything else a name.
    pub fn resolve(&self, wanted: &str) -> Option<PathBuf> {
        if wanted.contains(std::path::is_separator) {
            std::path::absolute(wanted).ok()
        } else {
            self.plugins.get(self.exact_name(wanted)).cloned()
        }
    }

    /// Like [`Self::resolve`], with an error that lists the known names.
    pub fn find(&self, wanted: &str) -> Result<PathBuf, PluginError> {
        let not_found = || PluginError::NotFound { name: wanted.into(), advice: self.advice() };
        self.resolve(wanted).ok_or_else(not_found)
    }

    /// The name of the plugin that `wanted` names in any letter case, or else `wanted` itself.
    pub fn exact_name<'a>(&'a self, wanted: &'a str) -> &'a str {
        let lower_case = wanted.to_lowercase();
        let similar = self.plugins.keys().find(|name| name.to_lowercase() == lower_case);
        similar.filter(|_| !self.plugins.contains_key(wanted)).map_or(wanted, String::as_str)
    }

    /// What to say when a name is not found.
    pub fn advice(&self) -> String {
        let known: Vec<_> = self.plugins.keys().map(String::as_str).collect();
        let known = if known.is_empty() { "none: run `make`".into() } else { known.join(", ") };
        let searched: Vec<_> =
            self.searched.iter().map(|folder| folder.display().to_string()).collect();
        format!(
            "Known plugins: {known}. A path needs a slash, as in ./NAME{DLL_SUFFIX}. Looked in: {}",
            searched.join(", ")
        )
    }
}

/// The name and the absolute path of each file in the folders.
fn files_in<'a>(
    folders: impl IntoIterator<Item = &'a PathBuf>,
) -> impl Iterator<Item = (String, PathBuf)> {
    let named = |path: PathBuf| {
        Some((path.file_name()?.to_str()?.into(), std::path::absolute(&path).ok()?))
    };
    folders.into_iter().flat_map(|folder| files::list(folder)).filter_map(named)
}

/// `libnibbler_gpu.so`, `libgpu.so` and `gpu.so` are all `gpu`.
pub fn plugin_name(file: &str) -> Option<&str> {
    let stem = file.strip_suffix(DLL_SUFFIX)?;
    let unprefixed = stem.strip_prefix(DLL_PREFIX);
    let name = unprefixed.map_or(stem, |it| it.strip_prefix(NIBBLER_PREFIX).unwrap_or(it));
    (!name.is_empty()).then_some(name)
}
