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
        let mut plugins = BTreeMap::new();
        let mut add = |file: &str, path| {
            name_of(file).map(|name| _ = plugins.entry(name.into()).or_insert(path))
        };
        searched
            .iter()
            .flat_map(|folder| files_in(folder))
            .for_each(|(file, path)| _ = add(&file, path));
        super::carried::unpack().for_each(|(file, path)| _ = add(file, path));

        let beside = env::current_exe().ok().and_then(|it| it.parent().map(Path::to_owned));
        let prefixes = beside.iter().flat_map(|beside| beside.ancestors().take(2));
        let installed: Vec<_> = prefixes.map(|prefix| prefix.join("lib/nibbler")).collect();
        // Cargo leaves plugins beside the executable, where other libraries may lie too.
        let built = beside
            .iter()
            .flat_map(|folder| files_in(folder))
            .filter(|(file, _)| file.starts_with(OWN_PREFIX));
        installed
            .iter()
            .flat_map(|folder| files_in(folder))
            .chain(built)
            .for_each(|(file, path)| _ = add(&file, path));
        searched.extend(installed.into_iter().chain(beside));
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

/// Each one's name and whole path.
fn files_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let named = |path: PathBuf| {
        Some((path.file_name()?.to_str()?.into(), std::path::absolute(&path).ok()?))
    };
    crate::files::list(folder).into_iter().filter_map(named)
}

/// `libnibbler_gpu.so`, `libgpu.so` and `gpu.so` are all `gpu`.
fn name_of(file: &str) -> Option<&str> {
    let stem = file.strip_suffix(env::consts::DLL_SUFFIX)?;
    let name = stem.strip_prefix(OWN_PREFIX).or(stem.strip_prefix("lib")).unwrap_or(stem);
    (!name.is_empty()).then_some(name)
}
