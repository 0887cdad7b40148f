//! What a terminal tells of its keys and its mouse.

use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::extensions::pointer::PointerEvent;
use nibbler_plugin_api::keys;
use nibbler_plugin_api::layout::HitMap;
use std::time::Duration;

/// Some terminals report a loss of the focus as the plugin opens, because a closing window still
/// has the focus. A loss is ignored for this long.
pub const FOCUS_GRACE_PERIOD: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Event(Event),
    Mouse(MouseReport),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseReport {
    /// A `POINTER_` kind, and a `BUTTON_` kind or 0.
    pub kind: u32,
    pub button: u32,
    /// The cell, counted from 0.
    pub column: u16,
    pub row: u16,
}

impl MouseReport {
    /// `cell` is the size of a cell in the units of the `hit_map`.
    pub fn locate(self, cell: Size, hit_map: &HitMap) -> PointerEvent {
        let Self { kind, button, column, row } = self;
        let middle = |index: u16, side| (f32::from(index) + 0.5) * side;
        let place =
            hit_map.place_at(Point::new(middle(column, cell.width), middle(row, cell.height)));
        PointerEvent { kind, button, place }
    }
}

/// Whether a character is in one of Unicode's Latin blocks, which hold ASCII's signs too. The keys of
/// other scripts are reported by their Latin labels.
pub fn is_latin(character: char) -> bool {
    matches!(character, '\0'..='\u{2FF}' | '\u{1E00}'..='\u{1EFF}')
}

/// Writes `kind:modifiers+key=character`, without the parts that are usual. The tests of each system use it.
pub fn describe(report: Report) -> String {
    let event = match report {
        Report::Event(event) => event,
        Report::Mouse(MouseReport { kind, button, column, row }) => {
            let kind = ["move", "press", "release", "wheel-up", "wheel-down"][kind as usize - 1];
            let button = if button == 0 { String::new() } else { button.to_string() };
            return format!("{kind}{button}@{column},{row}");
        }
    };
    let text = |code| match char::from_u32(code) {
        Some(' ') => "Space".into(),
        character => character.map(String::from).or(keys::name_of(code)).unwrap_or_default(),
    };
    let mut words = String::from(match event.kind {
        EVENT_KEY_DOWN => "",
        EVENT_KEY_REPEAT => "repeat:",
        EVENT_KEY_UP => "up:",
        EVENT_PASTE => return format!("paste:{}", text(event.character)),
        EVENT_INTERRUPT => return "interrupt".into(),
        EVENT_SUSPEND => return "suspend".into(),
        _ => return "focus".into(),
    });
    let names = [(MODIFIER_CONTROL, "ctrl+"), (MODIFIER_ALT, "alt+"), (MODIFIER_SHIFT, "shift+")];
    words.extend(names.iter().filter(|(it, _)| event.modifiers & it != 0).map(|&(_, name)| name));
    words += &text(event.key);
    if ![0, event.key].contains(&event.character) {
        words += &format!("={}", text(event.character));
    }
    words
}
