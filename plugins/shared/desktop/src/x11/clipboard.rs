//! Reads the `CLIPBOARD` selection. The owner's answer comes as events, so nothing waits for it.
#![allow(unsafe_code)]

use super::connection::Connection;
use crate::inbox::Inbox;
use crate::paste::{MAX_DELAY, MAX_LENGTH};
use std::ffi::c_long;
use std::time::Instant;
use x11_dl::xlib::{self, Atom};

pub struct Clipboard {
    /// An answer goes to the connection that created its window, so the toolkit's window is no use.
    /// This window is never shown, and ends with the connection.
    window: xlib::Window,
    selection: Atom,
    utf8: Atom,
    incremental: Atom,
    requested_at: Instant,
    /// The start of a long text, which the owner is sending in chunks.
    chunks: Option<Vec<u8>>,
}

impl Clipboard {
    pub fn new(connection: &Connection) -> Self {
        let Connection { xlib, display } = connection;
        let [selection, utf8, incremental] =
            connection.intern([c"CLIPBOARD", c"UTF8_STRING", c"INCR"]);
        // SAFETY: the display is open, and errors are ignored.
        let window = unsafe {
            let window =
                (xlib.XCreateSimpleWindow)(*display, connection.root(), 0, 0, 1, 1, 0, 0, 0);
            (xlib.XSelectInput)(*display, window, xlib::PropertyChangeMask);
            window
        };
        Self { window, selection, utf8, incremental, requested_at: Instant::now(), chunks: None }
    }

    /// Asks the owner to put the text in the window's property that is named as the selection is.
    pub fn request(&mut self, connection: &Connection) {
        let Connection { xlib, display } = connection;
        let Self { window, selection, utf8, .. } = &*self;
        // SAFETY: the display is open, and errors are ignored.
        unsafe {
            let now = xlib::CurrentTime;
            (xlib.XConvertSelection)(*display, *selection, *utf8, *selection, *window, now);
        }
        self.requested_at = Instant::now();
    }

    /// Returns whether the event was the clipboard's.
    pub fn handle(
        &mut self,
        connection: &Connection,
        event: &xlib::XEvent,
        inbox: &mut Inbox,
    ) -> bool {
        if xlib::XAnyEvent::from(event).window != self.window {
            return false;
        }
        let text = match event.get_type() {
            xlib::SelectionNotify if xlib::XSelectionEvent::from(event).property != 0 => {
                let (kind, bytes) = self.take_property(connection);
                self.chunks = (kind == self.incremental).then(Vec::new);
                Some(bytes)
            }
            xlib::PropertyNotify
                if xlib::XPropertyEvent::from(event).state == xlib::PropertyNewValue =>
            {
                self.take_chunk(connection)
            }
            _ => None,
        };
        if let Some(text) = text.filter(|_| self.requested_at.elapsed() < MAX_DELAY) {
            inbox.paste(&String::from_utf8_lossy(&text));
        }
        true
    }

    /// Returns the text after its last chunk, which is empty. Every chunk is taken, because the
    /// owner waits for that.
    fn take_chunk(&mut self, connection: &Connection) -> Option<Vec<u8>> {
        let mut text = self.chunks.take()?;
        let (_, chunk) = self.take_property(connection);
        if chunk.is_empty() {
            return Some(text);
        }
        text.extend(chunk);
        text.truncate(MAX_LENGTH);
        self.chunks = Some(text);
        None
    }

    /// Reads and deletes the answer. Returns its type, and its first bytes if it is text.
    fn take_property(&self, connection: &Connection) -> (Atom, Vec<u8>) {
        let length = (MAX_LENGTH / 4) as c_long;
        let (kind, bytes) = connection.read_property(self.window, self.selection, length);
        connection.delete_property(self.window, self.selection);
        let is_text = [self.utf8, xlib::XA_STRING].contains(&kind);
        (kind, if is_text { bytes } else { Vec::new() })
    }
}
