//! Abilities beyond the tables of version 1. Each is optional, and has a file of its own.
//!
//! To offer an extension, a Rust plugin implements the extension's trait, and names the module
//! after its type: `export_renderer!(Window, own_process, window)`. The plugin reaches the host's
//! extensions through [`Setup`](crate::Setup).

pub mod clipboard;
pub mod drawing;
pub mod gamepad;
pub mod letters;
pub mod meaning;
pub mod options;
pub mod own_process;
pub mod painters;
pub mod pointer;
pub mod refresh_rate;
pub mod requirements;
pub mod touch;
pub mod version;
pub mod window;
