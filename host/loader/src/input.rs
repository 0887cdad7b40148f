//! Runs the input plugin on another thread, where it can wait for its devices, and takes its events.

use crate::catalogue::Catalogue;
use crate::error::PluginError;
use crate::instance::{Instance, OpenParams, Wait};
use crate::plugin_threads::PluginThreads;
use crate::probe::PluginInfo;
use crate::source::{LoadOptions, Source};
use nibbler_plugin_api::abi::KIND_INPUT;
use nibbler_plugin_api::events::InputEvent;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

/// The name that chooses no input plugin.
pub const NO_INPUT: &str = "none";
/// The longest time that `poll` may block, and so the longest delay before a close.
const POLL_TIMEOUT: Duration = Duration::from_millis(50);
/// A plugin that does not wait is polled no more often than this.
const MIN_POLL_INTERVAL: Duration = Duration::from_millis(4);
/// Further events are dropped while this many are waiting for the game.
const MAX_QUEUED_EVENTS: usize = 1024;
/// At the end of the game, a plugin that has not closed by then is left running.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

struct Running {
    events: Receiver<InputEvent>,
    failure: Receiver<PluginError>,
    /// The plugin closes when this is dropped.
    keep_open: Option<Arc<()>>,
}

pub struct InputDevices {
    threads: PluginThreads,
    source: Option<Source>,
    running: Option<Running>,
    /// Whether the user named the plugin. A failure of the default plugin is not reported.
    pub is_explicit: bool,
    /// What the plugin gets when it next opens.
    pub params: OpenParams,
}

impl InputDevices {
    /// Fails only if `wanted` cannot be loaded. If the `default` fails, no input plugin runs.
    pub fn new(
        wanted: Option<String>,
        default: &str,
        catalogue: &Catalogue,
        params: OpenParams,
        options: LoadOptions,
    ) -> Result<Self, PluginError> {
        let is_explicit = wanted.is_some();
        let name = wanted.unwrap_or(default.into());
        // The plugin's thread probes the default plugin, so that the first frame need not wait.
        let find = || {
            let mut source = Source::find(name.clone(), KIND_INPUT, catalogue, options)?;
            if is_explicit || options.watch {
                source.probe()?;
            }
            Ok(source)
        };
        let source = if name.eq_ignore_ascii_case(NO_INPUT) {
            None
        } else if is_explicit {
            Some(find()?)
        } else {
            find().ok()
        };
        Ok(Self { threads: PluginThreads::default(), source, running: None, is_explicit, params })
    }

    /// The name or path by which the plugin was asked for.
    pub fn name(&self) -> Option<&str> {
        self.source.as_ref().map(|source| source.name.as_str())
    }

    /// What the plugin says of itself, if it has been probed on this thread.
    pub fn info(&self) -> Option<&PluginInfo> {
        self.source.as_ref().and_then(Source::probed_info)
    }

    /// Starts the plugin, unless it has been started, and returns its new events. An error means
    /// that the plugin has failed and is closed.
    pub fn take_events(&mut self) -> Result<Vec<InputEvent>, PluginError> {
        let Some(source) = &self.source else { return Ok(Vec::new()) };
        let running = self.running.get_or_insert_with(|| {
            let (sender, events) = sync_channel(MAX_QUEUED_EVENTS);
            let keep_open = Arc::new(());
            let is_wanted = Arc::downgrade(&keep_open);
            let work = move |plugin: &mut dyn Instance| forward(plugin, &sender, &is_wanted);
            let failure = self.threads.submit(source.clone(), self.params.clone(), work);
            Running { events, failure, keep_open: Some(keep_open) }
        });
        let events: Vec<_> = running.events.try_iter().take(MAX_QUEUED_EVENTS).collect();
        if events.is_empty()
            && let Ok(failure) = running.failure.try_recv()
        {
            return Err(failure);
        }
        Ok(events)
    }

    /// Under `--watch`: whether the plugin has a new build that passed its probe. If so, the caller
    /// must call [`Self::restart`].
    pub fn probe_if_rebuilt(&mut self) -> Result<bool, PluginError> {
        let Some(source) = &mut self.source else { return Ok(false) };
        if source.is_rebuilt() { source.probe().map(|()| true) } else { Ok(false) }
    }

    /// Lets the plugin close. The next call of [`Self::take_events`] opens it again.
    pub fn restart(&mut self) {
        self.running = None;
    }

    /// Tells the plugin to close, and does not wait for that.
    pub fn begin_to_close(&mut self) {
        if let Some(running) = &mut self.running {
            running.keep_open = None;
        }
    }

    /// Waits for the plugin to close, and returns a failure that is to be reported.
    pub fn close(&mut self) -> Option<PluginError> {
        self.begin_to_close();
        let failure = self.running.take()?.failure.recv_timeout(CLOSE_TIMEOUT).ok()?;
        self.is_explicit.then_some(failure)
    }
}

fn forward(
    plugin: &mut dyn Instance,
    queue: &SyncSender<InputEvent>,
    is_wanted: &Weak<()>,
) -> Result<(), String> {
    while is_wanted.strong_count() > 0 {
        let began = Instant::now();
        let (events, _) = plugin.poll(Wait::AtMost(POLL_TIMEOUT))?;
        for event in events {
            _ = queue.try_send(event);
        }
        std::thread::sleep(MIN_POLL_INTERVAL.saturating_sub(began.elapsed()));
    }
    Ok(())
}
