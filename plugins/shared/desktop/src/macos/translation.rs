//! Turns key codes into text through the user's layouts. An `NSEvent` has neither a composed
//! character nor a Latin label.
#![allow(unsafe_code)]

use objc2_app_kit::NSEventModifierFlags;
use std::cell::Cell;
use std::ffi::c_void;

type Object = *const c_void;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Object;
    safe fn TISCopyCurrentKeyboardLayoutInputSource() -> Object;
    safe fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> Object;
    fn TISGetInputSourceProperty(source: Object, key: Object) -> Object;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key: *mut u32,
        capacity: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: Object) -> *const u8;
    fn CFRelease(object: Object);
}

/// `kUCKeyActionDown`.
const DOWN: u16 = 0;
/// Carbon's `shiftKey`, `alphaLock`, `optionKey` and `controlKey`, shifted right by 8.
const MODIFIERS: [(NSEventModifierFlags, u32); 4] = [
    (NSEventModifierFlags::Shift, 1 << 1),
    (NSEventModifierFlags::CapsLock, 1 << 2),
    (NSEventModifierFlags::Option, 1 << 3),
    (NSEventModifierFlags::Control, 1 << 4),
];

/// Remembers a dead key until the next press.
#[derive(Default)]
pub struct Translator {
    dead_key: Cell<u32>,
}

impl Translator {
    /// What a press types in the current layout, or `None` for a dead key.
    pub fn type_key(&self, code: u16, flags: NSEventModifierFlags) -> Option<String> {
        let held = MODIFIERS.iter().filter(|&&(flag, _)| flags.contains(flag));
        let modifiers = held.map(|&(_, bit)| bit).sum();
        let mut dead_key = self.dead_key.take();
        let source = TISCopyCurrentKeyboardLayoutInputSource();
        // SAFETY: the source is a new reference.
        let text = unsafe { translate(source, code, modifiers, &mut dead_key) };
        if text.is_empty() && dead_key != 0 {
            self.dead_key.set(dead_key);
            return None;
        }
        Some(text)
    }

    pub fn forget_dead_key(&self) {
        self.dead_key.set(0);
    }
}

/// The character that a key types, with no modifier, in the Latin layout that was used last.
pub fn latin_label(code: u16) -> Option<char> {
    let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource();
    // SAFETY: the source is a new reference.
    let text = unsafe { translate(source, code, 0, &mut 0) };
    text.chars().next().filter(|character| !character.is_control())
}

/// Returns no text if the source has no layout.
///
/// # Safety
/// `source` is null, or a reference to an input source, which this releases.
unsafe fn translate(source: Object, code: u16, modifiers: u32, dead_key: &mut u32) -> String {
    if source.is_null() {
        return String::new();
    }
    let mut text = [0; 8];
    let mut length = 0;
    // SAFETY: the layout lives as long as its source, and the call writes at most `size` units.
    unsafe {
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        if !data.is_null() {
            let layout = CFDataGetBytePtr(data);
            let kind = LMGetKbdType().into();
            let size = text.len();
            let buffer = text.as_mut_ptr();
            UCKeyTranslate(
                layout,
                code,
                DOWN,
                modifiers,
                kind,
                0,
                dead_key,
                size,
                &mut length,
                buffer,
            );
        }
        CFRelease(source);
    }
    String::from_utf16_lossy(text.get(..length).unwrap_or_default())
}
