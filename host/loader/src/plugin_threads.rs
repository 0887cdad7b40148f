//! A thread for each sound or input library, which lasts as long as the process.
//!
//! A library that is opened again then waits for its own `close`, so it gets one call at a time.
//! And a thread that never ends never runs the thread-local destructors of an unloaded library.

use crate::instance::{Instance, OpenParams};
use crate::kind::role;
use crate::source::Source;
use nibbler_platform::crash_guard::{self, Guard};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

/// What is done with a plugin between its `open` and its `close`.
type Work = Box<dyn FnOnce(&mut dyn Instance) -> Result<(), String> + Send>;

pub enum Failure {
    /// The plugin could not be loaded or opened, or has failed in its work.
    InUse(String),
    AtClose(String),
}

struct Job {
    source: Source,
    params: OpenParams,
    work: Work,
    guard: Guard,
    failure: Sender<Failure>,
}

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
    ) -> Receiver<Failure> {
        let library = source.path.canonicalize().unwrap_or(source.path.clone());
        // The guard comes first, as a library can crash while it loads.
        let guard = crash_guard::watch(role(source.kind), source.name_if_in_process());
        let (failure, failures) = channel();
        let job = Job { source, params, work: Box::new(work), guard, failure };
        _ = self.0.entry(library).or_insert_with(spawn).send(job);
        failures
    }
}

fn spawn() -> Sender<Job> {
    let (sender, jobs) = channel::<Job>();
    let keep_alive = sender.clone();
    std::thread::spawn(move || {
        let _keep_alive = keep_alive;
        for Job { source, params, work, guard, failure } in jobs {
            let result = run(source, &params, work, guard);
            guard.release(result.is_ok());
            if let Err(reason) = result {
                _ = failure.send(reason);
            }
        }
    });
    sender
}

fn run(mut source: Source, params: &OpenParams, work: Work, guard: Guard) -> Result<(), Failure> {
    let loaded = source.load().map_err(|error| Failure::InUse(error.to_string()))?;
    let mut plugin = loaded
        .open(params, Box::new(move |bytes| guard.set_undo_bytes(bytes)))
        .map_err(Failure::InUse)?;
    let worked = work(plugin.as_mut()).map_err(Failure::InUse);
    worked.and(plugin.close().map_err(Failure::AtClose))
}
