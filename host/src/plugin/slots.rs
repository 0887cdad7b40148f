//! The front ends behind the keys 1, 2 and 3, and the switch between them.

use super::vet::Fault;
use super::{Catalogue, Greeting, Instance, Loaded, Placement, Source};
use crate::cli::FrontArguments;
use crate::process::{rescue, signals};
use nibbler_plugin_api::Size;
use nibbler_plugin_api::abi::KIND_RENDERER;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum SlotError {
    #[error("there is no plugin named `{name}`. {advice}")]
    NotFound { name: String, advice: String },
    #[error("cannot load {path}: {fault}")]
    Load { path: PathBuf, fault: Fault },
    #[error("cannot open the front end `{name}`: {reason}")]
    Open { name: String, reason: String },
    #[error("the front end `{name}` failed: {reason}")]
    Failed { name: String, reason: String },
    #[error("there is no front end in slot {0}: see --slots")]
    Empty(usize),
    #[error("no front end is left to play in:{}", .0.iter().map(|it| format!("\n  {it}")).collect::<String>())]
    NoneOpens(Vec<SlotError>),
}

pub struct Slots {
    /// Those of the keys, and then any that were chosen in the menu.
    sources: Vec<Source>,
    /// The source of each key.
    keys: Vec<usize>,
    /// The one that `--renderer` pushed out of slot 1. It is the last resort.
    spare: Option<usize>,
    greeting: Greeting,
    placement: Placement,
    current: usize,
    /// The last one that was asked for, which `--watch` goes back to once it is mended.
    chosen: usize,
    front_end: Option<Box<dyn Instance>>,
    /// Failures that the game outlived. They are told at the end, when they can be read.
    pub mishaps: Vec<SlotError>,
}

impl Slots {
    /// Vets every slot, and opens the front end to start with.
    pub fn open(
        arguments: &FrontArguments,
        slots: &[String],
        catalogue: &Catalogue,
        greeting: Greeting,
    ) -> Result<Self, SlotError> {
        let (mut names, placement) = (slots.to_vec(), Placement::new(arguments));
        let asked = arguments.renderer.as_ref().map(|renderer| {
            let file =
                |name: &str| catalogue.resolve(name).and_then(|path| path.canonicalize().ok());
            let same_file =
                |name: &String| file(name).is_some_and(|path| Some(path) == file(renderer));
            let index =
                names.iter().position(|name| name == renderer).or(names.iter().position(same_file));
            names[index.unwrap_or(0)].clone_from(renderer);
            index.unwrap_or(0)
        });
        let find = |name| Source::find(name, KIND_RENDERER, catalogue, placement);
        let mut sources = names.into_iter().map(find).collect::<Result<Vec<_>, _>>()?;
        Source::vet_all(&mut sources)?;
        let (keys, mishaps) = (sources.len(), Vec::new());
        sources.extend(find(slots[0].clone()).ok().filter(|first| first.path != sources[0].path));
        let spare = (sources.len() > keys).then_some(keys);
        let mut slots = Self {
            sources,
            keys: (0..keys).collect(),
            spare,
            greeting,
            placement,
            current: 0,
            chosen: 0,
            front_end: None,
            mishaps,
        };
        match asked {
            Some(index) => slots.open_slot(index)?,
            None => slots.open_any(None, Vec::new()).map(drop)?,
        }
        Ok(Self { chosen: slots.current, ..slots })
    }

    pub fn name(&self) -> &str {
        &self.sources[self.current].name
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn set_stage(&mut self, stage: Size) {
        self.greeting.stage = stage;
    }

    /// The slot of the key `index`, from 0.
    pub fn of_key(&self, index: usize) -> Result<usize, SlotError> {
        self.keys.get(index).copied().ok_or(SlotError::Empty(index + 1))
    }

    pub fn bind(
        &mut self,
        key: usize,
        name: String,
        catalogue: &Catalogue,
    ) -> Result<(), SlotError> {
        let source = self.of_name(name, catalogue)?;
        self.keys.resize(self.keys.len().max(key + 1), source);
        self.keys[key] = source;
        Ok(())
    }

    /// The slot of any installed front end. One that no key has gets a slot of its own.
    pub fn of_name(&mut self, name: String, catalogue: &Catalogue) -> Result<usize, SlotError> {
        if let Some(index) = self.sources.iter().position(|source| source.name == name) {
            return Ok(index);
        }
        self.sources.push(Source::find(name, KIND_RENDERER, catalogue, self.placement)?);
        Ok(self.sources.len() - 1)
    }

    /// Calls the open front end.
    pub fn call<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Instance) -> Result<T, String>,
    ) -> Result<T, SlotError> {
        let outcome = match &mut self.front_end {
            Some(front_end) => call(front_end.as_mut()),
            None => Err("it is closed".into()),
        };
        outcome.map_err(|reason| SlotError::Failed { name: self.name().into(), reason })
    }

    /// Loads the new library, closes the old front end, and opens the new one. If that fails it
    /// goes back, and returns why. An error means that nothing at all is open.
    pub fn switch(&mut self, index: usize) -> Result<Option<SlotError>, SlotError> {
        self.switch_or_revert(index, None)
    }

    /// Under `--watch`: whether the chosen front end has a new build.
    pub fn is_rebuilt(&mut self) -> bool {
        self.sources[self.chosen].is_rebuilt()
    }

    /// Switches to the new build. One that is broken leaves the old one in place.
    pub fn reload(&mut self) -> Result<Option<SlotError>, SlotError> {
        let source = &mut self.sources[self.chosen];
        let earlier = source.clone();
        match Source::vet_all(std::slice::from_mut(source)) {
            Ok(()) => self.switch_or_revert(self.chosen, Some(earlier)),
            Err(refusal) => Ok(Some(refusal)),
        }
    }

    fn switch_or_revert(
        &mut self,
        index: usize,
        earlier: Option<Source>,
    ) -> Result<Option<SlotError>, SlotError> {
        let started = self.sources[index].load().and_then(|loaded| {
            self.close();
            self.start(index, loaded)
        });
        let Err(refusal) = started else {
            self.chosen = index;
            return Ok(None);
        };
        if let Some(earlier) = earlier {
            self.sources[index].revert_to(earlier);
        }
        if self.front_end.is_none() {
            self.reopen()?;
        }
        Ok(Some(refusal))
    }

    /// Opens the current front end again after `close`, or failing that, another.
    pub fn reopen(&mut self) -> Result<(), SlotError> {
        self.open_slot(self.current).or_else(|failure| self.fall_back(failure))
    }

    /// Replaces a front end that has failed with any other.
    pub fn fall_back(&mut self, failure: SlotError) -> Result<(), SlotError> {
        // That it cannot close properly either is no news.
        _ = self.try_to_close();
        let failures = self.open_any(Some(self.current), vec![failure])?;
        self.mishaps.extend(failures.into_iter().next());
        Ok(())
    }

    pub fn close(&mut self) {
        // A signal to the whole job may have ended a relay already.
        if let (Err(reason), false) = (self.try_to_close(), signals::quit_requested()) {
            self.mishaps.push(SlotError::Failed { name: self.name().into(), reason });
        }
    }

    fn try_to_close(&mut self) -> Result<(), String> {
        let closed = self.front_end.take().map_or(Ok(()), Instance::close);
        rescue::end(closed.is_ok());
        closed
    }

    /// Opens the first of slots 3, 2 and 1 that will, and returns the failures on the way.
    fn open_any(
        &mut self,
        except: Option<usize>,
        mut failures: Vec<SlotError>,
    ) -> Result<Vec<SlotError>, SlotError> {
        let failed = except.map(|index| self.sources[index].path.clone());
        for index in self.keys.clone().into_iter().rev().chain(self.spare) {
            if Some(&self.sources[index].path) != failed.as_ref() {
                match self.open_slot(index) {
                    Ok(()) => return Ok(failures),
                    Err(failure) => failures.push(failure),
                }
            }
        }
        Err(SlotError::NoneOpens(failures))
    }

    fn open_slot(&mut self, index: usize) -> Result<(), SlotError> {
        let loaded = self.sources[index].load()?;
        self.start(index, loaded)
    }

    fn start(&mut self, index: usize, loaded: Loaded) -> Result<(), SlotError> {
        let name = &self.sources[index].name;
        rescue::begin((!self.placement.isolates).then_some(name));
        let opened = loaded
            .open(&self.greeting, Box::new(rescue::set_undo))
            .inspect_err(|_| rescue::end(false));
        self.front_end =
            Some(opened.map_err(|reason| SlotError::Open { name: name.clone(), reason })?);
        self.current = index;
        Ok(())
    }
}
