//! An open plugin, whether it runs in this process or in a relay.

use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_plugin_api::{Capacity, Cue, Meaning, Moment, Scene, Size, Step};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::time::Duration;

/// An error is the plugin's own message, or says how its process ended.
pub trait Instance {
    fn display(&self) -> DisplayInfo;

    fn poll(&mut self, wait: Wait) -> Result<(Vec<InputEvent>, Step), String>;

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<(), String>;

    /// Only for a front end whose [`DisplayInfo::wants_meaning`] is true.
    fn describe(&mut self, meaning: &Meaning) -> Result<(), String>;

    fn play(&mut self, cue: &Cue) -> Result<(), String>;

    /// Only for a front end whose [`DisplayInfo::can_go_full_screen`] is true.
    fn set_full_screen(&mut self, is_on: bool) -> Result<(), String>;

    /// After an error the front end can still be used.
    fn copy(&mut self, text: &str) -> Result<(), String>;

    /// Only for a front end whose [`DisplayInfo::can_check_letters`] is true. After an error it can
    /// still be used.
    fn check_letters(&mut self, letters: &str) -> Result<(), String>;

    /// Closes the plugin and unloads its library.
    fn close(self: Box<Self>) -> Result<(), String>;
}

/// What a front end said of its display after its last `open` or poll.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct DisplayInfo {
    pub capacity: Capacity,
    /// The state as the plugin gave it, or `None` without the window extension.
    pub window: Option<WindowState>,
    /// The rate as the plugin gave it, or `None` without the refresh rate extension.
    pub refresh_rate: Option<f32>,
    pub can_go_full_screen: bool,
    pub can_check_letters: bool,
    pub wants_meaning: bool,
}

impl DisplayInfo {
    /// The refresh rates that the header allows, in hertz.
    pub const REFRESH_RATES: std::ops::RangeInclusive<f32> = 20.0..=1000.0;

    /// The time between two refreshes, if the plugin knows it.
    pub fn refresh_interval(&self) -> Option<Duration> {
        let rate = self.refresh_rate.filter(|rate| Self::REFRESH_RATES.contains(rate));
        rate.map(|rate| Duration::from_secs_f32(rate.recip()))
    }
}

/// How long a poll may wait for events.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Wait {
    AtMost(Duration),
    /// Until the input of one step is complete, under `--lockstep`.
    ForStep,
}

/// What every plugin is told when it opens.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenParams {
    pub title: String,
    pub stage: Size,
    pub options: Vec<(String, String)>,
    /// The state that the last window had.
    pub window: Option<WindowState>,
    /// The library that has the painters which a plugin can borrow. A path need not be UTF-8.
    pub lender: Option<OsString>,
}

/// Receives the bytes that undo a plugin's changes to the terminal.
pub type UndoHandler = Box<dyn Fn(Vec<u8>)>;
