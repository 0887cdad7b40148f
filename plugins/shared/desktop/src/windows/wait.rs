//! Blocks until the thread has a message, or another thread wakes it.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr::null;
use std::time::Duration;
use windows_sys::Win32::Foundation::{FALSE, TRUE, WAIT_TIMEOUT};
use windows_sys::Win32::Media::{timeBeginPeriod, timeEndPeriod};
use windows_sys::Win32::System::Threading::{CreateEventW, INFINITE, ResetEvent, SetEvent};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

pub struct WakeEvent(OwnedHandle);

impl WakeEvent {
    pub fn new() -> io::Result<Self> {
        // SAFETY: the result is a new handle, or null.
        let event =
            unsafe { HandleOrNull::from_raw_handle(CreateEventW(null(), TRUE, FALSE, null())) };
        event.try_into().map(Self).map_err(|_| io::Error::last_os_error())
    }

    pub fn set(&self) {
        // SAFETY: the handle is open.
        unsafe { SetEvent(self.0.as_raw_handle()) };
    }

    pub fn reset(&self) {
        // SAFETY: the handle is open.
        unsafe { ResetEvent(self.0.as_raw_handle()) };
    }

    /// Returns true when the event is set or there is a message of these kinds, and false after
    /// `timeout`. It handles no message.
    pub fn wait(&self, kinds: QUEUE_STATUS_FLAGS, timeout: Option<Duration>) -> bool {
        let milliseconds = timeout.and_then(|it| it.as_micros().div_ceil(1000).try_into().ok());
        let event = self.0.as_raw_handle();
        let milliseconds = milliseconds.unwrap_or(INFINITE);
        // SAFETY: the list is one open handle.
        let outcome = unsafe {
            MsgWaitForMultipleObjectsEx(1, &event, milliseconds, kinds, MWMO_INPUTAVAILABLE)
        };
        outcome != WAIT_TIMEOUT
    }
}

/// While this lives, the process's waits end within 1 ms of their timeout. The default is 15.6 ms,
/// which is a whole frame.
pub struct FineTimer(());

impl FineTimer {
    pub fn start() -> Self {
        // SAFETY: the call takes only a number.
        unsafe { timeBeginPeriod(1) };
        Self(())
    }
}

impl Drop for FineTimer {
    fn drop(&mut self) {
        // SAFETY: the call takes only a number.
        unsafe { timeEndPeriod(1) };
    }
}
