//! Lets a front end report a mouse or a finger. The front end says what the pointer is on, and the
//! host decides what that means.
//!
//! A Rust plugin finds the place with a [`HitMap`](crate::layout::HitMap), and reports the event
//! through its [`EventQueue`](crate::events::EventQueue).

use crate::abi::Point;
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.pointer";

/// The pointer moved, with or without a button held, or left the display.
pub const POINTER_MOVE: u32 = 1;
/// A button went down.
pub const POINTER_PRESS: u32 = 2;
/// A button came up.
pub const POINTER_RELEASE: u32 = 3;
/// The wheel turned one notch, to scroll up.
pub const POINTER_WHEEL_UP: u32 = 4;
/// The wheel turned one notch, to scroll down.
pub const POINTER_WHEEL_DOWN: u32 = 5;

/// The main button, which is usually the left one, or a touch.
pub const BUTTON_PRIMARY: u32 = 1;
/// The button that usually opens a context menu.
pub const BUTTON_SECONDARY: u32 = 2;
/// The middle button, or a press of the wheel.
pub const BUTTON_MIDDLE: u32 = 3;

/// The pointer is outside the display.
pub const PLACE_NOWHERE: u32 = 0;
/// The pointer is on the stage, or in the margin round it.
pub const PLACE_STAGE: u32 = 1;
/// The pointer is on a panel, but on none of its lines.
pub const PLACE_PANEL: u32 = 2;
/// The pointer is on a line of a panel.
pub const PLACE_LINE: u32 = 3;
/// The pointer is on the row, card or button whose id the front end has last sent as `EVENT_ROW_ID`.
/// The place's `part` and `along` count as they do on a line.
pub const PLACE_ROW: u32 = 4;

/// The label of a line, or any part of a line that has no value.
pub const PART_LABEL: u32 = 0;
/// The value of a line, and the rest of its row to the right.
pub const PART_VALUE: u32 = 1;
/// A sign that more lines are out of view, which is drawn in place of the line.
pub const PART_MORE: u32 = 2;
/// The track of a slider, where one is drawn. `along` is how far along the track.
pub const PART_TRACK: u32 = 3;

/// What the pointer is on, in the scene that was drawn last. Fields that do not apply are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// A `PLACE_` kind.
    pub target: u32,
    /// On the stage: the position, in stage units.
    pub at: Point,
    /// On a panel or a line: the panel's `PANEL_` kind. A scene has one panel of a kind at most.
    pub panel: u32,
    /// On a line: the line's index in the panel's `lines`.
    pub line: u32,
    /// On a line: a `PART_` kind.
    pub part: u32,
    /// On a line: how far along that part's text, from its left end (0) to its right end (1).
    /// Beside the text, the value is outside that range.
    pub along: f32,
}

/// Something that the pointer did.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PointerEvent {
    /// A `POINTER_` kind.
    pub kind: u32,
    /// For a press or a release, a `BUTTON_` kind, and otherwise 0.
    pub button: u32,
    /// What the pointer is on.
    pub place: Place,
}

/// The table of the host's extension "nibbler.pointer".
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostPointerTable {
    /// Queues a copy of one event, in order with those of `push_event`. For use in `poll`. Of
    /// several moves in a row, the last is enough. `context` is the one in the host's table.
    pub push_pointer: unsafe extern "C" fn(context: *mut c_void, event: *const PointerEvent),
}

impl Place {
    /// A position on the stage.
    pub fn on_stage(at: Point) -> Self {
        Self { target: PLACE_STAGE, at, ..Self::default() }
    }

    /// The panel of this `PANEL_` kind, beside its lines.
    pub fn on_panel(panel: u32) -> Self {
        Self { target: PLACE_PANEL, panel, ..Self::default() }
    }

    /// A part of a line.
    pub fn on_line(panel: u32, line: u32, part: u32, along: f32) -> Self {
        Self { target: PLACE_LINE, panel, line, part, along, ..Self::default() }
    }
}
