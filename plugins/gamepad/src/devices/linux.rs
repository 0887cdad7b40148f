//! What only Linux's event devices need.
#![allow(unsafe_code)]

use gilrs::ev::Code;
use gilrs::{Gamepad, LinuxGamepadExt};
use std::fs::File;
use std::ops::Range;
use std::os::fd::AsRawFd;

/// A bit for each key and button that a device can have.
type KeyBits = [u8; 96];

/// `EVIOCGBIT(EV_KEY)`.
const GET_KEY_BITS: libc::Ioctl = libc::_IOR::<KeyBits>(b'E' as u32, 0x21);
/// The codes from `BTN_0`, and those from `BTN_JOYSTICK` to the last of a gamepad.
const NUMBERED: Range<u32> = 0x100..0x110;
const JOYSTICK: Range<u32> = 0x120..0x140;
const BTN_LEFT: u32 = 0x110;

/// udev tags some mice and tablets as joysticks, and their motion would count as a stick's.
pub fn is_mouse(device: &Gamepad) -> bool {
    let Ok(file) = File::open(device.devpath()) else { return false };
    let mut bits: KeyBits = [0; _];
    // SAFETY: the opcode has the size of the buffer, and any bytes are valid in it.
    unsafe { libc::ioctl(file.as_raw_fd(), GET_KEY_BITS, bits.as_mut_ptr()) };
    let has = |code: u32| bits[code as usize / 8] >> (code % 8) & 1 != 0;
    has(BTN_LEFT) && !JOYSTICK.into_iter().any(has)
}

/// A button's number on its pad, from 0. A button without one gets a higher number from its code.
pub fn button_number(code: Code) -> u32 {
    let code = code.into_u32() & 0xFFFF;
    let range = [NUMBERED, JOYSTICK].into_iter().find(|range| range.contains(&code));
    range.map_or(code + JOYSTICK.end, |range| code - range.start)
}
