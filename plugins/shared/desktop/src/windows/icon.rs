//! The icon in a window's title bar and on the taskbar.
#![allow(unsafe_code)]

use crate::setup::ICON_PNG;
use windows_sys::Win32::Foundation::{HWND, TRUE};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// The only version of icon resources.
const VERSION: u32 = 0x30000;

/// The icon must live for as long as the window shows it.
pub struct Icon(HICON);

impl Icon {
    /// Gives the window the icon, which Windows scales for each use.
    pub fn set_on(window: HWND) -> Self {
        let bytes = ICON_PNG.as_ptr();
        let length = ICON_PNG.len() as u32;
        // SAFETY: the bytes have this length, and Windows checks the handles.
        unsafe {
            let icon =
                CreateIconFromResourceEx(bytes, length, TRUE, VERSION, 0, 0, LR_DEFAULTCOLOR);
            for size in [ICON_SMALL, ICON_BIG] {
                SendMessageW(window, WM_SETICON, size as usize, icon as isize);
            }
            Self(icon)
        }
    }
}

impl Drop for Icon {
    fn drop(&mut self) {
        // SAFETY: the icon is not used again.
        unsafe { DestroyIcon(self.0) };
    }
}
