//! Finding, vetting, loading and switching plugins. Nothing here knows one plugin from another.

mod carried;
mod direct;
mod discover;
mod elf;
mod library;
mod listing;
pub mod relay;
mod slots;
mod source;
pub mod vet;

pub use discover::Catalogue;
pub use listing::list;
use nibbler_plugin_api::{Capacity, Cue, Event, Moment, Scene, Size, Step};
use serde::{Deserialize, Serialize};
pub use slots::{SlotError, Slots};
pub use source::{Loaded, Placement, Source};
use std::time::Duration;

/// An open plugin, wherever it runs. An error is the plugin's own message, or what became of it.
pub trait Instance {
    fn capacity(&self) -> Capacity;

    fn poll(&mut self, wait: Wait, events: &mut Vec<Event>) -> Result<Step, String>;

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<(), String>;

    fn play(&mut self, cue: &Cue) -> Result<(), String>;

    /// Closes it and unloads its library.
    fn close(self: Box<Self>) -> Result<(), String>;
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Wait {
    AtMost(Duration),
    /// Under `--lockstep`.
    ForAStep,
}

/// What every plugin is told when it opens.
#[derive(Clone, Serialize, Deserialize)]
pub struct Greeting {
    pub stage: Size,
    pub options: Vec<(String, String)>,
}

/// Is given the bytes that undo a plugin's changes to the terminal.
pub type UndoKeeper = Box<dyn Fn(Vec<u8>)>;
