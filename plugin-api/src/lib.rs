//! The boundary between Nibbler and its plugins.
//!
//! [`abi`] is the contract, and `include/nibbler.h` is the same in C. A Rust plugin needs neither:
//! it implements [`Renderer`], [`Audio`] or [`InputPlugin`] in a `cdylib` and calls one macro.
//!
//! ```
//! use nibbler_plugin_api::{Capacity, Event, Moment, Renderer, Result, Scene, Setup, Size};
//! use std::time::Duration;
//!
//! struct Blank;
//!
//! impl Renderer for Blank {
//!     const ABOUT: &str = "Shows nothing, and quits at once";
//!
//!     fn open(_: &Setup) -> Result<Self> {
//!         Ok(Blank)
//!     }
//!     fn capacity(&self) -> Capacity {
//!         Capacity::uniform(Size::new(80.0, 24.0))
//!     }
//!     fn poll(&mut self, _: Duration, events: &mut Vec<Event>) -> Result<()> {
//!         events.push(Event::new(nibbler_plugin_api::abi::EVENT_CLOSE));
//!         Ok(())
//!     }
//!     fn draw(&mut self, _: &Scene, _: Moment) -> Result<()> {
//!         Ok(())
//!     }
//! }
//!
//! nibbler_plugin_api::export_renderer!(Blank);
//! ```

#![deny(missing_docs)]

pub mod abi;
mod color;
mod error;
pub mod events;
#[doc(hidden)]
pub mod export;
mod extension_list;
pub mod extensions;
mod geometry;
mod host_calls;
mod instance;
pub mod keys;
pub mod layout;
#[cfg(not(target_family = "wasm"))]
pub mod manifest;
mod marshal;
mod meaning;
mod motion;
pub mod painter;
mod panics;
mod plugin;
#[cfg(feature = "samples")]
pub mod samples;
mod scene;
pub mod script;
pub mod shapes;
#[cfg(test)]
mod tests;

pub use abi::{Camera, Capacity, Color, Effect, Event, Glyph, Item, Moment, Point, Rect, Size};
pub use error::{Error, Result};
pub use meaning::{Control, Meaning, Thing};
pub use painter::Painter;
pub use panics::catch_panic;
pub use plugin::{Audio, Cue, InputPlugin, Renderer, Setup, Step};
pub use scene::{Image, Line, Panel, Scene};
