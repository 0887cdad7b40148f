//! What X11 and Wayland have in common.

pub mod keysyms;
pub mod libraries;
pub mod wake_pipe;
