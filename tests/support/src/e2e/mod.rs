//! Helpers for the end-to-end tests. Those run on Linux, and reach a Windows build through Wine.

mod board;
mod build;
mod clipboard;
mod command;
mod desktop;
pub mod devices;
mod gamepad;
mod home;
mod installing;
pub mod keycodes;
mod map_spy;
pub mod mouse;
mod outcome;
mod pty;
mod running;
mod screenshot;
mod script;
mod steering;
mod wayland;
pub mod window_state;
mod wine;
mod wine_desktop;

pub use build::{
    as_printed, c_plugin, compile_c, executable, is_windows_build, library, library_file,
    linux_executable, moments_plugin, workspace,
};
pub use clipboard::{ClipboardOwner, OPEN_NAME_FIELD, paste_name};
pub use command::{detached, nibbler};
pub use desktop::{Desktop, GRABBED_KEY, HideCounter};
pub use gamepad::Gamepads;
pub use home::Home;
pub use installing::{copy_compiled_dependencies, shell};
pub use map_spy::MapSpy;
pub use outcome::{Outcome, run};
pub use pty::Pty;
pub use running::{RunningGame, children_of, memory_kib};
pub use screenshot::Screenshot;
pub use script::{Lockstep, headless, script};
pub use steering::{hold_a_key, steer_in_a_circle};
pub use vt100;
pub use wayland::Compositor;
pub use wine_desktop::WineDesktop;
