//! Keeps a window as the player left it, across a switch, a reload and a restart.
//!
//! A Rust plugin opens its window as [`Setup::window_state`](crate::Setup::window_state) says, and
//! implements [`Windowed`].
#![allow(unsafe_code)]

use crate::abi::STATUS_OK;
use crate::error::Result;
use crate::extension_list::Extension;
use crate::instance::with_instance;
use std::ffi::c_void;

/// The name of this extension, for the host's table and the plugin's alike.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.window";

/// `x` and `y` are known. Some window systems do not tell a window where it is.
pub const WINDOW_HAS_POSITION: u32 = 1 << 0;
/// The window is maximised.
pub const WINDOW_MAXIMIZED: u32 = 1 << 1;
/// The window covers its monitor.
pub const WINDOW_FULL_SCREEN: u32 = 1 << 2;
/// A tiling window manager has let the window float, and should let the next one float too.
pub const WINDOW_FLOATING: u32 = 1 << 3;

/// A window's size and place, in the window system's own units. For a window that is maximised or
/// covers its monitor, these are the size and place that the window will return to.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WindowState {
    /// The left edge of the content, without the frame, on the desktop.
    pub x: i32,
    /// The top edge of the content, without the frame, on the desktop.
    pub y: i32,
    /// The width of the content. The host ignores a state that has no size.
    pub width: u32,
    /// The height of the content.
    pub height: u32,
    /// `WINDOW_` flags.
    pub flags: u32,
}

/// The table of the host's extension "nibbler.window".
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostWindowTable {
    /// For use in `open`: fills in the state that the last window had, and returns 1, or returns 0
    /// if there was no window. Monitors may have changed since, so keep the window on a monitor.
    pub last_state: unsafe extern "C" fn(context: *mut c_void, state: *mut WindowState) -> u32,
}

/// The table of the plugin's extension "nibbler.window". The table lives as long as the library
/// stays loaded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WindowTable {
    /// Fills in the window's state. Called whenever `capacity` is, so it must be quick. Returns a
    /// `STATUS_`.
    pub state: Option<unsafe extern "C" fn(instance: *mut c_void, state: *mut WindowState) -> u32>,
    /// Optional: turns full screen on (1) or off (0), when the player presses F11. The change may
    /// come later, with `EVENT_RESIZE`. Returns a `STATUS_`.
    pub set_full_screen: Option<unsafe extern "C" fn(instance: *mut c_void, is_on: u32) -> u32>,
}

/// The safe form of [`WindowTable`].
pub trait Windowed {
    /// The window's state. Called after `open` and after each poll, so it must be quick.
    fn window_state(&self) -> WindowState;

    /// Turns full screen on or off. The change may come later, with `EVENT_RESIZE`.
    fn set_full_screen(&mut self, is_on: bool) -> Result<()>;
}

impl WindowState {
    /// Whether all of the `WINDOW_` `flags` are set.
    pub fn has(&self, flags: u32) -> bool {
        self.flags & flags == flags
    }
}

#[doc(hidden)]
pub const fn export<P: Windowed>() -> Extension {
    unsafe extern "C" fn state<P: Windowed>(instance: *mut c_void, out: *mut WindowState) -> u32 {
        // SAFETY: the host keeps the contract of `WindowTable::state`.
        unsafe {
            with_instance::<P>(instance, |it| {
                *out.as_mut().ok_or("the host gave no pointer for the window's state")? =
                    it.plugin.window_state();
                Ok(STATUS_OK)
            })
        }
    }
    unsafe extern "C" fn set_full_screen<P: Windowed>(instance: *mut c_void, is_on: u32) -> u32 {
        // SAFETY: the host passes an open instance.
        unsafe {
            with_instance::<P>(instance, |it| {
                it.plugin.set_full_screen(is_on != 0).map(|()| STATUS_OK)
            })
        }
    }
    let table = const {
        &WindowTable { state: Some(state::<P>), set_full_screen: Some(set_full_screen::<P>) }
    };
    Extension::new(NAME, table)
}
