//! A plugin's file, from which instances are made. The file is probed again after each change.

use crate::catalogue::Catalogue;
use crate::direct::Direct;
use crate::error::{LoadError, PluginError};
use crate::instance::{Instance, OpenParams};
use crate::library::Library;
use crate::padding::Padding;
use crate::probe::{PluginInfo, probe_all};
use crate::relay::{Relay, RelayOptions};
use nibbler_platform::child::ChildTerminal;
use nibbler_platform::crash_guard::Guard;
use nibbler_platform::file_access::FileVersion;
use nibbler_platform::library;
use nibbler_platform::temporary_file::TemporaryFile;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, Default)]
pub struct LoadOptions {
    /// Whether each plugin runs in a relay process.
    pub isolate: bool,
    /// Whether a plugin is reloaded when its file changes.
    pub watch: bool,
    /// Whether a script drives the game, so that a plugin may take as long as it likes.
    pub lockstep: bool,
}

#[derive(Clone, Default)]
pub struct Source {
    /// The name or path by which the plugin was asked for.
    pub name: String,
    pub path: PathBuf,
    pub kind: u32,
    options: LoadOptions,
    /// What the plugin said in its last probe.
    pub info: PluginInfo,
    /// The file's version when it last passed a probe, was last probed, and was last looked at.
    passed: Option<FileVersion>,
    probed: Option<FileVersion>,
    seen: Option<FileVersion>,
    /// Under `--watch`, a copy of the file that a compiler cannot write into.
    copy: Option<Arc<TemporaryFile>>,
    /// Whether this process still has an older build in memory, which it would use in place of the file.
    is_shadowed: bool,
}

/// A library that is ready to be opened.
pub enum Loaded {
    InProcess(Library),
    InRelay(Relay),
}

impl Loaded {
    pub fn open(self, params: &OpenParams, guard: Guard) -> Result<Box<dyn Instance>, String> {
        let on_undo = Box::new(move |bytes| guard.set_undo_bytes(bytes));
        match self {
            Self::InProcess(library) => Direct::open(library, params, on_undo, &Padding::default()),
            Self::InRelay(mut relay) => {
                relay.on_undo = on_undo;
                relay.open(params, &Padding::default()).map(|()| Box::new(relay) as _)
            }
        }
    }
}

impl Source {
    pub fn find(
        name: String,
        kind: u32,
        catalogue: &Catalogue,
        options: LoadOptions,
    ) -> Result<Self, PluginError> {
        let name = catalogue.exact_name(&name).to_owned();
        let path = catalogue.find(&name)?;
        Ok(Self { name, path, kind, options, ..Self::default() })
    }

    /// The name for the message about a crash, which a plugin in a relay cannot cause.
    pub fn name_if_in_process(&self) -> Option<&str> {
        (!self.uses_relay()).then_some(&self.name)
    }

    pub fn probed_info(&self) -> Option<&PluginInfo> {
        self.passed.map(|_| &self.info)
    }

    fn uses_relay(&self) -> bool {
        self.options.isolate || self.info.needs_own_process || self.is_shadowed
    }

    pub fn probe(&mut self) -> Result<(), PluginError> {
        Self::probe_all(std::slice::from_mut(self))
    }

    /// Probes the files as they are now. A source that fails keeps the copy that it had.
    pub fn probe_all(sources: &mut [Self]) -> Result<(), PluginError> {
        let candidate = |source: &mut Self| {
            source.probed = FileVersion::read(&source.path);
            let copy = if source.options.watch { temporary_copy(&source.path) } else { None };
            let has_changed = source.passed.is_some() && source.passed != source.probed;
            let is_shadowed = source.is_shadowed || has_changed && library::is_loaded(&source.path);
            Self { passed: source.probed, copy, is_shadowed, ..source.clone() }
        };
        let candidates: Vec<_> = sources.iter_mut().map(candidate).collect();
        let results = probe_all(candidates.iter().map(Self::loadable_path));
        for ((source, candidate), result) in sources.iter_mut().zip(candidates).zip(results) {
            let info = result.map_err(|cause| source.error(cause))?;
            let found = info.kind;
            let wanted = source.kind;
            if found != wanted {
                return Err(source.error(LoadError::OtherKind { found, wanted }));
            }
            *source = Self { info, ..candidate };
        }
        Ok(())
    }

    /// Whether `--watch` should try the file: it has changed, and has then stayed the same.
    pub fn is_rebuilt(&mut self) -> bool {
        let version = if self.options.watch { FileVersion::read(&self.path) } else { None };
        let is_stable = std::mem::replace(&mut self.seen, version) == version;
        version.is_some() && version != self.probed && (is_stable || self.options.lockstep)
    }

    /// Goes back to an earlier build, without trying the later one again.
    pub fn revert_to(&mut self, earlier: Self) {
        *self = Self { probed: self.probed, ..earlier };
    }

    pub fn load(&mut self) -> Result<Loaded, PluginError> {
        let has_passed = self.passed.is_some() && self.passed == FileVersion::read(&self.path);
        if self.copy.is_none() && !has_passed {
            self.probe()?;
        }
        let path = self.loadable_path();
        let lockstep = self.options.lockstep;
        let own_process = self.info.needs_own_process;
        let loaded = if self.uses_relay() {
            let options = RelayOptions { lockstep, own_process, terminal: ChildTerminal::Shared };
            Relay::spawn(&path, options).map(Loaded::InRelay)
        } else {
            Library::load(&path).map(Loaded::InProcess)
        };
        loaded.map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: LoadError) -> PluginError {
        PluginError::Load { path: self.path.clone(), cause }
    }

    fn loadable_path(&self) -> PathBuf {
        self.copy.as_ref().map_or(self.path.clone(), |copy| copy.path())
    }
}

/// Finds and probes a plugin of a kind, as the start of a game does, and does not open it.
pub fn check_plugin(name: &str, kind: u32, catalogue: &Catalogue) -> Result<(), PluginError> {
    Source::find(name.into(), kind, catalogue, LoadOptions::default())?.probe()
}

/// If there is no copy, the file itself is probed, and that probe says what is wrong with the file.
fn temporary_copy(path: &Path) -> Option<Arc<TemporaryFile>> {
    if !path.is_file() {
        return None;
    }
    let original = File::open(path).ok()?;
    TemporaryFile::new(original).ok().map(Arc::new)
}
