//! Turns the events of keys, the pointer and gamepads into actions. No screen ever sees an event.

mod action;
mod auto_repeat;
mod context;
mod keyboard;
mod keymap;
mod pads;
mod pointer;
mod pointer_steering;
mod touch;
mod translator;

pub use action::{Action, PadChange};
pub use context::Context;
pub use keymap::Keymap;
pub(crate) use touch::SHIP_BUTTONS;
pub use translator::Input;
