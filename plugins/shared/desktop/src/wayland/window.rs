//! `Window` on Wayland.
#![allow(unsafe_code)]

use super::handles::{toolkit_display, toolkit_surface};
use super::outputs::Outputs;
use super::seat::Seat;
use super::toplevel::Toplevel;
use super::{hooks, scale};
use crate::error::DesktopError;
use crate::event::WindowEvent;
use crate::handles::NativeHandles;
use crate::interface::{Toolkit, Window, WindowStatus};
use crate::linux::wake_pipe::WakePipe;
use nibbler_plugin_api::extensions::window::WindowState;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};
use wayland_backend::client::{Backend, WaylandError};
use wayland_client::{Connection, EventQueue};
use wayland_sys::client::wayland_client_handle;

pub struct WaylandWindow {
    seat: Seat,
    queue: EventQueue<Seat>,
    outputs: Outputs,
    toplevel: Toplevel,
    toolkit: Toolkit,
    wake_pipe: Arc<WakePipe>,
}

impl WaylandWindow {
    pub fn attach(
        handles: NativeHandles,
        toolkit: Toolkit,
        wake_pipe: Arc<WakePipe>,
        state: WindowState,
    ) -> Result<Self, DesktopError> {
        let display = toolkit_display(handles).ok_or(DesktopError::WrongWindowSystem)?;
        let surface = toolkit_surface(handles).ok_or(DesktopError::WrongWindowSystem)?;
        // SAFETY: the toolkit's window is open, and a `Window` is dropped before it.
        let toplevel = unsafe {
            hooks::watch_surface(surface);
            Toplevel::attach(state).ok_or(DesktopError::WrongWindowSystem)?
        };
        // SAFETY: the display is open, and a `Window` is dropped before the toolkit's.
        let connection =
            Connection::from_backend(unsafe { Backend::from_foreign_display(display) });
        let mut queue = connection.new_event_queue();
        let mut seat = Seat::default();
        connection.display().get_registry(&queue.handle(), ());
        let mut outputs = Outputs::watch(&connection);
        // The answers bring the seat, then its devices, and then the keymap and the focus.
        for _ in 0..3 {
            queue.roundtrip(&mut seat).map_err(|it| DesktopError::Compositor(it.to_string()))?;
            outputs.dispatch_pending();
        }
        Ok(Self { seat, queue, outputs, toplevel, toolkit, wake_pipe })
    }

    /// Whether this window's queues or macroquad's have an event, or the connection has failed.
    fn has_event(&mut self, handles: NativeHandles) -> bool {
        !self.queue.dispatch_pending(&mut self.seat).is_ok_and(|count| count == 0)
            || self.outputs.dispatch_pending()
            || has_event_in_default_queue(handles)
    }
}

impl Window for WaylandWindow {
    /// Leaves it to the toolkit to read the socket, so that no event waits unseen in its queue.
    fn drain_events(&mut self, events: &mut Vec<WindowEvent>) {
        // The toolkit reports a connection that has failed.
        _ = self.queue.dispatch_pending(&mut self.seat);
        self.outputs.dispatch_pending();
        self.seat.drain_events(events);
        if self.seat.clipboard.pipe().is_some() {
            _ = self.queue.flush();
        }
    }

    fn status(&self) -> WindowStatus {
        let tracker = self.toplevel.tracker();
        let refresh_rate = self.outputs.refresh_rate(scale::is_on_output);
        WindowStatus { size: tracker.current_size(), state: tracker.state(), refresh_rate }
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.toplevel.set_full_screen(is_on);
        _ = self.queue.flush();
    }

    fn wait(&mut self, handles: NativeHandles, timeout: Option<Duration>) -> bool {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        while !self.has_event(handles) {
            _ = self.queue.flush();
            let Some(reading) = self.queue.prepare_read() else { break };
            let repeat = self.seat.next_repeat();
            let end = deadline.into_iter().chain(repeat).min();
            let left = end.and_then(|end| Timespec::try_from(end - Instant::now()).ok());
            let descriptors = [reading.connection_fd(), self.wake_pipe.reader()].into_iter();
            let mut watched: Vec<_> = descriptors
                .chain(self.seat.clipboard.pipe())
                .map(|descriptor| PollFd::from_borrowed_fd(descriptor, PollFlags::IN))
                .collect();
            if !poll(&mut watched, left.as_ref()).is_ok_and(|count| count > 0) {
                return repeat.is_some_and(|repeat| repeat <= Instant::now());
            }
            // minifb's queue is private, so any message may be its event. For macroquad the message
            // is read first: OpenGL gets one after each frame, and to answer it would never end.
            if watched[1..].iter().any(|pipe| !pipe.revents().is_empty())
                || self.toolkit == Toolkit::Minifb
            {
                break;
            }
            match reading.read() {
                Err(WaylandError::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => break,
                Ok(_) => {}
            }
        }
        true
    }

    fn reset_waker(&self) {
        self.wake_pipe.drain();
    }
}

fn has_event_in_default_queue(handles: NativeHandles) -> bool {
    let Some(display) = toolkit_display(handles) else { return false };
    let client = wayland_client_handle();
    // SAFETY: the display is open. Preparing to read fails if the queue has an event, and is
    // otherwise undone at once.
    unsafe {
        let is_empty = (client.wl_display_prepare_read)(display) == 0;
        if is_empty {
            (client.wl_display_cancel_read)(display);
        }
        !is_empty
    }
}
