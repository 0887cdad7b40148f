//! Xlib's built-in input method, which turns key presses into text and composes dead keys.
#![allow(unsafe_code)]

use super::connection::Connection;
use std::ffi::{CStr, c_char, c_int, c_ulong};
use std::ptr::null_mut;
use x11_dl::xlib::{self, XIC, XIM, Xlib};

/// Locale modifiers that override `XMODIFIERS`. The input method that the variable names may not be
/// running, and one that runs would take a game's keys for its own text.
pub const BUILT_IN_INPUT_METHOD: &CStr = c"@im=none";

pub struct InputMethod {
    xlib: Xlib,
    method: XIM,
    context: XIC,
}

impl InputMethod {
    /// Returns `None` if Xlib's locale files are missing.
    ///
    /// # Safety
    /// The connection outlives the result.
    pub unsafe fn open(connection: &Connection, window: xlib::Window) -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: the display is open, and the list of names and values ends with a null.
        unsafe {
            (xlib.XSetLocaleModifiers)(BUILT_IN_INPUT_METHOD.as_ptr());
            let method = (xlib.XOpenIM)(connection.display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return None;
            }
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                null_mut::<c_char>(),
            );
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }
            (xlib.XSetICFocus)(context);
            Some(Self { xlib, method, context })
        }
    }

    /// Whether a press is part of a composed character. The result follows as a press of keycode 0.
    pub fn composes(&self, press: xlib::XKeyEvent) -> bool {
        // SAFETY: the event's display is open.
        unsafe { (self.xlib.XFilterEvent)(&mut press.into(), 0) != 0 }
    }

    pub fn typed_character(&self, mut press: xlib::XKeyEvent) -> Option<char> {
        let mut text = [0_u8; 32];
        // SAFETY: the context is open, and the call writes at most the buffer's length.
        let length = unsafe {
            let buffer = text.as_mut_ptr().cast();
            let capacity = text.len() as c_int;
            (self.xlib.Xutf8LookupString)(
                self.context,
                &mut press,
                buffer,
                capacity,
                &mut 0,
                &mut 0,
            )
        };
        let text = str::from_utf8(text.get(..length as usize)?).ok()?;
        text.chars().next().filter(|character| !character.is_control())
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // SAFETY: the connection is still open, and neither handle is used again.
        unsafe {
            (self.xlib.XDestroyIC)(self.context);
            (self.xlib.XCloseIM)(self.method);
        }
    }
}
