//! What a row of a page shows, and what a click on each of its parts means.

use crate::panel::PanelBuilder;
use crate::state::AppState;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::Line;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::extensions::pointer::{PART_TRACK, PART_VALUE, Place};
use unicode_width::UnicodeWidthStr;

const TAB_GAP: &str = "  ";
/// A slider stops at each multiple of this many percent.
pub const SLIDER_STEP: u8 = 10;

pub struct RowText {
    label: String,
    value: String,
    /// A `LINE_` flag for the kind of control, or 0.
    control: u32,
    pub(super) has_gap_above: bool,
    /// The letter that a click on the last cell stands for.
    last_cell: Option<char>,
    /// The value in the trace.
    pub(super) traced_value: Option<String>,
}

pub(super) enum Click {
    Activate,
    /// On an adjustable row, but not on an arrow.
    Adjustable,
    /// The left arrow is -1, and the right one 1.
    Arrow(i16),
    /// A slider's percentage, or a tab's index.
    Set(usize),
    Shortcut(char),
}

impl RowText {
    pub fn button(label: impl ToString) -> Self {
        Self::field(label, "")
    }

    pub fn field(label: impl ToString, value: impl ToString) -> Self {
        let (label, value) = (label.to_string(), value.to_string());
        let traced_value = Some(value.clone()).filter(|value| !value.is_empty());
        Self { label, value, control: 0, has_gap_above: false, last_cell: None, traced_value }
    }

    /// A value that Left and Right change.
    pub fn adjustable(label: impl ToString, value: impl ToString) -> Self {
        let text = Self::field(label, value);
        Self { control: if text.value.is_empty() { 0 } else { LINE_CHOICE }, ..text }
    }

    pub fn switch(label: String, is_on: bool, state: &AppState) -> Self {
        let (value, on) = if is_on { ("on", LINE_ON) } else { ("off", 0) };
        Self { control: LINE_SWITCH | on, ..Self::field(label, t!(state, value)) }
    }

    pub fn slider(label: String, percent: u8) -> Self {
        Self { control: LINE_SLIDER, ..Self::field(label, format!("{percent}%")) }
    }

    pub fn tabs(names: &[String], open: usize) -> Self {
        let mut shown = names.to_vec();
        shown[open] = format!("[{}]", names[open]);
        Self { control: LINE_TABS, ..Self::field(shown.join(TAB_GAP), &names[open]) }
    }

    /// A row of a table. A display of characters aligns the cells only if they are padded alike.
    pub fn cells(label: String, cells: &[String]) -> Self {
        Self { control: LINE_CELLS, ..Self::field(label, cells.join(TAB_GAP)) }
    }

    pub fn with_last_cell(self, shortcut: char) -> Self {
        Self { last_cell: Some(shortcut), ..self }
    }

    pub fn with_gap_above(self) -> Self {
        Self { has_gap_above: true, ..self }
    }

    /// Keeps the value out of the trace.
    pub fn secret(self) -> Self {
        Self { traced_value: None, ..self }
    }

    /// A front end is shown by a name for players, and traced by its own.
    pub fn front_end(label: String, name: &str, state: &AppState) -> Self {
        let shown = match name {
            "terminal" | "framebuffer" | "gpu" => t!(state, format!("display-{name}")),
            _ => name.into(),
        };
        Self { traced_value: Some(name.into()), ..Self::adjustable(label, shown) }
    }

    pub(super) fn line(&self, builder: PanelBuilder) -> Line {
        let line = match self.shown_value().as_str() {
            "" => builder.sentence(&self.label, ColorRole::Text),
            value => builder.field(&self.label, value),
        };
        Line { flags: LINE_BUTTON | self.control, ..line }
    }

    pub(super) fn click(&self, place: Place) -> Click {
        let along = place.along.clamp(0.0, 1.0);
        // An arrow counts with the space beside it.
        let length = self.shown_value().width().max(5) as f32;
        let last_cell = self.value.rfind(TAB_GAP).map_or(0, |at| self.value[..at].width() + 1);
        match (self.control, place.part) {
            (LINE_CELLS, PART_VALUE)
                if let Some(letter) =
                    self.last_cell.filter(|_| along * length >= last_cell as f32) =>
            {
                Click::Shortcut(letter)
            }
            (0 | LINE_CELLS, _) => Click::Activate,
            (LINE_SLIDER, PART_TRACK) => {
                let step = f32::from(SLIDER_STEP);
                Click::Set(((along * 100.0 / step).round() * step) as usize)
            }
            (_, PART_VALUE) if along * length < 2.0 => Click::Arrow(-1),
            (_, PART_VALUE) if along * length >= length - 2.0 => Click::Arrow(1),
            (LINE_TABS, _) => {
                let column = (along * self.label.width() as f32) as usize;
                let gaps = self.label.match_indices(TAB_GAP);
                Click::Set(gaps.filter(|&(at, _)| self.label[..at].width() < column).count())
            }
            _ => Click::Adjustable,
        }
    }

    fn shown_value(&self) -> String {
        match self.control {
            0 | LINE_CELLS => self.value.clone(),
            LINE_TABS => String::new(),
            _ => format!("< {} >", self.value),
        }
    }
}

/// A line's value without the signs that [`RowText`] has added to it.
pub fn bare_value(Line { label, value, flags, .. }: &Line) -> &str {
    let bare = match flags {
        _ if flags & LINE_TABS != 0 => label.split(['[', ']']).nth(1),
        _ if flags & (LINE_CHOICE | LINE_SWITCH | LINE_SLIDER) == 0 => None,
        _ => value.strip_prefix("< ").and_then(|value| value.strip_suffix(" >")),
    };
    bare.unwrap_or(value)
}
