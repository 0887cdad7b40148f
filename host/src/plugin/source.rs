//! A plugin's file, from which instances are made: vetted, and vetted again when it changes.
#![allow(unsafe_code)]

use super::direct::Direct;
use super::library::Library;
use super::relay::Relay;
use super::vet::{Fault, vet_all};
use super::{Catalogue, Greeting, Instance, SlotError, UndoKeeper};
use crate::cli::FrontArguments;
use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where plugins run.
#[derive(Clone, Copy)]
pub struct Placement {
    pub isolates: bool,
    pub watches: bool,
    /// Under `--lockstep`, a plugin may take as long as it likes.
    pub is_patient: bool,
}

impl Placement {
    pub fn new(arguments: &FrontArguments) -> Self {
        Self {
            isolates: arguments.isolate || arguments.watch,
            watches: arguments.watch,
            is_patient: arguments.lockstep,
        }
    }
}

/// Changes when a file does.
type Stamp = (u64, u64, i64, i64);

#[derive(Clone)]
pub struct Source {
    /// The name or path by which it was asked for.
    pub name: String,
    pub path: PathBuf,
    kind: u32,
    placement: Placement,
    /// The file as it was when it passed, when it was last tried, and when it was last looked at.
    vetted: Option<Stamp>,
    tried: Option<Stamp>,
    seen: Option<Stamp>,
    /// Under `--watch`, a copy in memory, which a compiler cannot write into.
    copy: Option<Arc<File>>,
}

/// A library that is ready to be opened.
pub enum Loaded {
    Here(Library),
    InRelay(Relay),
}

impl Loaded {
    pub fn open(
        self,
        greeting: &Greeting,
        keep_undo: UndoKeeper,
    ) -> Result<Box<dyn Instance>, String> {
        match self {
            Self::Here(library) => Direct::open(library, greeting, keep_undo),
            Self::InRelay(mut relay) => {
                relay.keep_undo = keep_undo;
                relay.open(greeting).map(|()| Box::new(relay) as _)
            }
        }
    }
}

impl Source {
    pub fn find(
        name: String,
        kind: u32,
        catalogue: &Catalogue,
        placement: Placement,
    ) -> Result<Self, SlotError> {
        match catalogue.resolve(&name) {
            Some(path) => Ok(Self {
                name,
                path,
                kind,
                placement,
                vetted: None,
                tried: None,
                seen: None,
                copy: None,
            }),
            None => Err(SlotError::NotFound { name, advice: catalogue.advice() }),
        }
    }

    /// Vets the files as they are now. One that fails keeps the copy that it had.
    pub fn vet_all(sources: &mut [Self]) -> Result<(), SlotError> {
        let fresh = |source: &mut Self| {
            source.tried = source.stamp();
            let copy = source.placement.watches.then(|| copy_in_memory(&source.path)).flatten();
            Self { vetted: source.tried, copy, ..source.clone() }
        };
        let candidates: Vec<_> = sources.iter_mut().map(fresh).collect();
        let files: Vec<_> = candidates.iter().map(Self::file).collect();
        let verdicts = vet_all(files.iter().map(PathBuf::as_path));
        for ((source, candidate), verdict) in sources.iter_mut().zip(candidates).zip(verdicts) {
            let kind = verdict.map_err(|fault| source.blame(fault))?.kind;
            if kind != source.kind {
                return Err(source.blame(Fault::OtherKind(kind)));
            }
            *source = candidate;
        }
        Ok(())
    }

    /// Whether `--watch` should try the file: it has changed, and has then been left alone.
    pub fn is_rebuilt(&mut self) -> bool {
        let stamp = self.placement.watches.then(|| self.stamp()).flatten();
        let is_settled =
            std::mem::replace(&mut self.seen, stamp) == stamp || self.placement.is_patient;
        stamp.is_some() && stamp != self.tried && is_settled
    }

    /// Goes back to an earlier build, without trying the later one again.
    pub fn revert_to(&mut self, earlier: Self) {
        *self = Self { tried: self.tried, ..earlier };
    }

    pub fn load(&mut self) -> Result<Loaded, SlotError> {
        if self.copy.is_none() && (self.vetted.is_none() || self.vetted != self.stamp()) {
            Self::vet_all(std::slice::from_mut(self))?;
        }
        let loaded = match self.placement.isolates {
            true => {
                Relay::spawn(&self.file(), self.placement.is_patient, None).map(Loaded::InRelay)
            }
            false => Library::load(&self.file()).map(Loaded::Here),
        };
        loaded.map_err(|fault| self.blame(fault))
    }

    fn blame(&self, fault: Fault) -> SlotError {
        SlotError::Load { path: self.path.clone(), fault }
    }

    fn stamp(&self) -> Option<Stamp> {
        self.path
            .metadata()
            .ok()
            .map(|file| (file.ino(), file.size(), file.ctime(), file.ctime_nsec()))
    }

    /// The path by which this process and its children can load it.
    fn file(&self) -> PathBuf {
        let in_memory = |copy: &Arc<File>| {
            format!("/proc/{}/fd/{}", std::process::id(), copy.as_raw_fd()).into()
        };
        self.copy.as_ref().map_or(self.path.clone(), in_memory)
    }
}

/// `None` leaves it to the vetting of the file itself to say what is wrong.
fn copy_in_memory(path: &Path) -> Option<Arc<File>> {
    let mut original = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    let mut copy = file_in_memory()?;
    std::io::copy(&mut original, &mut copy).ok().map(|_| copy.into())
}

pub(super) fn file_in_memory() -> Option<File> {
    // SAFETY: the name is a C string, and a new descriptor has no other owner.
    unsafe {
        let descriptor = libc::memfd_create(c"nibbler-plugin".as_ptr(), libc::MFD_CLOEXEC);
        (descriptor >= 0).then(|| File::from_raw_fd(descriptor))
    }
}
