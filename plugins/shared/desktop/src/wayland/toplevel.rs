//! Maximises the toolkit's `xdg_toplevel` or makes it full screen, and follows its state.
#![allow(unsafe_code)]

use crate::state_tracker::StateTracker;
use nibbler_plugin_api::extensions::window::*;
use std::cell::Cell;
use std::ptr::{NonNull, null};
use wayland_sys::client::{wayland_client_handle, wl_proxy};
use wayland_sys::common::wl_argument;

/// The opcodes of requests, from `xdg-shell.xml`.
const SET_MAXIMIZED: u32 = 9;
const SET_FULLSCREEN: u32 = 11;
const UNSET_FULLSCREEN: u32 = 12;
/// The values of `xdg_toplevel.state`.
const STATES: [(u32, u32); 2] = [(1, WINDOW_MAXIMIZED), (2, WINDOW_FULL_SCREEN)];

// The hooks have no data of their own, and a thread has only one window.
thread_local! {
    static PROXY: Cell<Option<NonNull<wl_proxy>>> = const { Cell::new(None) };
    /// What the compositor asked for while the toolkit was creating the window.
    static FIRST_STATE: Cell<Option<WindowState>> = const { Cell::new(None) };
    static IS_SIZE_FIXED: Cell<bool> = const { Cell::new(false) };
    static TRACKER: Cell<Option<StateTracker>> = const { Cell::new(None) };
}

/// Called when the toolkit has created its toplevel.
pub fn record(proxy: *mut wl_proxy) {
    PROXY.set(NonNull::new(proxy));
}

/// Takes a `configure` event, and returns the size to pass on to the toolkit.
///
/// A length of 0 leaves the choice to the client, which must then return to the size from before it
/// was maximised. The toolkits would keep the maximised size.
pub fn configure(width: i32, height: i32, states: &[u32]) -> (i32, i32) {
    let mut tracker = TRACKER.get();
    let restored = tracker.map(|it| it.state()).unwrap_or_default();
    let now = WindowState {
        width: if width > 0 { width as u32 } else { restored.width },
        height: if height > 0 { height as u32 } else { restored.height },
        flags: STATES.iter().filter(|(state, _)| states.contains(state)).map(|it| it.1).sum(),
        ..WindowState::default()
    };
    IS_SIZE_FIXED.set(now.flags != 0);
    match &mut tracker {
        Some(tracker) => tracker.observe(now),
        None => FIRST_STATE.set(Some(now).filter(|it| it.width > 0 && it.height > 0)),
    }
    TRACKER.set(tracker);
    (now.width as i32, now.height as i32)
}

/// Whether the last `configure` event leaves the window no other size, as it is maximised or in full screen.
pub fn is_size_fixed() -> bool {
    IS_SIZE_FIXED.get()
}

/// The window's size, or zeros before it is attached, which the toolkits take for no change.
pub fn current_size() -> (i32, i32) {
    let size = TRACKER.get().map(|tracker| tracker.current_size()).unwrap_or_default();
    (size.width as i32, size.height as i32)
}

pub struct Toplevel(NonNull<wl_proxy>);

impl Toplevel {
    /// Asks for the flags in `state`. A toolkit could not have them from the start: its first
    /// buffer has its own size, which is a protocol error in a maximised window.
    ///
    /// # Safety
    /// The window that the toolkit has created on this thread outlives the result.
    pub unsafe fn attach(state: WindowState) -> Option<Self> {
        let this = Self(PROXY.take()?);
        let flags = state.flags & !WINDOW_HAS_POSITION;
        let mut tracker = StateTracker::new(WindowState { x: 0, y: 0, flags, ..state });
        if let Some(first) = FIRST_STATE.take() {
            tracker.observe(first);
        }
        TRACKER.set(Some(tracker));
        let requests = [(WINDOW_MAXIMIZED, SET_MAXIMIZED), (WINDOW_FULL_SCREEN, SET_FULLSCREEN)];
        for (flag, opcode) in requests {
            if state.has(flag) {
                this.send(opcode);
            }
        }
        Some(this)
    }

    pub fn tracker(&self) -> StateTracker {
        TRACKER.get().expect("`attach` has set the tracker")
    }

    pub fn set_full_screen(&self, is_on: bool) {
        let mut tracker = self.tracker();
        tracker.request_full_screen(is_on);
        TRACKER.set(Some(tracker));
        self.send(if is_on { SET_FULLSCREEN } else { UNSET_FULLSCREEN });
        // A compositor may have forgotten that the window was maximised.
        if !is_on && tracker.state().has(WINDOW_MAXIMIZED) {
            self.send(SET_MAXIMIZED);
        }
    }

    fn send(&self, opcode: u32) {
        let client = wayland_client_handle();
        let mut any_output = wl_argument { o: null() };
        // SAFETY: the proxy lives, and each request takes no argument or an optional output.
        unsafe { (client.wl_proxy_marshal_array)(self.0.as_ptr(), opcode, &mut any_output) };
    }
}
