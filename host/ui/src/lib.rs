//! What the player sees and does: [`input`] turns events into actions, the [`screens`] answer an
//! action with effects, and [`scene`] turns the state into a picture.
//!
//! Screens and scenes only read the [`AppState`]. The app carries out the effects.

#![forbid(unsafe_code)]

mod active_theme;
mod animations;
mod announcements;
mod board_history;
mod catalogues;
mod choices;
pub mod editor;
pub mod input;
pub mod moments;
mod next_game;
mod notices;
mod panel;
mod picture;
mod room;
pub mod scene;
mod screen;
pub mod screens;
mod session_events;
mod sounds;
mod stack;
mod state;
pub mod text;
mod widgets;

pub use active_theme::ActiveTheme;
pub use catalogues::Catalogue;
pub use next_game::NextGame;
pub use room::USUAL_SIZE as PICTURE_SIZE;
pub use screen::{
    EditRequest, EditSource, Effect, NetworkRequest, Phase, PluginRequest, Screen, ScreenRow,
    input_context,
};
pub use session_events::show_event;
pub use sounds::{has_music, sound_for};
pub use stack::ScreenStack;
pub use state::{AppState, Destination, PluginNames, PluginOption, PointerState};
