//! The desktop's shell round the app: the loop that drives the plugins, the trace, and outside bots.

mod dedicated;
mod expectation;
mod frame_pacer;
mod main_loop;
mod outside;
mod plugins;
mod script;
#[cfg(test)]
mod tests;
mod trace;

pub use dedicated::run_dedicated;
pub use main_loop::MainLoop;
pub use outside::{OutsideBots, Thinking, open_bot_log};
pub use plugins::{PAINTERS_LENDER, Plugins, open_params};
pub use script::Script;
pub use trace::Trace;
