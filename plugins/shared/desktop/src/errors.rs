//! Xlib's own handler of errors ends the process, as when a window is destroyed while it is drawn on.
#![allow(unsafe_code)]

use crate::Desktop;
use std::ffi::c_int;
use x11_dl::xlib::{Display, XErrorEvent};

type Handler = Option<unsafe extern "C" fn(*mut Display, *mut XErrorEvent) -> c_int>;

/// The earlier handler is put back on drop, since ours goes when the plugin is unloaded.
pub struct IgnoredErrors {
    earlier: Handler,
    set_handler: unsafe extern "C" fn(Handler) -> Handler,
}

extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

impl Desktop {
    /// On every connection of the process. Keep the result until the window is closed.
    pub fn ignore_errors(&self) -> IgnoredErrors {
        let set_handler = self.xlib.XSetErrorHandler;
        // SAFETY: the handler is taken back before this library can be unloaded.
        IgnoredErrors { earlier: unsafe { set_handler(Some(ignore)) }, set_handler }
    }
}

impl Drop for IgnoredErrors {
    fn drop(&mut self) {
        // SAFETY: Xlib stays loaded. The earlier handler is its own, or that of a plugin that is never unloaded.
        unsafe { (self.set_handler)(self.earlier) };
    }
}
