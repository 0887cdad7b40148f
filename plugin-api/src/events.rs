//! Events of every kind, and the queue through which a Rust plugin reports those of the extensions.

use crate::abi::Event;
use crate::extensions::gamepad::PadEvent;
use crate::extensions::pointer::PointerEvent;
use crate::extensions::touch::TouchEvent;
use std::cell::RefCell;
use std::rc::Rc;

/// Anything that a plugin can report in a poll.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum InputEvent {
    /// A key, or another of the `EVENT_` kinds.
    Basic(Event),
    /// An event of the [`pointer`](crate::extensions::pointer) extension.
    Pointer(PointerEvent),
    /// An event of the [`gamepad`](crate::extensions::gamepad) extension.
    Pad(PadEvent),
    /// An event of the [`touch`](crate::extensions::touch) extension.
    Touch(TouchEvent),
}

/// Takes the events that do not fit in a poll's `Vec<Event>`. Get the queue from
/// [`Setup::event_queue`](crate::Setup::event_queue), and keep it until the plugin closes.
///
/// A host that lacks an extension does not get that extension's events.
#[derive(Clone, Debug, Default)]
pub struct EventQueue(Rc<RefCell<Vec<(usize, InputEvent)>>>);

impl EventQueue {
    /// Reports `event` in this poll, after the `events` that the poll has so far.
    pub fn push(&self, event: impl Into<InputEvent>, events: &mut Vec<Event>) {
        match event.into() {
            InputEvent::Basic(event) => events.push(event),
            event => self.0.borrow_mut().push((events.len(), event)),
        }
    }

    /// Empties the queue, and returns its events in order with those of the poll.
    pub(crate) fn merge(&self, events: Vec<Event>) -> Vec<InputEvent> {
        let mut all = self.0.take();
        all.extend(events.into_iter().map(InputEvent::Basic).enumerate());
        // The sort is stable, so a queued event stays ahead of the next one in `events`.
        all.sort_by_key(|&(position, _)| position);
        all.into_iter().map(|(_, event)| event).collect()
    }
}

impl From<Event> for InputEvent {
    fn from(event: Event) -> Self {
        Self::Basic(event)
    }
}

impl From<PointerEvent> for InputEvent {
    fn from(event: PointerEvent) -> Self {
        Self::Pointer(event)
    }
}

impl From<PadEvent> for InputEvent {
    fn from(event: PadEvent) -> Self {
        Self::Pad(event)
    }
}

impl From<TouchEvent> for InputEvent {
    fn from(event: TouchEvent) -> Self {
        Self::Touch(event)
    }
}
