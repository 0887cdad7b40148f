//! Identifies a toolkit's window to the window system.

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use std::marker::PhantomData;

/// A toolkit's window and its connection to the display. Both stay open for `'a`.
#[derive(Clone, Copy)]
pub struct NativeHandles<'a> {
    pub(crate) window: RawWindowHandle,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has connections"))]
    pub(crate) display: RawDisplayHandle,
    lifetime: PhantomData<&'a ()>,
}

impl<'a> NativeHandles<'a> {
    pub(crate) fn new(
        window: impl Into<RawWindowHandle>,
        display: impl Into<RawDisplayHandle>,
    ) -> Self {
        Self { window: window.into(), display: display.into(), lifetime: PhantomData }
    }

    pub fn from_window(window: &'a (impl HasWindowHandle + HasDisplayHandle)) -> Option<Self> {
        Some(Self::new(window.window_handle().ok()?, window.display_handle().ok()?))
    }
}
