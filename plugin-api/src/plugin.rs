//! The traits that a Rust plugin implements.

use crate::abi::{Capacity, EVENT_CLOSE, EVENT_KEY_DOWN, Event, Moment, Size};
use crate::error::Result;
use crate::events::EventQueue;
use crate::extensions::window::WindowState;
use crate::painter::Painter;
use crate::scene::Scene;
use std::time::Duration;

/// A front end, which shows scenes and reports raw events. Dropping the value closes the plugin.
///
/// The host calls every method from one thread, and drops the value after an error or a panic.
pub trait Renderer: Sized {
    /// One line for `nibbler plugins`.
    const ABOUT: &str;

    /// Opens the display. May be called again after the last value was dropped.
    fn open(setup: &Setup) -> Result<Self>;

    /// How much of a stage can be shown. Called after `open` and after each poll.
    fn capacity(&self) -> Capacity;

    /// Adds new events, oldest first. If there are none, this method may block until there is one,
    /// with `patience` as the timeout.
    fn poll(&mut self, patience: Duration, events: &mut Vec<Event>) -> Result<()>;

    /// Replaces `poll` under `--lockstep`, where each complete step runs one tick. This method may
    /// block, but must return when a signal interrupts it. By default a key press is a step.
    /// A press of the pointer or of a gamepad's button always completes a step.
    fn step(&mut self, events: &mut Vec<Event>) -> Result<Step> {
        self.poll(Duration::from_millis(50), events)?;
        let complete =
            events.iter().any(|event| matches!(event.kind, EVENT_KEY_DOWN | EVENT_CLOSE));
        Ok(if complete { Step::Complete } else { Step::Pending })
    }

    /// Shows `scene` as it is at `moment`.
    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<()>;
}

/// Whether [`Renderer::step`] has the whole input of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Step {
    /// The host runs the tick.
    Complete,
    /// The host calls `step` again.
    Pending,
}

/// A sound output. Dropping the value closes the plugin.
pub trait Audio: Sized {
    /// One line for `nibbler plugins`.
    const ABOUT: &str;

    /// Opens the output. May be called again after the last value was dropped.
    fn open(setup: &Setup) -> Result<Self>;

    /// Starts a sound, without waiting for it.
    fn play(&mut self, cue: Cue) -> Result<()>;
}

/// A source of events that runs beside any front end, on a thread of its own. Dropping the value
/// closes the plugin.
pub trait InputPlugin: Sized {
    /// One line for `nibbler plugins`.
    const ABOUT: &str;

    /// Opens the devices. May be called again after the last value was dropped.
    fn open(setup: &Setup) -> Result<Self>;

    /// Adds new events, oldest first, to `events` or to its [`EventQueue`]. If there are none, this
    /// method may block until there is one, with `patience` as the timeout.
    fn poll(&mut self, patience: Duration, events: &mut Vec<Event>) -> Result<()>;
}

/// A sound to play: the owned form of [`crate::abi::Cue`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cue {
    /// The start time, on the game's clock.
    pub seconds: f64,
    /// The sound's name, such as `eat`.
    pub name: String,
    /// The theme's sound, in one channel.
    pub samples: Vec<i16>,
    /// Samples per second.
    pub sample_rate: u32,
    /// The volume, from 0 to 1.
    pub volume: f32,
    /// `CUE_` flags.
    pub flags: u32,
}

/// What a plugin is told when it opens.
pub struct Setup<'a> {
    /// A title for a window.
    pub title: String,
    /// The size of the first stage, from which to choose the size of a window.
    pub stage: Size,
    pub(crate) options: Vec<(String, String)>,
    pub(crate) queue: EventQueue,
    pub(crate) window_state: Option<WindowState>,
    pub(crate) set_terminal_undo: &'a dyn Fn(&[u8]),
    pub(crate) painter: &'a dyn Fn() -> Option<Painter>,
}

impl Setup<'static> {
    /// A setup with these options and no host behind it, to open a plugin with in a test.
    pub fn for_test(options: &[(&str, &str)]) -> Self {
        Self {
            title: "Nibbler".into(),
            stage: Size::new(32.0, 22.0),
            options: options.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
            queue: EventQueue::default(),
            window_state: None,
            set_terminal_undo: &|_| {},
            painter: &|| None,
        }
    }
}

impl Setup<'_> {
    /// The value of the last `--option KEY=VALUE` with this key.
    pub fn option(&self, key: &str) -> Option<&str> {
        self.options.iter().rev().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The queue for events of the pointer and of gamepads. Keep it for use in each poll.
    pub fn event_queue(&self) -> EventQueue {
        self.queue.clone()
    }

    /// The state that the last window had, if there was one. Monitors may have changed since, so
    /// keep the new window on a monitor that still exists.
    pub fn window_state(&self) -> Option<WindowState> {
        self.window_state
    }

    /// Borrows the code of the game's own front ends, if the host has it to lend.
    pub fn painter(&self) -> Option<Painter> {
        (self.painter)()
    }

    /// Call this before changing the terminal, with at most 256 bytes that undo the changes. After
    /// a crash the host writes them to `/dev/tty` and restores the terminal's modes.
    pub fn set_terminal_undo(&self, bytes: &[u8]) {
        (self.set_terminal_undo)(bytes);
    }
}
