//! Reads AppKit's key events, before the toolkit gets them.

use super::event_monitor::EventMonitor;
use super::translation::{Translator, latin_label};
use crate::inbox::Inbox;
use crate::keyboard::Keyboard;
use nibbler_plugin_api::abi::*;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType};
use std::cell::RefCell;
use std::rc::Rc;

/// The key codes of `HIToolbox/Events.h`. The keypad's 8, 2, 4 and 6 are arrows, so that it steers.
const NAMED_KEYS: [(u32, &[u16]); 13] = [
    (KEY_UP, &[0x7E, 0x5B]),
    (KEY_DOWN, &[0x7D, 0x54]),
    (KEY_LEFT, &[0x7B, 0x56]),
    (KEY_RIGHT, &[0x7C, 0x58]),
    (KEY_ENTER, &[0x24, 0x4C]),
    (KEY_TAB, &[0x30]),
    (KEY_ESCAPE, &[0x35]),
    (KEY_BACKSPACE, &[0x33]),
    (KEY_DELETE, &[0x75]),
    (KEY_HOME, &[0x73]),
    (KEY_END, &[0x77]),
    (KEY_PAGE_UP, &[0x74]),
    (KEY_PAGE_DOWN, &[0x79]),
];
/// F1 to F12.
const FUNCTION_KEYS: [u16; 12] =
    [0x7A, 0x78, 0x63, 0x76, 0x60, 0x61, 0x62, 0x64, 0x65, 0x6D, 0x67, 0x6F];

const MODIFIERS: [(NSEventModifierFlags, u32); 3] = [
    (NSEventModifierFlags::Shift, MODIFIER_SHIFT),
    (NSEventModifierFlags::Control, MODIFIER_CONTROL),
    (NSEventModifierFlags::Option, MODIFIER_ALT),
];

/// Takes the application's keys.
pub fn watch(inbox: Rc<RefCell<Inbox>>) -> EventMonitor {
    let translator = Translator::default();
    EventMonitor::install(NSEventMask::KeyDown | NSEventMask::KeyUp, move |event| {
        let keyboard = &mut inbox.borrow_mut().keyboard;
        if event.r#type() == NSEventType::KeyUp {
            keyboard.release(event.keyCode().into());
        } else if !event.modifierFlags().contains(NSEventModifierFlags::Command) {
            press(event, &translator, keyboard);
        } else if latin_label(event.keyCode()) != Some('v') {
            // The other shortcuts, such as Command-Q, belong to the menu.
            return true;
        } else if !event.isARepeat() {
            keyboard.request_paste();
        }
        false
    })
}

fn press(event: &NSEvent, translator: &Translator, keyboard: &mut Keyboard) {
    let code = event.keyCode();
    let flags = event.modifierFlags();
    let held = MODIFIERS.iter().filter(|&&(flag, _)| flags.contains(flag));
    let scancode = Some(code.into());
    let mut modifiers = held.map(|&(_, flag)| flag).sum();
    if let Some(key) = named_key(code) {
        translator.forget_dead_key();
        return keyboard.press(scancode, Some(key), None, modifiers);
    }
    let Some(text) = translator.type_key(code, flags) else { return };
    // After a dead key that does not fit, the text begins with the accent.
    let character = text.chars().rfind(|character| !character.is_control());
    // Option types characters, as AltGr does elsewhere.
    if character.is_some() {
        modifiers &= !MODIFIER_ALT;
    }
    keyboard.press(scancode, latin_label(code).map(u32::from), character, modifiers);
}

fn named_key(code: u16) -> Option<u32> {
    if let Some(index) = FUNCTION_KEYS.iter().position(|&key| key == code) {
        return Some(KEY_F1 + index as u32);
    }
    NAMED_KEYS.iter().find(|(_, codes)| codes.contains(&code)).map(|&(key, _)| key)
}
