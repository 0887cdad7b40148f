//! Converts between `NativeHandles` and libwayland's types.
#![allow(unsafe_code)]

use crate::handles::NativeHandles;
use raw_window_handle::{
    RawDisplayHandle, RawWindowHandle, WaylandDisplayHandle, WaylandWindowHandle,
};
use std::ffi::c_void;
use std::ptr::NonNull;
use wayland_sys::client::{wl_display, wl_proxy};

/// The handles of a `wl_display`, and of a `wl_surface` on it.
///
/// # Safety
/// Both stay open for `'a`.
pub unsafe fn surface_handles<'a>(
    display: NonNull<c_void>,
    surface: NonNull<c_void>,
) -> NativeHandles<'a> {
    NativeHandles::new(WaylandWindowHandle::new(surface), WaylandDisplayHandle::new(display))
}

pub fn toolkit_surface(handles: NativeHandles) -> Option<*mut wl_proxy> {
    let RawWindowHandle::Wayland(handle) = handles.window else { return None };
    Some(handle.surface.as_ptr().cast())
}

pub fn toolkit_display(handles: NativeHandles) -> Option<*mut wl_display> {
    let RawDisplayHandle::Wayland(handle) = handles.display else { return None };
    Some(handle.display.as_ptr().cast())
}
