//! Lets a front end report fingers. The host tells taps from swipes, and decides what they mean.
//!
//! A Rust plugin reports these events through its [`EventQueue`](crate::events::EventQueue).

use super::pointer::Place;
use crate::abi::Point;
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.touch";

/// A finger came down.
pub const TOUCH_DOWN: u32 = 1;
/// A finger that is down moved.
pub const TOUCH_MOVE: u32 = 2;
/// A finger was lifted.
pub const TOUCH_UP: u32 = 3;
/// The system has taken a finger for a gesture of its own, so that is no tap.
pub const TOUCH_CANCEL: u32 = 4;

/// Something that a finger did.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TouchEvent {
    /// A `TOUCH_` kind.
    pub kind: u32,
    /// Any number that tells this finger from the others while it is down.
    pub finger: u32,
    /// The position on the display, in logical pixels, of which a fingertip covers about 44.
    pub at: Point,
    /// What the finger is on.
    pub place: Place,
}

/// The table of the host's extension "nibbler.touch".
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostTouchTable {
    /// Queues a copy of one event, in order with those of `push_event`. For use in `poll`.
    /// `context` is the one in the host's table.
    pub push_touch: unsafe extern "C" fn(context: *mut c_void, event: *const TouchEvent),
}
