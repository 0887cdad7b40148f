//! Collects a window's events, in the order in which they came.

use crate::event::WindowEvent;
use crate::keyboard::Keyboard;
use crate::paste;
use crate::pointer::{Pointer, PointerInput};
use nibbler_plugin_api::Event;

#[derive(Default)]
pub struct Inbox {
    pub keyboard: Keyboard,
    pointer: Pointer,
    /// Any events that the keyboard still holds came after the events in this list.
    events: Vec<WindowEvent>,
    #[cfg(any(test, not(target_os = "linux")))]
    pub modal_loop_sink: Option<crate::interface::EventSink>,
}

impl Inbox {
    /// Adds an event of this `EVENT_` kind.
    pub fn push(&mut self, kind: u32) {
        self.collect_keys();
        self.events.push(WindowEvent::Basic(Event::new(kind)));
    }

    pub fn push_pointer(&mut self, input: PointerInput) {
        self.collect_keys();
        self.pointer.handle(input, &mut self.events);
    }

    pub fn paste(&mut self, text: &str) {
        self.collect_keys();
        self.events.extend(paste::to_events(text).map(WindowEvent::Basic));
    }

    pub fn drain(&mut self, events: &mut Vec<WindowEvent>) {
        self.collect_keys();
        events.append(&mut self.events);
    }

    /// Forgets the events, the focus and what is held.
    #[cfg(not(target_os = "macos"))]
    pub fn clear(&mut self) {
        self.keyboard = Keyboard::default();
        self.pointer = Pointer::default();
        self.events.clear();
    }

    /// A window without a sink goes on drawing in a modal loop, so its game need not pause.
    #[cfg(any(test, not(target_os = "linux")))]
    pub fn enter_modal_loop(&mut self) {
        if let Some(sink) = &self.modal_loop_sink {
            self.keyboard.set_focused(false);
            sink(self.keyboard.drain_events().collect());
        }
    }

    fn collect_keys(&mut self) {
        self.events.extend(self.keyboard.drain_events().map(WindowEvent::Basic));
    }
}
