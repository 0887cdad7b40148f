//! The Wayland implementation of the interface. A compositor sends keys only to the client that has
//! the focus, so this module shares the toolkit's connection, with an event queue of its own.

mod clipboard;
mod compose;
mod desktop;
mod handles;
mod hooks;
mod keymap;
mod outputs;
mod pointer;
mod scale;
mod seat;
mod survey;
mod toplevel;
mod window;

pub(crate) use desktop::WaylandDesktop;
pub use handles::surface_handles;
pub use hooks::hook;
