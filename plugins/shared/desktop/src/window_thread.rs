//! Runs a window on another thread than the host's, and passes frames and events between the two.

use crate::interface::{Desktop, Toolkit, WindowStatus};
use crate::main_thread;
use crate::setup::WindowSetup;
use crate::shared::{FrameRequest, Shared};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Moment, Result, Scene, catch_panic};
use std::sync::Arc;
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

/// How long the window thread may take to show or hide the window. OpenGL's first start is slow.
const TIMEOUT: Duration = Duration::from_secs(20);

/// Connects to the window system on the window thread, and then calls `run` there. That is the main
/// thread if the plugin has a process of its own, and otherwise a new one.
pub fn start_window_thread(
    toolkit: Toolkit,
    run: impl FnOnce(Box<dyn Desktop>, &Arc<Shared>) -> Result<()> + Send + 'static,
) -> Result<Arc<Shared>> {
    let (sender, receiver) = sync_channel(1);
    let job = move || {
        let desktop = match crate::connect(toolkit) {
            Ok(desktop) => desktop,
            Err(error) => return drop(sender.send(Err(error))),
        };
        let shared = Arc::new(Shared::new(desktop.waker()));
        _ = sender.send(Ok(shared.clone()));
        let outcome = catch_panic(|| run(desktop, &shared).map_err(|error| error.to_string()));
        shared.update(|state| {
            state.failure = state.failure.take().or(outcome.flatten().err());
            state.is_visible = false;
        });
    };
    if crate::needs_own_process() {
        main_thread::start(Box::new(job))?;
    } else {
        std::thread::Builder::new().name("window".into()).spawn(job)?;
    }
    Ok(receiver.recv().or(Err("the window's thread ended"))??)
}

/// The host's side of a window on the window thread. Dropping it hides or closes the window.
pub struct ThreadedWindow {
    shared: Arc<Shared>,
    scene: Option<Arc<Scene>>,
}

impl ThreadedWindow {
    /// A window that was hidden is shown with `setup`. A new window was created with that setup.
    pub fn show(shared: Arc<Shared>, setup: WindowSetup) -> Result<Self> {
        shared.update_and_wake(|state| {
            state.should_show = true;
            state.setup = setup;
            state.full_screen = None;
        });
        let window = Self { shared, scene: None };
        if !window.shared.wait(TIMEOUT, |state| state.is_visible)?.is_visible {
            return Err("the window did not open in time".into());
        }
        Ok(window)
    }

    pub fn status(&self) -> WindowStatus {
        self.shared.state().status
    }

    pub fn set_full_screen(&self, is_on: bool) {
        self.shared.update_and_wake(|state| state.full_screen = Some(is_on));
    }

    pub fn poll(&self, timeout: Duration) -> Result<Vec<InputEvent>> {
        let mut state = self.shared.wait(timeout, |state| !state.events.is_empty())?;
        Ok(std::mem::take(&mut state.events))
    }

    /// Waits only for the first frame. A later frame replaces any that the window thread has not
    /// begun.
    pub fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<()> {
        let is_first = self.scene.is_none();
        self.scene.take_if(|kept| kept.revision != scene.revision);
        let scene = self.scene.get_or_insert_with(|| Arc::new(scene.clone())).clone();
        self.shared.update_and_wake(|state| {
            state.frame = Some(FrameRequest { scene, moment, sent: Instant::now() })
        });
        drop(self.shared.wait(TIMEOUT, |state| !is_first || state.has_presented)?);
        Ok(())
    }
}

impl Drop for ThreadedWindow {
    fn drop(&mut self) {
        self.shared.update_and_wake(|state| state.should_show = false);
        drop(self.shared.wait(TIMEOUT, |state| !state.is_visible));
    }
}
