//! What the two window plugins need that their toolkits, minifb and macroquad, do not offer: a
//! clear error when there is no display, an icon, placing and hiding a window, blocking until there
//! is input, key events that mean the same under every layout, every click, the monitor's refresh
//! rate, the clipboard, and a thread for the window.
//!
//! [`Desktop`] and [`Window`] are the interface. Each window system implements them in a folder of
//! its own, and [`connect`] chooses among the window systems.

mod copy;
mod error;
mod event;
mod frame_log;
mod handles;
mod inbox;
mod interface;
mod keyboard;
#[cfg(any(test, not(target_os = "macos")))]
mod layout;
mod main_thread;
mod paste;
mod placement;
mod pointer;
mod setup;
mod shared;
mod state_tracker;
#[cfg(test)]
mod tests;
mod window_thread;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
pub mod macos;
#[cfg(target_os = "linux")]
pub mod wayland;
#[cfg(windows)]
pub mod windows;
#[cfg(target_os = "linux")]
pub mod x11;
#[cfg(target_os = "linux")]
mod x11_or_wayland;

#[cfg(target_os = "macos")]
pub use macos::{connect, needs_own_process};
#[cfg(windows)]
pub use windows::{connect, needs_own_process};
#[cfg(target_os = "linux")]
pub use x11_or_wayland::{connect, needs_own_process, uses_wayland};

pub use copy::copy;
pub use error::DesktopError;
pub use event::{FrameMap, WindowEvent, coalesce_moves};
pub use frame_log::FrameLog;
pub use handles::NativeHandles;
pub use interface::{
    Desktop, ErrorGuard, EventSink, Hideable, Toolkit, Waker, Window, WindowStatus,
};
pub use main_thread::run_main;
pub use placement::Monitors;
pub use setup::{APP_ID, WindowSetup};
pub use shared::{FrameRequest, Shared};
pub use window_thread::{ThreadedWindow, start_window_thread};

/// The `REQUIRES_` flags of a window. Only Linux may have no window system.
pub fn requirements() -> u32 {
    #[cfg(target_os = "linux")]
    if !x11_or_wayland::has_display() {
        return nibbler_plugin_api::extensions::requirements::REQUIRES_MISSING;
    }
    0
}
