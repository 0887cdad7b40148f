//! Lets a plugin report gamepads. The host gives each pad a seat, and decides what a button means.
//!
//! A Rust plugin reports these events through its [`EventQueue`](crate::events::EventQueue).

use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.gamepad";

/// A pad was plugged in, or was already connected when the plugin opened.
pub const PAD_CONNECTED: u32 = 1;
/// A pad was unplugged. Its buttons count as released.
pub const PAD_DISCONNECTED: u32 = 2;
/// A button went down. The host repeats a held direction itself.
pub const PAD_PRESS: u32 = 3;
/// A button came up.
pub const PAD_RELEASE: u32 = 4;

/// Up, on the D-pad or the left stick.
pub const PAD_BUTTON_UP: u32 = 1;
/// Down, on the D-pad or the left stick.
pub const PAD_BUTTON_DOWN: u32 = 2;
/// Left, on the D-pad or the left stick.
pub const PAD_BUTTON_LEFT: u32 = 3;
/// Right, on the D-pad or the left stick.
pub const PAD_BUTTON_RIGHT: u32 = 4;
/// The lowest of the four face buttons: A on an Xbox pad.
pub const PAD_BUTTON_SOUTH: u32 = 5;
/// The right face button: B on an Xbox pad.
pub const PAD_BUTTON_EAST: u32 = 6;
/// The left face button: X on an Xbox pad.
pub const PAD_BUTTON_WEST: u32 = 7;
/// The highest face button: Y on an Xbox pad.
pub const PAD_BUTTON_NORTH: u32 = 8;
/// The left shoulder button.
pub const PAD_BUTTON_LEFT_SHOULDER: u32 = 9;
/// The right shoulder button.
pub const PAD_BUTTON_RIGHT_SHOULDER: u32 = 10;
/// Start, or Options.
pub const PAD_BUTTON_START: u32 = 11;
/// Select, Back or Share.
pub const PAD_BUTTON_SELECT: u32 = 12;
/// The first of a pad's other buttons, which count up from here. Such a button does nothing until
/// the player binds it.
pub const PAD_BUTTON_EXTRA: u32 = 256;

/// Something that a gamepad did.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PadEvent {
    /// `PAD_CONNECTED`, `PAD_DISCONNECTED`, `PAD_PRESS` or `PAD_RELEASE`.
    pub kind: u32,
    /// Any number that tells this pad from the others while it is connected.
    pub pad: u32,
    /// For a press or a release, a `PAD_BUTTON_` kind, and otherwise 0.
    pub button: u32,
}

/// The table of the host's extension "nibbler.gamepad".
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostGamepadTable {
    /// Queues a copy of one event, in order with those of `push_event`. For use in `poll`.
    /// `context` is the one in the host's table.
    pub push_pad: unsafe extern "C" fn(context: *mut c_void, event: *const PadEvent),
}
