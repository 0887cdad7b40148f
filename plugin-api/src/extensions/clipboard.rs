//! Lets the player copy a text, such as an invitation, from a front end.
#![allow(unsafe_code)]

use crate::abi::{STATUS_OK, Text};
use crate::error::Result;
use crate::extension_list::Extension;
use crate::instance::with_instance;
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.clipboard";

/// The table of the plugin's extension "nibbler.clipboard". The table lives as long as the library
/// stays loaded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ClipboardTable {
    /// Puts `text` on the clipboard, when the player has asked for that. The text lasts only for the
    /// call. Returns a `STATUS_`. After an error the host shows the reason, and the game goes on.
    pub copy: Option<unsafe extern "C" fn(instance: *mut c_void, text: Text) -> u32>,
}

/// The safe form of [`ClipboardTable`].
pub trait Clipboard {
    /// Puts `text` on the clipboard. After an error the host shows the reason, and the game goes on.
    fn copy(&mut self, text: &str) -> Result<()>;
}

#[doc(hidden)]
pub const fn export<P: Clipboard>() -> Extension {
    unsafe extern "C" fn copy<P: Clipboard>(instance: *mut c_void, text: Text) -> u32 {
        // SAFETY: the host passes an open instance, and a text that lasts for the call.
        unsafe {
            with_instance::<P>(instance, |it| it.plugin.copy(&text.read()).map(|()| STATUS_OK))
        }
    }
    Extension::new(NAME, const { &ClipboardTable { copy: Some(copy::<P>) } })
}
