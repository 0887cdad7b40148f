//! Converts between `NativeHandles` and Xlib's types.
#![allow(unsafe_code)]

use crate::handles::NativeHandles;
use raw_window_handle::{RawDisplayHandle, RawWindowHandle, XlibDisplayHandle, XlibWindowHandle};
use std::ffi::c_ulong;
use std::ptr::NonNull;
use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Xlib};

/// The handles of the window `id`, which this thread's current OpenGL context draws on.
///
/// # Safety
/// The context's window and display stay open for `'a`.
pub unsafe fn current_glx_handles<'a>(id: c_ulong) -> Option<NativeHandles<'a>> {
    // SAFETY: the call only reads this thread's current context.
    let display = NonNull::new(unsafe { (Glx::open().ok()?.glXGetCurrentDisplay)() })?;
    // SAFETY: the display of a current context is open.
    let screen = unsafe { (Xlib::open().ok()?.XDefaultScreen)(display.as_ptr()) };
    Some(NativeHandles::new(
        XlibWindowHandle::new(id),
        XlibDisplayHandle::new(Some(display.cast()), screen),
    ))
}

pub fn window_id(handles: NativeHandles) -> Option<xlib::Window> {
    let RawWindowHandle::Xlib(handle) = handles.window else { return None };
    Some(handle.window)
}

pub fn toolkit_display(handles: NativeHandles) -> Option<*mut xlib::Display> {
    let RawDisplayHandle::Xlib(handle) = handles.display else { return None };
    Some(handle.display?.as_ptr().cast())
}
