//! Gives a window the keyboard.
#![allow(unsafe_code)]

use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{FALSE, HWND, TRUE};
use windows_sys::Win32::System::Threading::{AttachThreadInput, GetCurrentThreadId};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::GetFocus;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// After a switch the foreground belongs to the terminal, or to whatever was under the last window,
/// and Windows may refuse to pass it on. It does pass it to a thread that shares the owner's input.
pub fn take(window: HWND) {
    // SAFETY: the calls take only handles and thread ids, which Windows checks.
    unsafe {
        if SetForegroundWindow(window) != 0 {
            return;
        }
        let ours = GetCurrentThreadId();
        let foreground = GetForegroundWindow();
        let theirs = GetWindowThreadProcessId(foreground, null_mut());
        if IsHungAppWindow(foreground) == 0 && AttachThreadInput(ours, theirs, TRUE) != 0 {
            SetForegroundWindow(window);
            AttachThreadInput(ours, theirs, FALSE);
        }
    }
}

pub fn is_on(window: HWND) -> bool {
    // SAFETY: the call takes no arguments.
    unsafe { GetFocus() == window }
}
