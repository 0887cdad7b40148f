//! The traits that each window system implements.

use crate::error::DesktopError;
use crate::event::WindowEvent;
use crate::handles::NativeHandles;
use crate::placement::Monitors;
use crate::setup::WindowSetup;
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_plugin_api::{Event, Size};
use std::any::Any;
use std::time::Duration;

/// A library that creates and draws a window.
#[derive(Clone, Copy, PartialEq)]
pub enum Toolkit {
    Minifb,
    Macroquad,
}

/// Interrupts [`Window::wait`] from another thread.
pub type Waker = Box<dyn Fn() + Send + Sync>;

/// Takes events that cannot wait for [`Window::drain_events`].
pub type EventSink = Box<dyn Fn(Vec<Event>)>;

/// What the host asks of a window after each poll.
#[derive(Clone, Copy, Default)]
pub struct WindowStatus {
    /// The content's size. A [`Window`] gives it in the window system's units, before the toolkit may
    /// know of it. A front end replaces it with the size that it draws in.
    pub size: Size,
    /// The state to open the next window in.
    pub state: WindowState,
    /// The refresh rate of the monitor that the window is on, in hertz.
    pub refresh_rate: Option<f32>,
}

/// The window system's errors are ignored until this guard is dropped.
#[derive(Default)]
pub struct ErrorGuard {
    pub(crate) _restore_on_drop: Option<Box<dyn Any>>,
}

/// A connection to the window system, before a window is attached to it. It belongs to the thread
/// that will create the window.
pub trait Desktop {
    fn monitors(&self) -> Monitors;

    /// Keeps the window system's errors from ending the process. Drop the guard only after the
    /// toolkit has closed its window. Only X11 has such errors.
    fn ignore_errors(&self) -> ErrorGuard {
        ErrorGuard::default()
    }

    /// The waker for the window that will be attached.
    fn waker(&self) -> Waker;

    /// Starts to manage a toolkit's window, which was created with the size in `state`. Takes over
    /// its keys and its pointer, gives it its title and the game's icon, and shows it in `state`, as
    /// far as the window system allows.
    fn attach(
        self: Box<Self>,
        handles: NativeHandles,
        title: &str,
        state: WindowState,
        errors: &ErrorGuard,
    ) -> Result<Box<dyn Window>, DesktopError>;
}

/// Manages a window that a toolkit created. Drop this value before the toolkit's window.
///
/// The methods that use the toolkit's connection take its handles, whose lifetime proves that the
/// connection is still open.
pub trait Window {
    /// Adds the events that the toolkits report wrongly or not at all: keys, a paste, the pointer,
    /// the focus, and that the window must be redrawn or closed.
    fn drain_events(&mut self, events: &mut Vec<WindowEvent>);

    /// The status is as of the last `drain_events`, and asks the window system nothing.
    fn status(&self) -> WindowStatus;

    fn set_full_screen(&mut self, is_on: bool);

    /// Blocks, so that an idle game uses no CPU. Returns true when the window may have an event or
    /// the [`Waker`] was called, and false after `timeout` or a signal.
    fn wait(&mut self, handles: NativeHandles, timeout: Option<Duration>) -> bool;

    /// Forgets earlier calls of the [`Waker`]. Until then, `wait` returns at once.
    fn reset_waker(&self);

    /// Windows and macOS keep the thread in a loop of their own while the player drags the window
    /// or has a menu open. Just before, `sink` gets a loss of the focus, which pauses the game.
    fn report_modal_loops(&mut self, _sink: EventSink) {}

    /// Returns `None` where a window has a process of its own, and closes only with that process.
    fn as_hideable(&mut self) -> Option<&mut dyn Hideable> {
        None
    }
}

/// A window that can be hidden between uses.
pub trait Hideable {
    fn hide(&mut self);

    /// Blocks while the window is hidden, at most until the [`Waker`] is called.
    fn park(&self);

    /// Shows the window where a new one would open. The input, the focus and any request to close
    /// from before it was hidden are forgotten.
    fn show_again(&mut self, handles: NativeHandles, setup: &WindowSetup);
}
