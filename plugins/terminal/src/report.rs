//! What a terminal tells of its keys and its mouse.

use nibbler_cells::TextDisplay;
use nibbler_plugin_api::extensions::pointer::{Place, PointerEvent};
use nibbler_plugin_api::layout::HitMap;
use nibbler_plugin_api::{Event, Point};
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
    pub fn locate(self, display: TextDisplay, hit_map: &HitMap) -> PointerEvent {
        let Self { kind, button, column, row } = self;
        let middle = Point::new(f32::from(column) + 0.5, f32::from(row) + 0.5);
        let is_inside = column < display.columns && row < display.rows;
        let place = if is_inside { hit_map.place_at(middle) } else { Place::default() };
        PointerEvent { kind, button, place }
    }
}

/// Whether a character is in one of Unicode's Latin blocks, which hold ASCII's signs too. The keys of
/// other scripts are reported by their Latin labels.
pub fn is_latin(character: char) -> bool {
    matches!(character, '\0'..='\u{2FF}' | '\u{1E00}'..='\u{1EFF}')
}
