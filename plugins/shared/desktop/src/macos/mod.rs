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

pub use desktop::{connect, needs_own_process};
pub use handles::view_handles;
