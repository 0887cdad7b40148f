//! The macOS implementation of the interface, through AppKit. All of it runs on the main thread of
//! the plugin's own process, which has one window and ends with it.

mod clipboard;
mod delegate;
mod desktop;
mod event_monitor;
mod handles;
mod keys;
mod mouse;
mod screens;
mod state;
mod translation;
mod wait;
mod window;

use crate::error::DesktopError;
use crate::interface::{Desktop, Toolkit};

pub use handles::view_handles;

/// Fails on any thread but the main one.
pub fn connect(toolkit: Toolkit) -> Result<Box<dyn Desktop>, DesktopError> {
    Ok(Box::new(desktop::MacDesktop::connect(toolkit)?))
}

/// Both toolkits need the main thread, and each sets up the whole application as its own.
pub fn needs_own_process() -> bool {
    true
}
