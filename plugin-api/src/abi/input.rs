//! What a renderer reports: raw events, and how much of a stage it can show.

use super::primitives::Size;

/// A key was pressed.
pub const EVENT_KEY_DOWN: u32 = 1;
/// A held key repeated. A renderer that cannot tell a repeat from a press sends `EVENT_KEY_DOWN`.
pub const EVENT_KEY_REPEAT: u32 = 2;
/// A key was released. Also sent for each held key when the focus is lost.
pub const EVENT_KEY_UP: u32 = 3;
/// The display changed size or must be redrawn. The host calls `draw` again.
pub const EVENT_RESIZE: u32 = 4;
/// The display gained the keyboard focus.
pub const EVENT_FOCUS_GAINED: u32 = 5;
/// The display lost the keyboard focus. This event pauses the game, so a new window that has never
/// had the focus does not send it.
pub const EVENT_FOCUS_LOST: u32 = 6;
/// The window was closed, the terminal hung up, or the input ended.
pub const EVENT_CLOSE: u32 = 7;
/// The user typed the terminal's interrupt character, which raw mode keeps from being a signal.
pub const EVENT_INTERRUPT: u32 = 8;
/// The user typed the terminal's suspend character. The host closes the plugin, stops, and reopens
/// the plugin when the process is continued.
pub const EVENT_SUSPEND: u32 = 9;
/// One character of text that the user pasted, in `character`. Pasted text never acts
/// as keys, so a renderer that can tell a paste from typing sends this event in place of key events.
pub const EVENT_PASTE: u32 = 10;
/// One character of a row's id, in `character`. The whole id comes just before a pointer event whose
/// place is `PLACE_ROW`. Only a front end for scripts needs this.
pub const EVENT_ROW_ID: u32 = 11;
/// One character of what follows `expect:` in a script, in `character`, with the line's number in `key`.
/// A character of 0 ends the text. Only a front end for scripts needs this.
pub const EVENT_EXPECTATION: u32 = 12;

/// The up arrow. Keys without a character are numbered beyond Unicode.
pub const KEY_UP: u32 = 0x110001;
/// The down arrow.
pub const KEY_DOWN: u32 = 0x110002;
/// The left arrow.
pub const KEY_LEFT: u32 = 0x110003;
/// The right arrow.
pub const KEY_RIGHT: u32 = 0x110004;
/// Enter or Return.
pub const KEY_ENTER: u32 = 0x110005;
/// Tab.
pub const KEY_TAB: u32 = 0x110006;
/// Escape.
pub const KEY_ESCAPE: u32 = 0x110007;
/// Backspace.
pub const KEY_BACKSPACE: u32 = 0x110008;
/// Delete.
pub const KEY_DELETE: u32 = 0x110009;
/// Home.
pub const KEY_HOME: u32 = 0x11000A;
/// End.
pub const KEY_END: u32 = 0x11000B;
/// Page Up.
pub const KEY_PAGE_UP: u32 = 0x11000C;
/// Page Down.
pub const KEY_PAGE_DOWN: u32 = 0x11000D;
/// F1. F2 to F12 follow it in order.
pub const KEY_F1: u32 = 0x110101;

/// Shift is held.
pub const MODIFIER_SHIFT: u32 = 1 << 0;
/// Control is held.
pub const MODIFIER_CONTROL: u32 = 1 << 1;
/// Alt is held.
pub const MODIFIER_ALT: u32 = 1 << 2;

/// An input event. The host decides what a key means.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Event {
    /// An `EVENT_` kind. The other fields are 0 unless this is a key event, a paste or an id.
    pub kind: u32,
    /// A `KEY_` constant, or the code point of the key's character in lower case. A release has the
    /// same number as its press.
    pub key: u32,
    /// The code point that the press typed, with Shift and the layout applied, or 0.
    pub character: u32,
    /// `MODIFIER_` flags.
    pub modifiers: u32,
}

impl Event {
    /// An event that is not about a key.
    pub const fn new(kind: u32) -> Self {
        Self::key(kind, 0)
    }

    /// An event about a key that types nothing.
    pub const fn key(kind: u32, key: u32) -> Self {
        Self { kind, key, character: 0, modifiers: 0 }
    }

    /// An event about the key that types `character`.
    pub fn typed(kind: u32, character: char) -> Self {
        let key = character.to_lowercase().next().unwrap_or(character);
        Self { character: character.into(), ..Self::key(kind, key.into()) }
    }
}

/// The renderer sends `EVENT_KEY_UP`. Without this flag, the host treats each press as a tap.
pub const CAN_RELEASE_KEYS: u32 = 1 << 0;
/// The renderer wants to be called between ticks, to show motion and effects.
pub const CAN_ANIMATE: u32 = 1 << 1;
/// The renderer draws no images, so the host may skip decoding them and leave `images` empty.
pub const CAN_DO_WITHOUT_IMAGES: u32 = 1 << 2;
/// The renderer shows more than the camera's view, as perspective does. On a `STAGE_DEPTH`, the
/// scene then has the items up to a third of the view's longer side beyond the view.
pub const CAN_SEE_BEYOND_VIEW: u32 = 1 << 3;

/// How much of a stage a renderer can show at once, in stage units, with room left for the panels.
/// The host picks the camera from this. A simple renderer gives one size four times. Each side is
/// finite and at least 1, and no size is larger than `most`.
///
/// A window divides the pixels that it has for the stage by a number of pixels for each unit. These
/// numbers suit a window of about 800 x 600: 24 for `comfortable`, 8 for `playable`, 8 for
/// `lettered` or more if the font needs more, and 2 for `most`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Capacity {
    /// The size at the renderer's best scale. A stage that scrolls shows this much.
    pub comfortable: Size,
    /// The size at the smallest scale that plays well. A larger stage scrolls if it can.
    pub playable: Size,
    /// Like `playable`, for a stage with `STAGE_LETTERED`, whose characters must stay legible.
    pub lettered: Size,
    /// The size at the smallest possible scale, for a stage that cannot scroll because several
    /// people play on it. If the view is larger still, the host says that the display is too small.
    pub most: Size,
    /// `CAN_` flags.
    pub flags: u32,
}

impl Capacity {
    /// The capacity of a renderer with one scale and no flags.
    pub const fn uniform(size: Size) -> Self {
        Self { comfortable: size, playable: size, lettered: size, most: size, flags: 0 }
    }
}
