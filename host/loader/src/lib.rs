//! Finds, probes, loads, isolates and switches plugins.
//!
//! This crate knows no game, and cannot tell one plugin from another.

mod audio;
mod background_probe;
mod bundled;
mod catalogue;
mod context;
mod direct;
mod drawing;
mod error;
mod host_table;
mod input;
mod instance;
mod kind;
mod library;
mod options;
pub mod padding;
mod painters;
mod plugin_threads;
pub mod probe;
pub mod relay;
mod slots;
mod source;
mod triangles;

pub use audio::{AudioOutput, SILENCE, Samples};
pub use background_probe::BackgroundProbe;
pub use catalogue::{Catalogue, plugin_name};
pub use error::{LoadError, PluginError};
pub use input::{InputDevices, NO_INPUT};
pub use instance::{DisplayInfo, Instance, OpenParams, Wait};
pub use kind::kind_name;
pub use options::{DeclaredOption, MAX_OPTIONS};
pub use painters::borrow_painter;
pub use slots::Slots;
pub use source::{LoadOptions, check_plugin};
