//! The Windows implementation of the interface. It puts a window procedure of its own in front of
//! the toolkit's.

mod clipboard;
mod creation;
mod desktop;
mod focus;
mod handles;
mod icon;
mod keys;
mod library;
mod messages;
mod monitor;
mod mouse;
mod state;
mod wait;
mod window;

pub use desktop::{connect, needs_own_process};
pub use handles::current_wgl_handles;
pub use library::unregister_class;
