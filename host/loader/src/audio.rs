//! Chooses the sound plugin and queues its cues. The plugin runs on another thread, so that it
//! delays no tick.

use crate::catalogue::Catalogue;
use crate::error::PluginError;
use crate::instance::OpenParams;
use crate::plugin_threads::PluginThreads;
use crate::probe::PluginInfo;
use crate::source::{LoadOptions, Source};
use nibbler_plugin_api::Cue;
use nibbler_plugin_api::abi::KIND_AUDIO;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

/// The name that chooses no sound plugin.
pub const SILENCE: &str = "none";
/// Further cues are dropped if the plugin falls this far behind.
const MAX_QUEUED_CUES: usize = 64;
/// At the end of the game, a plugin that has not closed by then is left running.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// Makes a cue's samples and their rate. The plugin's thread calls this, as it may be slow.
pub type Samples = Box<dyn FnOnce() -> (Vec<i16>, u32) + Send>;

type QueuedCue = (Cue, Option<Samples>);

/// A plugin that has been started, and has not finished closing.
struct Running {
    /// A failure of the default plugin is not reported.
    is_explicit: bool,
    failure: Receiver<PluginError>,
}

pub struct AudioOutput {
    threads: PluginThreads,
    source: Option<Source>,
    /// The current plugin has a queue once it has started, and closes when that is dropped.
    queue: Option<SyncSender<QueuedCue>>,
    running: Vec<Running>,
    default: &'static str,
    /// The plugin that the game started with, which comes first in [`Self::next_name`]'s cycle.
    first: String,
    current: String,
    /// Whether the user named the current plugin.
    is_explicit: bool,
    /// What the plugin gets when it next opens.
    pub params: OpenParams,
    options: LoadOptions,
}

impl AudioOutput {
    /// Fails only if `wanted` cannot be loaded. If the `default` fails, there is no sound.
    pub fn new(
        wanted: Option<String>,
        default: &'static str,
        catalogue: &Catalogue,
        params: OpenParams,
        options: LoadOptions,
    ) -> Result<Self, PluginError> {
        let mut output = Self {
            threads: PluginThreads::default(),
            source: None,
            queue: None,
            running: Vec::new(),
            default,
            first: String::new(),
            current: String::new(),
            is_explicit: false,
            params,
            options,
        };
        output.select(wanted, catalogue)?;
        if output.is_explicit
            && !options.watch
            && let Some(source) = &mut output.source
        {
            source.probe()?;
        }
        Ok(Self { first: output.current.clone(), ..output })
    }

    pub fn name(&self) -> &str {
        &self.current
    }

    /// What the plugin says of itself, if it has been probed on this thread.
    pub fn info(&self) -> Option<&PluginInfo> {
        self.source.as_ref().and_then(Source::probed_info)
    }

    /// The next of the `installed` sound plugins, and after the last one, [`SILENCE`].
    pub fn next_name(&self, installed: Vec<String>) -> Option<String> {
        let others = installed.into_iter().filter(|name| *name != self.first);
        let first = Some(self.first.clone()).filter(|name| name != SILENCE);
        let cycle: Vec<_> = first.into_iter().chain(others).chain([SILENCE.into()]).collect();
        let index = cycle.iter().position(|name| *name == self.current).map_or(0, |it| it + 1);
        cycle.into_iter().cycle().nth(index)
    }

    /// Lets the current plugin close, and chooses the one to start next, or else the default.
    pub fn select(
        &mut self,
        wanted: Option<String>,
        catalogue: &Catalogue,
    ) -> Result<(), PluginError> {
        self.queue = None;
        self.source = None;
        self.is_explicit = wanted.is_some();
        self.current = catalogue.exact_name(wanted.as_deref().unwrap_or(self.default)).into();
        match self.find_current(catalogue) {
            Err(error) if self.is_explicit => Err(error),
            _ => Ok(()),
        }
    }

    /// Starts the plugin that was selected, and returns whether there was one. Starting is a
    /// separate step, so that the first frame need not share a processor with the plugin.
    pub fn start_pending(&mut self) -> bool {
        let (Some(source), None) = (&self.source, &self.queue) else { return false };
        let (queue, cues) = sync_channel::<QueuedCue>(MAX_QUEUED_CUES);
        let failure = self.threads.submit(source.clone(), self.params.clone(), |plugin| {
            cues.into_iter().try_for_each(|(cue, samples)| {
                let (samples, sample_rate) = samples.map(|render| render()).unwrap_or_default();
                plugin.play(&Cue { samples, sample_rate, ..cue })
            })
        });
        self.running.push(Running { is_explicit: self.is_explicit, failure });
        self.queue = Some(queue);
        true
    }

    pub fn play(&self, cue: Cue, samples: Option<Samples>) {
        let Some(queue) = &self.queue else { return };
        // A script's recording must be complete, and there is no clock to keep up with.
        if self.options.lockstep {
            _ = queue.send((cue, samples));
        } else {
            _ = queue.try_send((cue, samples));
        }
    }

    pub fn take_failures(&mut self) -> Vec<PluginError> {
        self.collect_failures(Duration::ZERO)
    }

    /// Under `--watch`: whether the plugin has a new build that passed its probe. If so, the caller
    /// must call [`Self::restart`].
    pub fn probe_if_rebuilt(&mut self) -> Result<bool, PluginError> {
        let Some(source) = &mut self.source else { return Ok(false) };
        if source.is_rebuilt() { source.probe().map(|()| true) } else { Ok(false) }
    }

    /// Lets the plugin close, and makes it the one to start next.
    pub fn restart(&mut self) {
        self.queue = None;
    }

    /// Waits for every plugin to close, and returns the failures that have not been taken yet.
    pub fn close(&mut self) -> Vec<PluginError> {
        self.queue = None;
        self.source = None;
        self.collect_failures(if self.options.lockstep { Duration::MAX } else { CLOSE_TIMEOUT })
    }

    fn collect_failures(&mut self, timeout: Duration) -> Vec<PluginError> {
        let began = Instant::now();
        let mut failures = Vec::new();
        self.running.retain(|Running { is_explicit, failure }| {
            let result = failure.recv_timeout(timeout.saturating_sub(began.elapsed()));
            let is_running = matches!(result, Err(RecvTimeoutError::Timeout));
            if *is_explicit {
                failures.extend(result);
            }
            is_running
        });
        failures
    }

    /// The plugin's thread probes the library, except under `--watch`, which needs to know on this
    /// thread which version was probed.
    fn find_current(&mut self, catalogue: &Catalogue) -> Result<(), PluginError> {
        if self.current != SILENCE {
            let mut source =
                Source::find(self.current.clone(), KIND_AUDIO, catalogue, self.options)?;
            if self.options.watch {
                source.probe()?;
            }
            self.source = Some(source);
        }
        Ok(())
    }
}
