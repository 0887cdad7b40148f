//! Where plugins are found, and what they are called.

use crate::files::Folders;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

const OWN_PREFIX: &str = "libnibbler_";

/// The plugins that can be found, by name. Of two with one name, the earlier folder's counts.
pub struct Catalogue {
    pub plugins: BTreeMap<String, PathBuf>,
    searched: Vec<PathBuf>,
    /// Of each plugin that passes its vetting.
    kinds: OnceCell<Vec<Option<u32>>>,
}

impl Catalogue {
    /// Never the current directory, which an empty entry in a search path would mean.
    pub fn scan(folders: &Folders) -> Self {
        let named = env::var_os("NIBBLER_PLUGIN_PATH").unwrap_or_default();
        let mut searched: Vec<_> =
            env::split_paths(&named).filter(|it| it != Path::new("")).collect();
        searched.extend(folders.data("plugins"));
        let beside = env::current_exe().ok().and_then(|it| it.parent().map(Path::to_owned));
        let prefixes = beside.iter().flat_map(|beside| beside.ancestors().take(2));
        searched.extend(prefixes.map(|prefix| prefix.join("lib/nibbler")));

        let mut plugins = BTreeMap::new();
        // Cargo leaves plugins beside the executable, where other libraries may lie too.
        let all =
            searched.iter().map(|it| (it, "")).chain(beside.iter().map(|it| (it, OWN_PREFIX)));
        for (folder, prefix) in all {
            for path in crate::files::list(folder) {
                let file =
                    path.file_name().and_then(|it| it.to_str()).filter(|it| it.starts_with(prefix));
                if let Some(name) = file.and_then(name_of) {
                    plugins
                        .entry(name.into())
                        .or_insert_with(|| std::path::absolute(&path).unwrap_or(path.clone()));
                }
            }
        }
        searched.extend(beside);
        Self { plugins, searched, kinds: OnceCell::new() }
    }

    /// Anything with a slash is a path, and anything else a name.
    pub fn resolve(&self, wanted: &str) -> Option<PathBuf> {
        if wanted.contains('/') {
            std::path::absolute(wanted).ok()
        } else {
            self.plugins.get(wanted).cloned()
        }
    }

    /// Those of a kind that pass their vetting.
    pub fn names_of(&self, kind: u32) -> Vec<String> {
        let kinds = self.kinds.get_or_init(|| {
            let verdicts = super::vet::vet_all(self.plugins.values().map(PathBuf::as_path));
            verdicts.into_iter().map(|verdict| verdict.ok().map(|it| it.kind)).collect()
        });
        let passed = self.plugins.keys().zip(kinds).filter(|&(_, &found)| found == Some(kind));
        passed.map(|(name, _)| name.clone()).collect()
    }

    /// What to say when a name is not found.
    pub fn advice(&self) -> String {
        let known: Vec<_> = self.plugins.keys().map(String::as_str).collect();
        let known = if known.is_empty() { "none: run `make`".into() } else { known.join(", ") };
        let searched: Vec<_> =
            self.searched.iter().map(|folder| folder.display().to_string()).collect();
        format!(
            "Known plugins: {known}. A path needs a slash, as in ./NAME.so. Looked in: {}",
            searched.join(", ")
        )
    }
}

/// `libnibbler_gpu.so`, `libgpu.so` and `gpu.so` are all `gpu`.
fn name_of(file: &str) -> Option<&str> {
    let stem = file.strip_suffix(env::consts::DLL_SUFFIX)?;
    let name = stem.strip_prefix(OWN_PREFIX).or(stem.strip_prefix("lib")).unwrap_or(stem);
    (!name.is_empty()).then_some(name)
}
