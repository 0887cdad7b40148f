//! Remembers the size and place that a maximised or full-screen window will return to.
//!
//! A window system answers a request later or never, and may change a window's size before or after
//! its flags. None of the steps in between may replace the state that the player chose.

use crate::placement::{ENLARGED, to_bounds};
use nibbler_plugin_api::Size;
use nibbler_plugin_api::extensions::window::{WINDOW_FULL_SCREEN, WINDOW_MAXIMIZED, WindowState};

#[derive(Clone, Copy)]
pub struct StateTracker {
    /// The window when it was last neither maximised nor full screen.
    restored: WindowState,
    /// What `restored` was before its last change, if that made the window larger.
    before_growing: Option<WindowState>,
    observed: Option<WindowState>,
    /// The `ENLARGED` flags that the window has asked for, until the window system answers.
    requested: Option<u32>,
}

impl StateTracker {
    /// Tracks a window that has been asked to open in `state`.
    pub fn new(state: WindowState) -> Self {
        let restored = WindowState { flags: state.flags & !ENLARGED, ..state };
        let requested = Some(state.flags & ENLARGED).filter(|&flags| flags != 0);
        Self { restored, before_growing: None, observed: None, requested }
    }

    pub fn request_full_screen(&mut self, is_on: bool) {
        let others = self.state().flags & ENLARGED & !WINDOW_FULL_SCREEN;
        self.requested = Some(others | if is_on { WINDOW_FULL_SCREEN } else { 0 });
    }

    /// Takes the bounds and the flags that the window has now.
    pub fn observe(&mut self, mut now: WindowState) {
        // Some window systems drop the other flag in full screen, and some set it.
        if now.has(WINDOW_FULL_SCREEN) {
            now.flags = now.flags & !WINDOW_MAXIMIZED | self.state().flags & WINDOW_MAXIMIZED;
        }
        if self.observed.is_some_and(|last| last.flags & ENLARGED != 0 && last.flags != now.flags) {
            self.restored = self.state_to_return_to();
            self.before_growing = None;
        }
        let last = self.observed.replace(now);
        let is_resized = last.is_some_and(|last| size(last) != size(now));
        self.requested.take_if(|&mut flags| is_resized || flags == now.flags & ENLARGED);
        let is_enlarged = (now.flags | self.requested.unwrap_or(0)) & ENLARGED != 0;
        if !is_enlarged && last.map(to_bounds) != Some(to_bounds(now)) {
            let old = std::mem::replace(&mut self.restored, now);
            let has_grown = size(old) != size(now) && size(old).fits(size(now));
            self.before_growing = has_grown.then_some(old);
        }
    }

    pub fn state(&self) -> WindowState {
        let flags = self.requested.or(self.observed.map(|it| it.flags & ENLARGED)).unwrap_or(0);
        let restored = self.state_to_return_to();
        WindowState { flags: restored.flags | flags, ..restored }
    }

    /// If the window grew before its flag was set, `restored` has the enlarged size.
    fn state_to_return_to(&self) -> WindowState {
        let enlarged = self.observed.filter(|it| it.flags & ENLARGED != 0);
        let grew_first = enlarged.is_some_and(|it| is_about_as_large(self.restored, it));
        self.before_growing.filter(|_| grew_first).unwrap_or(self.restored)
    }

    /// The size that the window has now.
    pub fn current_size(&self) -> Size {
        size(self.observed.unwrap_or(self.restored))
    }
}

/// A window may grow in steps. Wine gives it a maximised size of its own, and then the window
/// manager's, which has another title bar.
fn is_about_as_large(state: WindowState, enlarged: WindowState) -> bool {
    state.width == enlarged.width && state.height.abs_diff(enlarged.height) <= enlarged.height / 20
}

fn size(state: WindowState) -> Size {
    to_bounds(state).size
}
