//! Tells a front end what a scene means, as an accessibility tree does.
#![allow(unsafe_code)]

use crate::abi::{Array, Point, Rect, STATUS_OK, Text};
use crate::error::Result;
use crate::extension_list::Extension;
use crate::instance::with_instance;
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.meaning";

/// A piece that a person at this display steers.
pub const ROLE_YOU: u32 = 1;
/// A piece that somebody else steers. It moves, and touching it may do harm.
pub const ROLE_RIVAL: u32 = 2;
/// Something to go to.
pub const ROLE_GOAL: u32 = 3;
/// Something that does harm to a piece that moves onto it.
pub const ROLE_DANGER: u32 = 4;
/// A piece that moves onto it arrives at `leads_to`, and keeps its heading.
pub const ROLE_PASSAGE: u32 = 5;
/// Something that is in the way, and does no harm.
pub const ROLE_BARRIER: u32 = 6;

/// The top edge of the playing area.
pub const EDGE_TOP: u32 = 1 << 0;
/// The right edge.
pub const EDGE_RIGHT: u32 = 1 << 1;
/// The bottom edge.
pub const EDGE_BOTTOM: u32 = 1 << 2;
/// The left edge.
pub const EDGE_LEFT: u32 = 1 << 3;

/// A game is being played, and no menu or dialog takes the keys.
pub const MEANING_IN_PLAY: u32 = 1 << 0;
/// Things lie on whole squares, and a piece moves one square at a time, along an axis.
pub const MEANING_GRID: u32 = 1 << 1;
/// The game waits for input before each move, so there is time to say much.
pub const MEANING_WAITS: u32 = 1 << 2;

/// Text that cannot be chosen.
pub const CONTROL_TEXT: u32 = 1;
/// Enter presses it.
pub const CONTROL_BUTTON: u32 = 2;
/// Left and Right choose among its values.
pub const CONTROL_CHOICE: u32 = 3;
/// A choice between on and off.
pub const CONTROL_SWITCH: u32 = 4;
/// A choice of a percentage.
pub const CONTROL_SLIDER: u32 = 5;
/// A choice of the rows that are shown. The label lists the tabs, and the value is the open one.
pub const CONTROL_TABS: u32 = 6;

/// Something on the stage that matters to a player.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Thing {
    /// A `ROLE_` kind.
    pub role: u32,
    /// The id of the items that show it, or 0 for scenery. A body's sections have its head's id.
    pub id: u32,
    /// The centre.
    pub at: Point,
    /// You and rivals: the heading, in degrees clockwise from the right.
    pub heading: f32,
    /// Passages: the centre of the place that it leads to.
    pub leads_to: Point,
    /// What it is called, in the player's language.
    pub name: Text,
}

/// A line of a panel, or a card or a caption on the stage.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Control {
    /// A `CONTROL_` kind.
    pub kind: u32,
    /// The `PANEL_` kind of the panel that it is a line of, or 0 if it is on the stage.
    pub panel: u32,
    /// Its index in that panel's `lines`.
    pub line: u32,
    /// 1 if the cursor is on it, and otherwise 0.
    pub is_selected: u32,
    /// The sentence or label.
    pub label: Text,
    /// The bare value, such as `70%` for the line's `< 70% >`. It may be empty.
    pub value: Text,
}

/// Something that has happened, such as a meal or the cause of a death.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Announcement {
    /// Rises with each announcement. Those that were said before keep their numbers.
    pub number: u64,
    /// A sentence in the player's language.
    pub text: Text,
}

/// A word of the player's language, for a front end that makes sentences of its own.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Word {
    /// `up`, `down`, `left` and `right` are directions. `to-up`, `to-down`, `to-left` and `to-right`
    /// are distances, with `{}` for the number. `edge` and `clear` say what lies ahead. `near`,
    /// `goals` and `again` name three things that a player can ask for.
    pub key: Text,
    /// The word.
    pub text: Text,
}

/// What a scene means.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Meaning {
    /// Names the screen on top, and is the same in every language.
    pub screen: Text,
    /// The screen's title, which may be empty.
    pub title: Text,
    /// `MEANING_` flags.
    pub flags: u32,
    /// Three characters whose keys mean nothing to the game, for the front end's own use. There are none
    /// while the player types into a field or binds a key.
    pub free_keys: Text,
    /// The playing area. It has no size while no game is shown.
    pub area: Rect,
    /// `EDGE_` flags for the edges that kill a piece that crosses them.
    pub deadly_edges: u32,
    /// `EDGE_` flags for the edges that lead to the opposite one. Any other edge only stops a piece.
    pub wrapping_edges: u32,
    /// Every goal, and what else the player can see in or near the camera's view. You come first.
    pub things: Array<Thing>,
    /// What is on the stage, and then the lines of each panel that are not empty.
    pub controls: Array<Control>,
    /// The last few announcements, oldest first.
    pub announcements: Array<Announcement>,
    /// A small vocabulary.
    pub words: Array<Word>,
}

/// The table of the plugin's extension "nibbler.meaning". The table lives as long as the library
/// stays loaded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MeaningTable {
    /// Called at least before each `draw` of a new scene, with the meaning of that scene.
    /// The meaning lasts only for the call. Returns a `STATUS_`.
    pub describe:
        Option<unsafe extern "C" fn(instance: *mut c_void, meaning: *const Meaning) -> u32>,
}

/// The safe form of [`MeaningTable`].
pub trait Describe {
    /// Called at least before each `draw` of a new scene, with the meaning of that scene.
    fn describe(&mut self, meaning: &crate::Meaning) -> Result<()>;
}

#[doc(hidden)]
pub const fn export<P: Describe>() -> Extension {
    unsafe extern "C" fn describe<P: Describe>(instance: *mut c_void, lent: *const Meaning) -> u32 {
        // SAFETY: the host passes an open instance, and a meaning that lasts for the call.
        unsafe {
            with_instance::<P>(instance, |it| {
                let lent = lent.as_ref().ok_or("the host gave no meaning")?;
                it.plugin.describe(&crate::Meaning::from_abi(lent)).map(|()| STATUS_OK)
            })
        }
    }
    Extension::new(NAME, const { &MeaningTable { describe: Some(describe::<P>) } })
}
