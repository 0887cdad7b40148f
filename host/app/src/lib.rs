//! The whole game as a library: events and time go in, and scenes, sounds, requests and trace lines
//! come out. It never blocks, and gets its files, its date, its seeds and its network from a shell.
//!
//! A shell makes an [`App`] from an [`Environment`], and then repeats these steps:
//!
//! 1. Wait for an event, or until [`App::next_deadline`].
//! 2. Call [`App::set_time`], and give each event to [`App::handle_event`].
//! 3. Call [`App::update`], and carry out the requests from [`App::take_requests`].
//! 4. Play the cues from [`App::take_cues`], and draw [`App::scene`].

#![forbid(unsafe_code)]

mod app;
mod bot_trial;
mod environment;
mod error;
pub mod network;
mod stored_settings;
#[cfg(test)]
mod tests;
mod theme_choice;
pub mod trace;

pub use app::{App, Notification, SoundCue, silent_cue, title_screen};
pub use environment::{Backends, Environment, OutsideBots};
pub use error::Error;
pub use stored_settings::StoredSettings;
