//! Turns the window system's key events into the events of the ABI.

use crate::paste::{self, KEY_INSERT};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;

/// The position of a key. Linux and Windows give the keys that type characters the same numbers.
pub type Scancode = u32;

/// Tracks the held keys by position, so that a release matches its press even if the layout or the
/// modifiers changed in between.
#[derive(Default)]
pub struct Keyboard {
    /// Each held key, and the `key` that its press reported.
    held: Vec<(Scancode, u32)>,
    focused: bool,
    wants_paste: bool,
    events: Vec<Event>,
}

impl Keyboard {
    /// Records a press that has a `key` of the ABI, a character, or both. Text that a dead key
    /// composed has no scancode.
    pub fn press(
        &mut self,
        scancode: Option<Scancode>,
        key: Option<u32>,
        character: Option<char>,
        modifiers: u32,
    ) {
        let typed = character.map(|character| Event::typed(EVENT_KEY_DOWN, character).key);
        let Some(key) = key.or(typed) else { return };
        let (kind, key) = match self.held.iter().find(|&&(held, _)| Some(held) == scancode) {
            Some(&(_, pressed_as)) => (EVENT_KEY_REPEAT, pressed_as),
            None => (EVENT_KEY_DOWN, key),
        };
        if kind == EVENT_KEY_DOWN && paste::is_shortcut(key, modifiers) {
            self.request_paste();
        }
        self.events.push(Event { kind, key, character: character.map_or(0, u32::from), modifiers });
        match scancode {
            Some(scancode) if kind == EVENT_KEY_DOWN => self.held.push((scancode, key)),
            Some(_) => {}
            None => self.events.push(Event::key(EVENT_KEY_UP, key)),
        }
    }

    pub fn release(&mut self, scancode: Scancode) {
        self.release_where(|held| held == scancode);
    }

    pub fn release_all(&mut self) {
        self.release_where(|_| true);
    }

    /// Reports only changes, since a new window starts unfocused and that must not pause the game.
    pub fn set_focused(&mut self, focused: bool) {
        if std::mem::replace(&mut self.focused, focused) == focused {
            return;
        }
        if !focused {
            self.release_all();
        }
        self.events.push(Event::new(if focused { EVENT_FOCUS_GAINED } else { EVENT_FOCUS_LOST }));
    }

    pub fn request_paste(&mut self) {
        self.wants_paste = true;
    }

    /// Whether the player has asked for a paste since the last call.
    pub fn take_paste_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_paste)
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..).filter(|event| event.key != KEY_INSERT)
    }

    fn release_where(&mut self, is_up: impl Fn(Scancode) -> bool) {
        let released = self.held.extract_if(.., |&mut (scancode, _)| is_up(scancode));
        self.events.extend(released.map(|(_, key)| Event::key(EVENT_KEY_UP, key)));
    }
}
