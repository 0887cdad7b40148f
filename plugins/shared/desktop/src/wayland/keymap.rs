//! Gives keys their meaning under the compositor's keymap, through xkbcommon.
#![allow(unsafe_code)]

use super::compose::{Composer, Composition};
use crate::keyboard::{Keyboard, Scancode};
use crate::layout::{Layouts, latin_label};
use crate::linux::keysyms::{KEYCODE_OFFSET, latin1_character, named_key};
use nibbler_plugin_api::abi::{MODIFIER_ALT, MODIFIER_CONTROL, MODIFIER_SHIFT};
use std::ffi::CStr;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::ptr::{null, null_mut};
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
use xkbcommon_dl::*;

/// A real keymap is under a tenth of this.
const MAX_SIZE: u32 = 1 << 22;

const MODIFIERS: [(&CStr, u32); 3] =
    [(c"Shift", MODIFIER_SHIFT), (c"Control", MODIFIER_CONTROL), (c"Mod1", MODIFIER_ALT)];

pub struct Keymap {
    xkb: &'static XkbCommon,
    context: *mut xkb_context,
    keymap: *mut xkb_keymap,
    state: *mut xkb_state,
    layout: usize,
    composer: Composer,
}

impl Keymap {
    /// Returns `None` unless the file begins with `size` bytes of a valid keymap.
    pub fn read(file: File, size: u32) -> Option<Self> {
        // The last byte stays 0, and ends the text.
        let mut text = vec![0_u8; size.min(MAX_SIZE) as usize + 1];
        file.read_exact_at(text.split_last_mut()?.1, 0).ok()?;
        let xkb = xkbcommon_option()?;
        let mut this = Self {
            xkb,
            context: null_mut(),
            keymap: null_mut(),
            state: null_mut(),
            layout: 0,
            composer: Composer::default(),
        };
        // SAFETY: each object is checked before the next is made from it, and the text ends with 0.
        unsafe {
            this.context = (xkb.xkb_context_new)(XKB_CONTEXT_NO_FLAGS).as_mut()?;
            let format = XKB_KEYMAP_FORMAT_TEXT_V1;
            let flags = XKB_KEYMAP_COMPILE_NO_FLAGS;
            let text = text.as_ptr().cast();
            this.keymap =
                (xkb.xkb_keymap_new_from_string)(this.context, text, format, flags).as_mut()?;
            this.state = (xkb.xkb_state_new)(this.keymap).as_mut()?;
        }
        Some(this)
    }

    pub fn set_modifiers(&mut self, [depressed, latched, locked]: [u32; 3], layout: u32) {
        self.layout = layout as usize;
        // SAFETY: the state is live.
        unsafe {
            (self.xkb.xkb_state_update_mask)(self.state, depressed, latched, locked, 0, 0, layout)
        };
    }

    pub fn repeats(&self, key: Scancode) -> bool {
        // SAFETY: the keymap is live, and xkbcommon checks the keycode.
        unsafe { (self.xkb.xkb_keymap_key_repeats)(self.keymap, keycode(key)) != 0 }
    }

    pub fn press(&mut self, key: Scancode, keyboard: &mut Keyboard) {
        // SAFETY: the state and the context are live, and xkbcommon checks the keycode.
        let (symbol, typed, composition) = unsafe {
            let symbol = (self.xkb.xkb_state_key_get_one_sym)(self.state, keycode(key));
            let typed = (self.xkb.xkb_state_key_get_utf32)(self.state, keycode(key));
            (symbol, typed, self.composer.feed(self.context, symbol))
        };
        let modifiers = self.modifiers();
        match (named_key(symbol), composition) {
            (Some(named), _) => keyboard.press(Some(key), Some(named), None, modifiers),
            (None, Composition::Unfinished) => {}
            (None, Composition::Finished(character)) => {
                keyboard.press(None, None, character, modifiers)
            }
            (None, Composition::NotComposing) => {
                let character = char::from_u32(typed).filter(|character| !character.is_control());
                let label = latin_label(self, self.layout, key);
                keyboard.press(Some(key), label.map(u32::from), character, modifiers);
            }
        }
    }

    fn modifiers(&self) -> u32 {
        let is_active = *self.xkb.xkb_state_mod_name_is_active;
        let effective = || xkb_state_component::XKB_STATE_MODS_EFFECTIVE;
        // SAFETY: the state is live, and the name ends with 0.
        let is_held =
            |name: &CStr| unsafe { is_active(self.state, name.as_ptr(), effective()) > 0 };
        MODIFIERS.iter().filter(|(name, _)| is_held(name)).map(|&(_, flag)| flag).sum()
    }
}

fn keycode(key: Scancode) -> u32 {
    key.saturating_add(KEYCODE_OFFSET)
}

impl Layouts for Keymap {
    fn count(&self) -> usize {
        // SAFETY: the keymap is live.
        unsafe { (self.xkb.xkb_keymap_num_layouts)(self.keymap) as usize }
    }

    fn character(&self, layout: usize, key: Scancode) -> Option<char> {
        let look_up = &self.xkb.xkb_keymap_key_get_syms_by_level;
        let mut symbols = null();
        // SAFETY: the keymap is live, checks both numbers, and owns the symbols that it counts.
        unsafe {
            let count = look_up(self.keymap, keycode(key), layout as u32, 0, &mut symbols);
            (count > 0).then(|| *symbols).and_then(latin1_character)
        }
    }
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: each object is live or null, and is not used again.
        unsafe {
            (self.xkb.xkb_state_unref)(self.state);
            (self.xkb.xkb_keymap_unref)(self.keymap);
            (self.xkb.xkb_context_unref)(self.context);
        }
    }
}
