//! Reads the clipboard.
#![allow(unsafe_code)]

use crate::paste::MAX_LENGTH;
use std::ptr::null_mut;
use std::time::Duration;
use windows_sys::Win32::Foundation::{ERROR_ACCESS_DENIED, HWND};
use windows_sys::Win32::System::DataExchange::*;
use windows_sys::Win32::System::Memory::{GlobalLock, GlobalSize, GlobalUnlock};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// From `winuser.h`. windows-sys has it only among the bindings for OLE.
const CF_UNICODETEXT: u32 = 13;
const OWNER_TIMEOUT_MS: u32 = 250;
/// Only one program can have the clipboard open, and a clipboard manager does so after each copy.
const OPEN_ATTEMPTS: usize = 5;
const RETRY_DELAY: Duration = Duration::from_millis(10);

/// Reading the clipboard may run the window procedure.
pub fn read_text(window: HWND) -> Option<String> {
    if is_owner_hung() || !(0..OPEN_ATTEMPTS).any(|_| try_to_open(window)) {
        return None;
    }
    // SAFETY: the clipboard is open, so its memory lives. It is read only while it is locked, and
    // within its size.
    unsafe {
        let memory = GetClipboardData(CF_UNICODETEXT);
        let start = GlobalLock(memory).cast::<u16>();
        let text = (!start.is_null()).then(|| {
            let units = std::slice::from_raw_parts(start, MAX_LENGTH.min(GlobalSize(memory) / 2));
            let text = units.split(|&unit| unit == 0).next().map(String::from_utf16_lossy);
            GlobalUnlock(memory);
            text
        });
        CloseClipboard();
        text.flatten()
    }
}

/// An owner may supply its text only on demand, and `GetClipboardData` would wait long for it.
/// An owner with more rights than the game refuses the message, and is not hung.
fn is_owner_hung() -> bool {
    // SAFETY: the message has no arguments, and Windows checks the handle.
    unsafe {
        let owner = GetClipboardOwner();
        let flags = SMTO_ABORTIFHUNG;
        !owner.is_null()
            && SendMessageTimeoutW(owner, WM_NULL, 0, 0, flags, OWNER_TIMEOUT_MS, null_mut()) == 0
            && std::io::Error::last_os_error().raw_os_error() != Some(ERROR_ACCESS_DENIED as i32)
    }
}

fn try_to_open(window: HWND) -> bool {
    // SAFETY: Windows checks the handle.
    let is_open = unsafe { OpenClipboard(window) } != 0;
    if !is_open {
        std::thread::sleep(RETRY_DELAY);
    }
    is_open
}
