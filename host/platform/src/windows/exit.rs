//! The last steps of a process that has crashed or has lost its parent.
#![allow(unsafe_code)]

use windows_sys::Win32::System::Threading::{GetCurrentProcess, TerminateProcess};

/// Windows has no job control, so every process of a console may change the console.
pub fn allow_terminal_in_background() {}

/// Ends the process without running any library's clean-up.
pub fn exit_at_once(status: i32) -> ! {
    loop {
        // SAFETY: the call only ends the process.
        unsafe { TerminateProcess(GetCurrentProcess(), status as u32) };
    }
}
