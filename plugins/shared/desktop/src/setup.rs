//! What a window is opened with: the game's identity on the desktop, and the host's wishes.

use crate::frame_log::FrameLog;
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_plugin_api::{Setup, Size};

/// X11's class and Wayland's app id. It is also the name of the desktop entry, from which a Wayland
/// compositor takes the icon.
pub const APP_ID: &str = "nibbler";

pub const ICON_PNG: &[u8] = include_bytes!("../../../../packaging/nibbler.png");

/// The part of the host's `Setup` that a window needs, in a form that another thread can have.
#[derive(Clone, Default)]
pub struct WindowSetup {
    pub title: String,
    pub stage: Size,
    /// The state that the last window had.
    pub state: Option<WindowState>,
    pub log: FrameLog,
    /// Whether the player wants no perspective, in a front end that has any.
    pub prefers_flat: bool,
}

impl WindowSetup {
    pub fn new(setup: &Setup, front_end: &str) -> Self {
        Self {
            title: format!("{} ({front_end})", setup.title),
            stage: setup.stage,
            state: setup.window_state(),
            log: FrameLog::new(setup),
            prefers_flat: setup.option("view") == Some("flat"),
        }
    }
}
