//! Reads X11's key events.
#![allow(unsafe_code)]

use super::connection::Connection;
use super::input_method::InputMethod;
use crate::keyboard::{Keyboard, Scancode};
use crate::layout::{Layouts, latin_label};
use crate::linux::keysyms::{KEYCODE_OFFSET, latin1_character, named_key};
use nibbler_plugin_api::abi::{MODIFIER_ALT, MODIFIER_CONTROL, MODIFIER_SHIFT};
use x11_dl::xlib::{ControlMask, Mod1Mask, ShiftMask, XKeyEvent};

/// XKB has up to four layouts, and an event's state has the active one in the two bits from here.
const MAX_LAYOUTS: usize = 4;
const LAYOUT_SHIFT: usize = 13;

const MODIFIERS: [(u32, u32); 3] =
    [(ShiftMask, MODIFIER_SHIFT), (ControlMask, MODIFIER_CONTROL), (Mod1Mask, MODIFIER_ALT)];

pub fn press(
    event: XKeyEvent,
    connection: &Connection,
    input_method: Option<&InputMethod>,
    keyboard: &mut Keyboard,
) {
    let scancode = scancode(event);
    let symbol = key_symbol(connection, event.keycode, event.state);
    let held = MODIFIERS.iter().filter(|&&(mask, _)| event.state & mask != 0);
    let modifiers = held.map(|&(_, flag)| flag).sum();
    let is_composing = input_method.is_some_and(|method| method.composes(event));
    if let Some(key) = named_key(symbol) {
        keyboard.press(scancode, Some(key), None, modifiers);
    } else if !is_composing {
        let character = input_method
            .map_or_else(|| latin1_character(symbol), |method| method.typed_character(event));
        let layout = (event.state as usize >> LAYOUT_SHIFT) % MAX_LAYOUTS;
        let label = scancode.and_then(|scancode| latin_label(connection, layout, scancode));
        keyboard.press(scancode, label.map(u32::from), character, modifiers);
    }
}

pub fn release(event: XKeyEvent, keyboard: &mut Keyboard) {
    if let Some(scancode) = scancode(event) {
        keyboard.release(scancode);
    }
}

fn scancode(event: XKeyEvent) -> Option<Scancode> {
    event.keycode.checked_sub(KEYCODE_OFFSET)
}

/// The symbol of a key under the modifiers and the layout in `state`, or 0.
fn key_symbol(connection: &Connection, keycode: u32, state: u32) -> u32 {
    let Connection { xlib, display } = connection;
    let mut symbol = 0;
    // SAFETY: the display is open, every output pointer is valid, and Xlib checks the keycode.
    unsafe { (xlib.XkbLookupKeySym)(*display, keycode as u8, state, &mut 0, &mut symbol) };
    symbol as u32
}

impl Layouts for Connection {
    /// XKB maps a layout that does not exist to one that does.
    fn count(&self) -> usize {
        MAX_LAYOUTS
    }

    fn character(&self, layout: usize, key: Scancode) -> Option<char> {
        latin1_character(key_symbol(self, key + KEYCODE_OFFSET, (layout << LAYOUT_SHIFT) as u32))
    }
}
