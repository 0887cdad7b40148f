//! The state that the host's thread and the window thread share.

use crate::event::coalesce_moves;
use crate::interface::{Waker, Window, WindowStatus};
use crate::setup::WindowSetup;
use nibbler_plugin_api::abi::EVENT_RESIZE;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Event, Moment, Scene};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub struct FrameRequest {
    pub scene: Arc<Scene>,
    pub moment: Moment,
    pub sent: Instant,
}

impl FrameRequest {
    /// The frame's moment, advanced by the time that the frame has waited.
    pub fn current_moment(&self) -> Moment {
        let moment = self.moment;
        let delay = self.sent.elapsed().as_secs_f32();
        if moment.blend_per_second == 0.0 {
            return moment;
        }
        let blend = (moment.blend + delay * moment.blend_per_second).min(1.0);
        Moment { blend, seconds: moment.seconds + f64::from(delay), ..moment }
    }
}

#[derive(Default)]
pub struct State {
    /// Set by the host's thread: whether to show the window and how, whether to turn full screen
    /// on or off, and the frame to draw next.
    pub should_show: bool,
    pub setup: WindowSetup,
    pub full_screen: Option<bool>,
    pub frame: Option<FrameRequest>,
    /// Set by the window thread: whether the window is visible, and has presented a frame since it
    /// appeared.
    pub is_visible: bool,
    pub has_presented: bool,
    pub status: WindowStatus,
    pub events: Vec<InputEvent>,
    /// Why the window thread ended.
    pub failure: Option<String>,
}

impl State {
    /// Whether the window thread has no request to handle.
    pub fn is_idle(&self) -> bool {
        self.should_show && self.frame.is_none() && self.full_screen.is_none()
    }
}

pub struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    /// The window thread waits on the window system, where the condition variable cannot wake it.
    waker: Waker,
}

impl Shared {
    pub(crate) fn new(waker: Waker) -> Self {
        let state = State { should_show: true, ..State::default() };
        Self { state: Mutex::new(state), changed: Condvar::new(), waker }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes the window thread.
    pub(crate) fn update_and_wake(&self, change: impl FnOnce(&mut State)) {
        self.update(change);
        (self.waker)();
    }

    /// Changes the state, and wakes any thread that is in `wait`.
    pub fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state());
        self.changed.notify_all();
    }

    /// Waits until `done` holds or `timeout` has passed. Fails if the window thread has failed.
    pub fn wait(
        &self,
        timeout: Duration,
        done: impl Fn(&State) -> bool,
    ) -> Result<MutexGuard<'_, State>, String> {
        let waiting = |state: &mut State| !done(state) && state.failure.is_none();
        let waited = self.changed.wait_timeout_while(self.state(), timeout, waiting);
        let (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        match state.failure.clone() {
            Some(failure) => Err(failure),
            None => Ok(state),
        }
    }

    /// Carries out the host's request to turn full screen on or off, if there is one.
    pub fn apply_full_screen(&self, window: &mut dyn Window) {
        let request = self.state().full_screen.take();
        if let Some(is_on) = request {
            window.set_full_screen(is_on);
        }
    }

    /// Passes events and the window's status to the host's thread.
    pub fn publish(&self, mut events: Vec<InputEvent>, status: WindowStatus, has_presented: bool) {
        self.update(|state| {
            if std::mem::replace(&mut state.status, status).size != status.size {
                events.push(Event::new(EVENT_RESIZE).into());
            }
            state.events.append(&mut events);
            coalesce_moves(&mut state.events);
            state.has_presented = has_presented;
        });
    }
}
