//! The front ends behind the keys 1 to 7, and the switch between them.

use crate::catalogue::Catalogue;
use crate::error::PluginError;
use crate::instance::{Instance, OpenParams};
use crate::probe::PluginInfo;
use crate::source::{LoadOptions, Loaded, Source};
use nibbler_platform::crash_guard::{self, Guard, Role};
use nibbler_platform::{signals, user};
use nibbler_plugin_api::abi::KIND_RENDERER;
use nibbler_plugin_api::extensions::requirements::{REQUIRES_MISSING, REQUIRES_TERMINAL};
use std::collections::HashSet;

pub struct Slots {
    /// The keys' front ends, and then any that were chosen by name.
    sources: Vec<Source>,
    /// For each key, an index into `sources`.
    keys: Vec<usize>,
    /// The front end that `--renderer` pushed out of slot 1. It is the last fallback.
    spare: Option<usize>,
    /// What a front end gets when it next opens. Its `window` follows the window that is open.
    pub params: OpenParams,
    options: LoadOptions,
    current: usize,
    /// The front end that was last asked for. `--watch` returns to it once it is fixed.
    chosen: usize,
    front_end: Option<(Box<dyn Instance>, Guard)>,
    /// Whether a call of the open front end has failed, so that it is not expected to close cleanly.
    has_failed: bool,
    /// The front ends that failed to open when they were last tried.
    unopenable: HashSet<usize>,
    /// Failures that the game survived. They are printed at the end, when they can be read.
    pub failures: Vec<PluginError>,
}

impl Slots {
    /// Probes every slot, and opens `renderer`, or else the first front end that will open.
    pub fn open(
        slots: &[String],
        renderer: Option<&String>,
        catalogue: &Catalogue,
        params: OpenParams,
        options: LoadOptions,
    ) -> Result<Self, PluginError> {
        let mut names = slots.to_vec();
        let asked = renderer.map(|renderer| {
            let file =
                |name: &str| catalogue.resolve(name).and_then(|path| path.canonicalize().ok());
            let same_file =
                |name: &String| file(name).is_some_and(|path| Some(path) == file(renderer));
            let index =
                names.iter().position(|name| name == renderer).or(names.iter().position(same_file));
            names[index.unwrap_or(0)].clone_from(renderer);
            index.unwrap_or(0)
        });
        let find = |name| Source::find(name, KIND_RENDERER, catalogue, options);
        let mut sources = names.into_iter().map(find).collect::<Result<Vec<_>, _>>()?;
        Source::probe_all(&mut sources)?;
        let keys = sources.len();
        sources.extend(find(slots[0].clone()).ok().filter(|first| first.path != sources[0].path));
        let spare = (sources.len() > keys).then_some(keys);
        let mut slots = Self {
            sources,
            keys: (0..keys).collect(),
            spare,
            params,
            options,
            current: 0,
            chosen: 0,
            front_end: None,
            has_failed: false,
            unopenable: HashSet::new(),
            failures: Vec::new(),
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

    /// What the open front end says of itself.
    pub fn info(&self) -> &PluginInfo {
        &self.sources[self.current].info
    }

    /// The names of the front ends that have been probed, and what they say of themselves.
    pub fn infos(&self) -> impl Iterator<Item = (&str, &PluginInfo)> {
        self.sources.iter().filter_map(|it| Some((it.name.as_str(), it.probed_info()?)))
    }

    /// The front end of the key `index`, counted from 0.
    pub fn find_by_key(&self, index: usize) -> Result<usize, PluginError> {
        self.keys.get(index).copied().ok_or(PluginError::EmptySlot(index + 1))
    }

    /// The keys, counted from 0, whose front ends are not known to lack what they need.
    pub fn working_keys(&self) -> Vec<usize> {
        let missing = REQUIRES_MISSING | if user::has_terminal() { 0 } else { REQUIRES_TERMINAL };
        let works = |&key: &usize| match self.keys[key] {
            index if index == self.current => true,
            index => {
                self.sources[index].info.requirements & missing == 0
                    && !self.unopenable.contains(&index)
            }
        };
        (0..self.keys.len()).filter(works).collect()
    }

    /// Gives a key to the front end with this name.
    pub fn bind(
        &mut self,
        key: usize,
        name: String,
        catalogue: &Catalogue,
    ) -> Result<(), PluginError> {
        let source = self.find_by_name(name, catalogue)?;
        self.keys.resize(self.keys.len().max(key + 1), source);
        self.keys[key] = source;
        Ok(())
    }

    /// Any installed front end, whether or not a key has it.
    pub fn find_by_name(
        &mut self,
        name: String,
        catalogue: &Catalogue,
    ) -> Result<usize, PluginError> {
        let is_named = |source: &Source| source.name == catalogue.exact_name(&name);
        if let Some(index) = self.sources.iter().position(is_named) {
            return Ok(index);
        }
        self.sources.push(Source::find(name, KIND_RENDERER, catalogue, self.options)?);
        Ok(self.sources.len() - 1)
    }

    /// Calls the open front end.
    pub fn call<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Instance) -> Result<T, String>,
    ) -> Result<T, PluginError> {
        let Some((front_end, _)) = &mut self.front_end else {
            return Err(self.failed("it is closed".into()));
        };
        let value = match call(front_end.as_mut()) {
            Ok(value) => value,
            Err(reason) => {
                self.has_failed = true;
                return Err(self.failed(reason));
            }
        };
        let window = front_end.display().window.filter(|it| it.width > 0 && it.height > 0);
        self.params.window = window.or(self.params.window);
        Ok(value)
    }

    fn failed(&self, reason: String) -> PluginError {
        PluginError::Failed { name: self.name().into(), reason }
    }

    /// Loads the new library, closes the old front end, and opens the new one. If that fails,
    /// the old one is reopened and the reason returned. An `Err` means that nothing is open.
    pub fn switch(&mut self, index: usize) -> Result<Option<PluginError>, PluginError> {
        self.switch_or_revert(index, None)
    }

    /// Under `--watch`: whether the chosen front end has a new build.
    pub fn is_rebuilt(&mut self) -> bool {
        self.sources[self.chosen].is_rebuilt()
    }

    /// Switches to the new build. A build that is broken leaves the old one in place.
    pub fn reload(&mut self) -> Result<Option<PluginError>, PluginError> {
        let source = &mut self.sources[self.chosen];
        let earlier = source.clone();
        match source.probe() {
            Ok(()) => self.switch_or_revert(self.chosen, Some(earlier)),
            Err(error) => Ok(Some(error)),
        }
    }

    fn switch_or_revert(
        &mut self,
        index: usize,
        earlier: Option<Source>,
    ) -> Result<Option<PluginError>, PluginError> {
        let started = self.sources[index].load().and_then(|loaded| {
            self.close();
            self.start(index, loaded)
        });
        let Err(error) = started else {
            self.chosen = index;
            return Ok(None);
        };
        if let Some(earlier) = earlier {
            self.sources[index].revert_to(earlier);
        }
        if self.front_end.is_none() {
            self.reopen()?;
        }
        Ok(Some(error))
    }

    /// Opens the current front end again after `close`, or failing that, another.
    pub fn reopen(&mut self) -> Result<(), PluginError> {
        self.open_slot(self.current).or_else(|failure| self.fall_back(failure))
    }

    /// Closes the current front end and opens it again. Returns its failure if another took its place.
    pub fn restart(&mut self) -> Result<Option<String>, PluginError> {
        self.close();
        let Err(failure) = self.open_slot(self.current) else { return Ok(None) };
        let message = failure.to_string();
        self.fall_back(failure).map(|()| Some(message))
    }

    /// Replaces a front end that has failed with any other.
    pub fn fall_back(&mut self, failure: PluginError) -> Result<(), PluginError> {
        // A front end that has failed is not expected to close cleanly.
        _ = self.try_to_close();
        let failures = self.open_any(Some(self.current), vec![failure])?;
        self.failures.extend(failures.into_iter().next());
        Ok(())
    }

    pub fn close(&mut self) {
        // A signal to the whole job may have ended a relay already.
        if let Err(reason) = self.try_to_close()
            && !signals::quit_requested()
            && !self.has_failed
        {
            self.failures.push(PluginError::Close { name: self.name().into(), reason });
        }
    }

    fn try_to_close(&mut self) -> Result<(), String> {
        let Some((front_end, guard)) = self.front_end.take() else { return Ok(()) };
        let closed = front_end.close();
        guard.release(closed.is_ok());
        closed
    }

    /// Opens the first of slots 3, 2, 1, 4 and so on that works, and returns the failures on the way.
    fn open_any(
        &mut self,
        except: Option<usize>,
        mut failures: Vec<PluginError>,
    ) -> Result<Vec<PluginError>, PluginError> {
        let mut order = self.keys.clone();
        order[..self.keys.len().min(3)].reverse();
        let failed = except.map(|index| self.sources[index].path.clone());
        for index in order.into_iter().chain(self.spare) {
            if Some(&self.sources[index].path) != failed.as_ref() {
                match self.open_slot(index) {
                    Ok(()) => return Ok(failures),
                    Err(failure) => failures.push(failure),
                }
            }
        }
        Err(PluginError::NoneOpens(failures))
    }

    fn open_slot(&mut self, index: usize) -> Result<(), PluginError> {
        let loaded = self.sources[index].load()?;
        self.start(index, loaded)
    }

    fn start(&mut self, index: usize, loaded: Loaded) -> Result<(), PluginError> {
        let source = &self.sources[index];
        let guard = crash_guard::watch(Role::FrontEnd, source.name_if_in_process());
        let front_end = loaded.open(&self.params, guard).map_err(|reason| {
            guard.release(false);
            self.unopenable.insert(index);
            PluginError::Open { name: source.name.clone(), reason }
        })?;
        self.front_end = Some((front_end, guard));
        self.has_failed = false;
        self.current = index;
        self.unopenable.remove(&index);
        Ok(())
    }
}
