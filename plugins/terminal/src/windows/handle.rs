//! What the console's input buffer and its screen buffers have in common.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Console::*;
use windows_sys::core::BOOL;

/// Dropping the handle puts back the mode that the buffer had.
pub struct ConsoleHandle {
    handle: OwnedHandle,
    saved_mode: CONSOLE_MODE,
}

impl ConsoleHandle {
    /// Opens `CONIN$` or `CONOUT$`, which are the console whatever the standard streams are.
    pub fn open(name: &str) -> io::Result<Self> {
        Self::new(File::options().read(true).write(true).open(name)?.into())
    }

    pub fn new(handle: OwnedHandle) -> io::Result<Self> {
        let mut saved_mode = 0;
        // SAFETY: the handle is open.
        check(unsafe { GetConsoleMode(handle.as_raw_handle(), &mut saved_mode) })?;
        Ok(Self { handle, saved_mode })
    }

    pub fn change_mode(&self, set: CONSOLE_MODE, clear: CONSOLE_MODE) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { SetConsoleMode(self.raw(), self.saved_mode & !clear | set) })
    }

    /// Windows changes Quick Edit only in a mode that has `ENABLE_EXTENDED_FLAGS`, and reports it only
    /// in such a mode. If the setting is unknown, the console's default is restored.
    pub fn restore_quick_edit_on_drop(&mut self) {
        if self.saved_mode & ENABLE_EXTENDED_FLAGS == 0 {
            self.saved_mode |= ENABLE_EXTENDED_FLAGS | ENABLE_QUICK_EDIT_MODE | ENABLE_INSERT_MODE;
        }
    }

    pub fn raw(&self) -> HANDLE {
        self.handle.as_raw_handle()
    }
}

impl Drop for ConsoleHandle {
    fn drop(&mut self) {
        _ = self.change_mode(0, 0);
    }
}

pub fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// `handle` is what a function that opens one has just returned.
pub unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: the handle is open, and has no other owner.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
