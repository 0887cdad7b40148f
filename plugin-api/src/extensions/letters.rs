//! Lets a front end say whether it can show the player's language.
#![allow(unsafe_code)]

use crate::abi::{STATUS_OK, Text};
use crate::error::Result;
use crate::extension_list::Extension;
use crate::instance::with_instance;
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.letters";

/// The table of the plugin's extension "nibbler.letters". A front end without it gets English, unless
/// the player has chosen a language. The table lives as long as the library stays loaded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LettersTable {
    /// Returns `STATUS_OK` if every character of `letters` can be shown. After an error the host shows
    /// the reason, and uses English. Called before the first frame in a language with letters beyond
    /// ASCII. The text lasts only for the call.
    pub check: Option<unsafe extern "C" fn(instance: *mut c_void, letters: Text) -> u32>,
}

/// The safe form of [`LettersTable`].
pub trait Letters {
    /// Fails unless every character can be shown. The host then shows the reason, and uses English.
    fn check_letters(&mut self, letters: &str) -> Result<()>;
}

#[doc(hidden)]
pub const fn export<P: Letters>() -> Extension {
    unsafe extern "C" fn check<P: Letters>(instance: *mut c_void, letters: Text) -> u32 {
        // SAFETY: the host passes an open instance, and a text that lasts for the call.
        unsafe {
            with_instance::<P>(instance, |it| {
                it.plugin.check_letters(&letters.read()).map(|()| STATUS_OK)
            })
        }
    }
    Extension::new(NAME, const { &LettersTable { check: Some(check::<P>) } })
}
