//! Windows and macOS list only real pads.

use gilrs::Gamepad;
use gilrs::ev::Code;

pub fn is_mouse(_: &Gamepad) -> bool {
    false
}

/// A button's number on its pad, from 0. On macOS the code ends in its HID usage, which is from 1.
pub fn button_number(code: Code) -> u32 {
    (code.into_u32() & 0xFFFF).saturating_sub(1)
}
