//! Converts between `NativeHandles` and Windows' types.
#![allow(unsafe_code)]

use crate::handles::NativeHandles;
use raw_window_handle::{RawWindowHandle, Win32WindowHandle, WindowsDisplayHandle};
use std::num::NonZeroIsize;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{HDC, WindowFromDC};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleA, GetProcAddress};
use windows_sys::s;

type Function<T> = unsafe extern "system" fn() -> T;

/// The handles of the window that this thread's current OpenGL context draws on.
///
/// # Safety
/// That window stays open for `'a`.
pub unsafe fn current_wgl_handles<'a>() -> Option<NativeHandles<'a>> {
    // SAFETY: the function has this type, and only reads this thread's context. It is looked up, so
    // that a plugin which does not use OpenGL does not load it.
    let window = unsafe {
        let function = GetProcAddress(GetModuleHandleA(s!("opengl32.dll")), s!("wglGetCurrentDC"))?;
        WindowFromDC(std::mem::transmute::<Function<isize>, Function<HDC>>(function)())
    };
    Some(NativeHandles::new(
        Win32WindowHandle::new(NonZeroIsize::new(window as isize)?),
        WindowsDisplayHandle::new(),
    ))
}

pub fn window_handle(handles: NativeHandles) -> Option<HWND> {
    let RawWindowHandle::Win32(handle) = handles.window else { return None };
    Some(handle.hwnd.get() as HWND)
}
