//! Converts between `NativeHandles` and AppKit's types.
#![allow(unsafe_code)]

use crate::handles::NativeHandles;
use objc2::Message;
use objc2::rc::Retained;
use objc2_app_kit::NSView;
use raw_window_handle::{AppKitDisplayHandle, AppKitWindowHandle, RawWindowHandle};
use std::ffi::c_void;
use std::ptr::NonNull;

/// The handles of the window that a view is in.
///
/// # Safety
/// `view` is an `NSView` that lives for `'a`, and this is the main thread.
pub unsafe fn view_handles<'a>(view: NonNull<c_void>) -> NativeHandles<'a> {
    NativeHandles::new(AppKitWindowHandle::new(view), AppKitDisplayHandle::new())
}

pub fn view(handles: NativeHandles) -> Option<Retained<NSView>> {
    let RawWindowHandle::AppKit(handle) = handles.window else { return None };
    // SAFETY: the handle is a live view, and exists only on the main thread.
    Some(unsafe { handle.ns_view.cast::<NSView>().as_ref() }.retain())
}
