//! The game loop. It carries out the screens' effects, calls the plugins, and writes the trace.

mod dedicated;
mod frame_pacer;
mod game;
mod main_loop;
pub mod network;
mod outside;
mod plugins;
mod script;
mod sound;
mod stopwatch;
mod stored_settings;
#[cfg(test)]
mod tests;
mod theme_choice;
mod trace;
mod trace_line;

pub use dedicated::run_dedicated;
pub use game::{Environment, Game, demo};
pub use main_loop::App;
pub use outside::{OutsideBots, open_bot_log};
pub use plugins::{PluginChoices, Plugins, open_params};
pub use script::Script;
pub use stored_settings::StoredSettings;
pub use trace::Trace;
