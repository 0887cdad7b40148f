//! A thread for each sound or input library, which lasts as long as the process.
//!
//! A library that is opened again then waits for its own `close`, so it gets one call at a time.
//! And a thread that never ends never runs the thread-local destructors of an unloaded library.

use crate::error::PluginError;
use crate::instance::{Instance, OpenParams};
use crate::kind::role;
use crate::source::Source;
use nibbler_platform::crash_guard::{self, Guard};
use nibbler_plugin_api::abi::KIND_AUDIO;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub struct PluginThreads(HashMap<PathBuf, Sender<Job>>);

impl PluginThreads {
    /// Opens the plugin on its thread, does `work`, and closes it. The returned channel gets the
    /// reason if the plugin fails, and is disconnected once the plugin is closed.
    pub fn submit(
        &mut self,
        source: Source,
        params: OpenParams,
        work: impl FnOnce(&mut dyn Instance) -> Result<(), String> + Send + 'static,
    ) -> Receiver<PluginError> {
        let library = source.path.canonicalize().unwrap_or(source.path.clone());
        // The guard comes first, as a library can crash while it loads.
        let guard = crash_guard::watch(role(source.kind), source.name_if_in_process());
        let (failure, failures) = channel();
        let job = Box::new(move || {
            let result = run(source, &params, work, guard);
            guard.release(result.is_ok());
            if let Err(error) = result {
                _ = failure.send(error);
            }
        });
        _ = self.0.entry(library).or_insert_with(spawn).send(job);
        failures
    }
}

fn spawn() -> Sender<Job> {
    let (sender, jobs) = channel::<Job>();
    let keep_alive = sender.clone();
    std::thread::spawn(move || {
        let _keep_alive = keep_alive;
        for job in jobs {
            job();
        }
    });
    sender
}

fn run(
    mut source: Source,
    params: &OpenParams,
    work: impl FnOnce(&mut dyn Instance) -> Result<(), String>,
    guard: Guard,
) -> Result<(), PluginError> {
    let loaded = source.load().map_err(|error| error.to_string());
    let failed = |reason| match source.kind {
        KIND_AUDIO => PluginError::AudioFailed { name: source.name.clone(), reason },
        _ => PluginError::InputFailed { name: source.name.clone(), reason },
    };
    let mut plugin = loaded.and_then(|loaded| loaded.open(params, guard)).map_err(failed)?;
    let worked = work(plugin.as_mut()).map_err(failed);
    worked.and(plugin.close().map_err(|reason| PluginError::Close { name: source.name, reason }))
}
