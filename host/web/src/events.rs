//! What the page reports, and how that becomes the game's events.

use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::extensions::gamepad::*;
use nibbler_plugin_api::keys;
use std::collections::HashMap;

/// The buttons of the Gamepad API's standard layout. The triggers and the sticks' clicks have no meaning.
const PAD_BUTTONS: [u32; 16] = [
    PAD_BUTTON_SOUTH,
    PAD_BUTTON_EAST,
    PAD_BUTTON_WEST,
    PAD_BUTTON_NORTH,
    PAD_BUTTON_LEFT_SHOULDER,
    PAD_BUTTON_RIGHT_SHOULDER,
    PAD_BUTTON_EXTRA,
    PAD_BUTTON_EXTRA + 1,
    PAD_BUTTON_SELECT,
    PAD_BUTTON_START,
    PAD_BUTTON_EXTRA + 2,
    PAD_BUTTON_EXTRA + 3,
    PAD_BUTTON_UP,
    PAD_BUTTON_DOWN,
    PAD_BUTTON_LEFT,
    PAD_BUTTON_RIGHT,
];

/// A `kind` or a `button` is one of the plugin ABI's constants. Positions are in CSS pixels.
#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Report {
    /// The kind, and the `key` and `code` of a `KeyboardEvent`.
    Key(u32, String, String),
    Paste(String),
    /// The clipboard has taken the text.
    Copied,
    Focus(bool),
    /// The kind, the button and the position.
    Mouse(u32, u32, f32, f32),
    /// The kind, the finger and the position.
    Touch(u32, u32, f32, f32),
    /// The kind, the pad, and a button's index.
    Pad(u32, u32, u32),
    Resize(f32, f32),
    /// The tab is hidden, and may never be shown again.
    Hidden,
    /// The painter has been replaced.
    NewPainter,
    /// These two come with bytes, which the page hands out in their order.
    JobDone,
    Import(String),
}

/// The key of each held key's code, since a release may have another character than its press.
#[derive(Default)]
pub struct Keyboard(HashMap<String, u32>);

impl Keyboard {
    pub fn translate(&mut self, kind: u32, name: &str, code: String) -> Option<Event> {
        if kind == EVENT_KEY_UP {
            return Some(Event::key(kind, self.0.remove(&code)?));
        }
        let named =
            || keys::named(if name == "Escape" { "Esc" } else { name.trim_start_matches("Arrow") });
        let mut event = match name.parse() {
            Ok(character) => Event::typed(kind, character),
            Err(_) => Event::key(kind, named()?),
        };
        // A letter of another script is the Latin key in the same place.
        if let Some(&[letter]) = code.strip_prefix("Key").map(str::as_bytes)
            && event.character > 0x2FF
        {
            event.key = letter.to_ascii_lowercase().into();
        }
        self.0.insert(code, event.key);
        Some(event)
    }
}

pub fn pad_event(kind: u32, pad: u32, index: u32) -> PadEvent {
    let button = PAD_BUTTONS.get(index as usize).copied().unwrap_or(PAD_BUTTON_EXTRA + index);
    PadEvent { kind, pad, button: if matches!(kind, PAD_PRESS | PAD_RELEASE) { button } else { 0 } }
}
