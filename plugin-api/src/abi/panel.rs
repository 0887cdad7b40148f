//! Text over and around the stage. The renderer chooses the font and wraps the lines.

use super::memory::{Array, Text};
use super::primitives::Color;

/// One row above the stage. The title is at the stage's left edge, and the lines
/// are side by side at its right edge, each as its label, a space and its value. Without a title,
/// the lines are centred. If the row does not fit the display, drop the title. Then go on in more
/// rows where there is room, and drop the last lines where there is none. The extension
/// "nibbler.drawing" lays out every kind of panel as is described here.
pub const PANEL_STATUS: u32 = 1;
/// One row below the stage, laid out like the status. Leave the row out if it does not fit. For a
/// finger its lines have `LINE_BUTTON`: they may then share the bottom of the display, and a message
/// goes to the top.
pub const PANEL_HINTS: u32 = 2;
/// A temporary message in a band below the stage, over the hints. Only the labels are shown. They
/// wrap at spaces to the display's width, and are aligned to the left in a block that is centred.
pub const PANEL_MESSAGE: u32 = 3;
/// A box over the stage: a question, a result or a menu. The box and its title are centred. A line
/// without a value is centred, and wraps at spaces to the display's width. Lines with a value form
/// two columns, each aligned to the left. A value that is too long for that goes under its label. If
/// the box is too tall, drop the empty lines, and then scroll to keep the selected line in view.
pub const PANEL_DIALOG: u32 = 4;

/// The line that a menu's cursor is on.
pub const LINE_SELECTED: u32 = 1 << 0;
/// Where the cursor was before the pointer moved it. A dialog that scrolls stays scrolled to this
/// line while the selected one is in view, so that the lines do not move under the pointer.
pub const LINE_ANCHOR: u32 = 1 << 1;
/// The line can be pressed, so on a phone it is high enough for a finger. This flag and those below
/// only let a window draw a control: the line's text says the same.
pub const LINE_BUTTON: u32 = 1 << 2;
/// The value is one of several, and is written as `< value >`.
pub const LINE_CHOICE: u32 = 1 << 3;
/// The value is on or off, and is written like a choice.
pub const LINE_SWITCH: u32 = 1 << 4;
/// With `LINE_SWITCH`: the switch is on.
pub const LINE_ON: u32 = 1 << 5;
/// The value is a percentage, and is written as `< 70% >`.
pub const LINE_SLIDER: u32 = 1 << 6;
/// The label is a row of tabs with two spaces between them. The open one is in square brackets.
pub const LINE_TABS: u32 = 1 << 7;
/// The value is a table's cells with two or more spaces between them. Each cell is aligned to the
/// right with those of the other such lines.
pub const LINE_CELLS: u32 = 1 << 8;
/// These bits of a button's flags are 0, or an `ICON_` value. An unknown icon is left out.
pub const LINE_ICON: u32 = 0xFF << 16;

/// Starts or resumes.
pub const ICON_PLAY: u32 = 1 << 16;
/// The title screen.
pub const ICON_HOME: u32 = 2 << 16;
/// A network game.
pub const ICON_FRIENDS: u32 = 3 << 16;
/// Saved games.
pub const ICON_SAVE: u32 = 4 << 16;
/// High scores.
pub const ICON_TROPHY: u32 = 5 << 16;
/// Settings.
pub const ICON_SETTINGS: u32 = 6 << 16;
/// Help.
pub const ICON_HELP: u32 = 7 << 16;
/// Quits.
pub const ICON_QUIT: u32 = 8 << 16;
/// Goes back.
pub const ICON_BACK: u32 = 9 << 16;
/// Keys.
pub const ICON_KEYS: u32 = 10 << 16;
/// Copies.
pub const ICON_COPY: u32 = 11 << 16;
/// Deletes.
pub const ICON_DELETE: u32 = 12 << 16;
/// Agrees.
pub const ICON_CHECK: u32 = 13 << 16;

/// One line of a panel: a sentence, or a label and a value in two columns.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Line {
    /// The sentence or label. Like all text in a scene, it has no control characters.
    pub label: Text,
    /// The value, or empty.
    pub value: Text,
    /// The colour of the label.
    pub label_color: Color,
    /// The colour of the value.
    pub value_color: Color,
    /// `LINE_` flags.
    pub flags: u32,
}

/// A group of lines.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Panel {
    /// A `PANEL_` kind.
    pub kind: u32,
    /// Dialogs: the vertical position, from the top (0) to the bottom (1), chosen to hide little.
    pub position: f32,
    /// The colour behind the text.
    pub background: Color,
    /// The colour of the title, the edge and the cursor.
    pub accent: Color,
    /// The title, which may be empty.
    pub title: Text,
    /// The lines, in order.
    pub lines: Array<Line>,
}
