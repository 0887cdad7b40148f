//! Decodes one key record of the console.

use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use nibbler_terminal_input::report::is_latin;
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

const NAMED_KEYS: [(VIRTUAL_KEY, u32); 13] = [
    (VK_UP, KEY_UP),
    (VK_DOWN, KEY_DOWN),
    (VK_LEFT, KEY_LEFT),
    (VK_RIGHT, KEY_RIGHT),
    (VK_RETURN, KEY_ENTER),
    (VK_TAB, KEY_TAB),
    (VK_ESCAPE, KEY_ESCAPE),
    (VK_BACK, KEY_BACKSPACE),
    (VK_DELETE, KEY_DELETE),
    (VK_HOME, KEY_HOME),
    (VK_END, KEY_END),
    (VK_PRIOR, KEY_PAGE_UP),
    (VK_NEXT, KEY_PAGE_DOWN),
];

const MODIFIER_BITS: [(u32, u32); 3] = [
    (SHIFT_PRESSED, MODIFIER_SHIFT),
    (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED, MODIFIER_CONTROL),
    (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED, MODIFIER_ALT),
];

#[derive(Clone, Copy, Default)]
pub struct KeyRecord {
    pub is_down: bool,
    pub virtual_key: VIRTUAL_KEY,
    pub scancode: u16,
    /// A unit of UTF-16, or 0 if the key types nothing.
    pub unit: u16,
    pub state: u32,
}

impl KeyRecord {
    /// Tells the keys apart, whatever Shift or the layout does between a press and its release.
    pub fn position(self) -> (u16, u32) {
        match self.scancode {
            0 => (self.virtual_key, 0),
            scancode => (scancode, 1 | self.state & ENHANCED_KEY),
        }
    }

    /// A character that is entered as Alt and a number comes with the release of Alt.
    pub fn is_alt_code(self) -> bool {
        !self.is_down && self.virtual_key == VK_MENU && self.unit != 0
    }

    /// The press of this key, which typed `character`. A modifier or a dead key gives none.
    pub fn press(self, character: Option<char>) -> Option<Event> {
        let held = MODIFIER_BITS.iter().filter(|(mask, _)| self.state & mask != 0);
        let mut modifiers = held.map(|(_, modifier)| modifier).sum();
        let chord = MODIFIER_CONTROL | MODIFIER_ALT;
        let event = match (self.named_key(), character.filter(|it| !it.is_control())) {
            (Some(key), _) => Event::key(EVENT_KEY_DOWN, key),
            (None, Some(character)) => {
                // AltGr counts as Control and Alt together.
                if modifiers & chord == chord {
                    modifiers &= !chord;
                }
                let event = Event::typed(EVENT_KEY_DOWN, character);
                let label = self.latin_letter().filter(|_| !is_latin(character));
                Event { key: label.map_or(event.key, u32::from), ..event }
            }
            (None, None) if modifiers & chord == 0 => return None,
            (None, None) => Event::typed(EVENT_KEY_DOWN, self.latin_letter()?),
        };
        Some(Event { modifiers, ..event })
    }

    fn named_key(self) -> Option<u32> {
        let function = (VK_F1..=VK_F12).zip(KEY_F1..);
        let mut known = NAMED_KEYS.into_iter().chain(function);
        known.find(|&(virtual_key, _)| virtual_key == self.virtual_key).map(|(_, key)| key)
    }

    /// A layout for another script gives each key the virtual key of its Latin label.
    fn latin_letter(self) -> Option<char> {
        (VK_A..=VK_Z).zip('a'..).find(|&(key, _)| key == self.virtual_key).map(|(_, letter)| letter)
    }
}
