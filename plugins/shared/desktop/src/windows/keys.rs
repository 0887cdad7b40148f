//! Reads Windows' key messages.
#![allow(unsafe_code)]

use crate::keyboard::{Keyboard, Scancode};
use crate::layout::{Layouts, latin_label};
use crate::paste::KEY_INSERT;
use nibbler_plugin_api::abi::*;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// The keypad's 8, 2, 4 and 6 are arrows under Num Lock too, so that the keypad always steers.
const NAMED_KEYS: [(u32, &[VIRTUAL_KEY]); 14] = [
    (KEY_UP, &[VK_UP, VK_NUMPAD8]),
    (KEY_DOWN, &[VK_DOWN, VK_NUMPAD2]),
    (KEY_LEFT, &[VK_LEFT, VK_NUMPAD4]),
    (KEY_RIGHT, &[VK_RIGHT, VK_NUMPAD6]),
    (KEY_ENTER, &[VK_RETURN]),
    (KEY_TAB, &[VK_TAB]),
    (KEY_ESCAPE, &[VK_ESCAPE]),
    (KEY_BACKSPACE, &[VK_BACK]),
    (KEY_DELETE, &[VK_DELETE]),
    (KEY_INSERT, &[VK_INSERT]),
    (KEY_HOME, &[VK_HOME]),
    (KEY_END, &[VK_END]),
    (KEY_PAGE_UP, &[VK_PRIOR]),
    (KEY_PAGE_DOWN, &[VK_NEXT]),
];

const MODIFIERS: [(VIRTUAL_KEY, u32); 3] =
    [(VK_SHIFT, MODIFIER_SHIFT), (VK_CONTROL, MODIFIER_CONTROL), (VK_MENU, MODIFIER_ALT)];
/// Windows reports AltGr as Control and Alt together.
const ALT_GR: u32 = MODIFIER_CONTROL | MODIFIER_ALT;

/// Keeps `ToUnicodeEx` from forgetting a dead key.
const KEEP_KEYBOARD_STATE: u32 = 1 << 2;

/// What the press that is being dispatched has typed, or `None` for a dead key. The toolkit has
/// called `TranslateMessage`, so the text is next in the queue.
pub fn take_text(window: HWND) -> Option<String> {
    let mut message = MSG::default();
    let mut units = Vec::new();
    let mut is_dead = false;
    for (typed, dead) in [(WM_CHAR, WM_DEADCHAR), (WM_SYSCHAR, WM_SYSDEADCHAR)] {
        // SAFETY: the output pointer is valid, and Windows checks the handle.
        while unsafe { PeekMessageW(&mut message, window, typed, dead, PM_REMOVE) } != 0 {
            if message.message == dead {
                is_dead = true;
            } else if message.message == typed {
                units.push(message.wParam as u16);
            }
        }
    }
    (!is_dead).then(|| String::from_utf16_lossy(&units))
}

pub fn press(virtual_key: WPARAM, details: LPARAM, text: Option<String>, keyboard: &mut Keyboard) {
    let scancode = scancode(virtual_key, details);
    let mut modifiers = held_modifiers();
    if let Some(key) = named_key(virtual_key as VIRTUAL_KEY) {
        return keyboard.press(scancode, Some(key), None, modifiers);
    }
    let Some(text) = text else { return };
    // After a dead key that does not fit, the text begins with the accent.
    let character = text.chars().rfind(|character| !character.is_control());
    if character.is_some() && modifiers & ALT_GR == ALT_GR {
        modifiers &= !ALT_GR;
    }
    let label = scancode.and_then(|key| latin_label(&InstalledLayouts::active_first(), 0, key));
    keyboard.press(scancode, label.map(u32::from), character, modifiers);
}

pub fn release(virtual_key: WPARAM, details: LPARAM, keyboard: &mut Keyboard) {
    if let Some(scancode) = scancode(virtual_key, details) {
        keyboard.release(scancode);
    }
}

/// The scancode includes the flag for an extended key. A key that a program sends may have none.
fn scancode(virtual_key: WPARAM, details: LPARAM) -> Option<Scancode> {
    let scancode = match (details >> 16) as u32 & 0x1FF {
        _ if virtual_key == VK_PACKET.into() => 0,
        // SAFETY: the call takes only numbers.
        0 => unsafe { MapVirtualKeyW(virtual_key as u32, MAPVK_VK_TO_VSC) },
        scancode => scancode,
    };
    (scancode != 0).then_some(scancode)
}

fn named_key(virtual_key: VIRTUAL_KEY) -> Option<u32> {
    if (VK_F1..=VK_F12).contains(&virtual_key) {
        return Some(KEY_F1 + u32::from(virtual_key - VK_F1));
    }
    NAMED_KEYS.iter().find(|(_, keys)| keys.contains(&virtual_key)).map(|&(key, _)| key)
}

fn held_modifiers() -> u32 {
    // SAFETY: the call takes only a number.
    let held = MODIFIERS.iter().filter(|&&(key, _)| unsafe { GetKeyState(key.into()) } < 0);
    held.map(|&(_, flag)| flag).sum()
}

struct InstalledLayouts(Vec<HKL>);

impl InstalledLayouts {
    fn active_first() -> Self {
        let mut list = [null_mut(); 32];
        // SAFETY: the call writes at most the list's length.
        let (active, count) = unsafe {
            (GetKeyboardLayout(0), GetKeyboardLayoutList(list.len() as i32, list.as_mut_ptr()))
        };
        Self(std::iter::once(active).chain(list.into_iter().take(count as usize)).collect())
    }
}

impl Layouts for InstalledLayouts {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn character(&self, layout: usize, key: Scancode) -> Option<char> {
        // An extended key has no label, and its flag is no part of the number that Windows maps.
        let layout = *self.0.get(layout).filter(|_| key <= 0xFF)?;
        let no_modifiers = [0; 256];
        let mut text = [0; 4];
        let state = no_modifiers.as_ptr();
        let buffer = text.as_mut_ptr();
        let capacity = text.len() as i32;
        // SAFETY: the state has 256 keys, and the call writes at most the buffer's length.
        let length = unsafe {
            let virtual_key = MapVirtualKeyExW(key, MAPVK_VSC_TO_VK, layout);
            ToUnicodeEx(virtual_key, key, state, buffer, capacity, KEEP_KEYBOARD_STATE, layout)
        };
        let latin1 = u8::try_from(text[0]).ok().filter(|_| length == 1);
        latin1.map(char::from).filter(|character| !character.is_control())
    }
}
