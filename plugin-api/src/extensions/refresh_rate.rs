//! Lets a front end with `CAN_ANIMATE` get one frame for each refresh of its display.
#![allow(unsafe_code)]

use crate::abi::STATUS_OK;
use crate::extension_list::Extension;
use crate::instance::with_instance;
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.refresh-rate";

/// The table of the plugin's extension "nibbler.refresh-rate". The table lives as long as the
/// library stays loaded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RefreshRateTable {
    /// Fills in how often the display refreshes, from 20 to 1000 times a second, or 0 if that is
    /// unknown. The host then draws at that rate while something moves. Called whenever `capacity`
    /// is, so it must be quick. Returns a `STATUS_`.
    pub refresh_rate: Option<unsafe extern "C" fn(instance: *mut c_void, hertz: *mut f32) -> u32>,
}

/// The safe form of [`RefreshRateTable`].
pub trait RefreshRate {
    /// How often the display refreshes, from 20 to 1000 times a second, if that is known. Called
    /// after `open` and after each poll, so it must be quick.
    fn refresh_rate(&self) -> Option<f32>;
}

#[doc(hidden)]
pub const fn export<P: RefreshRate>() -> Extension {
    unsafe extern "C" fn rate<P: RefreshRate>(instance: *mut c_void, hertz: *mut f32) -> u32 {
        // SAFETY: the host keeps the contract of `RefreshRateTable::refresh_rate`.
        unsafe {
            with_instance::<P>(instance, |it| {
                *hertz.as_mut().ok_or("the host gave no pointer for the refresh rate")? =
                    it.plugin.refresh_rate().unwrap_or(0.0);
                Ok(STATUS_OK)
            })
        }
    }
    Extension::new(NAME, const { &RefreshRateTable { refresh_rate: Some(rate::<P>) } })
}
