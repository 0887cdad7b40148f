//! Reads the console's input records. Dropping the buffer restores the input's mode.
#![allow(unsafe_code)]

use super::handle::{ConsoleHandle, check, own};
use super::input::{MAX_RECORDS, Record};
use super::keys::KeyRecord;
use super::mouse::MouseRecord;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::null;
use std::time::Duration;
use windows_sys::Win32::Foundation::{FALSE, WAIT_FAILED};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::Threading::*;

pub struct InputBuffer {
    handle: ConsoleHandle,
    /// A wait's own timeout goes by a clock of 15.6 ms, which would make the ticks uneven. Windows
    /// before 2018 has no better timer.
    timer: Option<OwnedHandle>,
}

impl InputBuffer {
    pub fn open(has_mouse: bool) -> io::Result<Self> {
        let flags = CREATE_WAITABLE_TIMER_HIGH_RESOLUTION;
        // SAFETY: the call only opens a handle.
        let timer = unsafe { own(CreateWaitableTimerExW(null(), null(), flags, TIMER_ALL_ACCESS)) };
        let mut buffer = Self { handle: ConsoleHandle::open("CONIN$")?, timer: timer.ok() };
        let cooked = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT;
        // As escape sequences, keys would have no positions and no releases.
        let mut clear = cooked | ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_MOUSE_INPUT;
        let mut set = ENABLE_WINDOW_INPUT;
        if has_mouse {
            // In Quick Edit mode the console keeps the mouse, to select text.
            buffer.handle.restore_quick_edit_on_drop();
            clear |= ENABLE_QUICK_EDIT_MODE;
            set |= ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS;
        }
        buffer.handle.change_mode(set, clear)?;
        // Keys that were typed here while a window was open were not meant for the game.
        buffer.discard();
        // Wine goes on echoing keys until the first peek.
        buffer.has_records()?;
        Ok(buffer)
    }

    /// Waits for records for at most `timeout`, and returns those that have come. The read fails
    /// once the console is closed.
    pub fn read(&self, timeout: Duration) -> io::Result<Vec<Record>> {
        self.wait(timeout)?;
        if !self.has_records()? {
            return Ok(Vec::new());
        }
        let mut records = [INPUT_RECORD::default(); MAX_RECORDS];
        let mut count = 0;
        // SAFETY: the handle is open, and there is room for this many records.
        check(unsafe {
            ReadConsoleInputW(
                self.handle.raw(),
                records.as_mut_ptr(),
                MAX_RECORDS as u32,
                &mut count,
            )
        })?;
        Ok(records.iter().take(count as usize).map(decode).collect())
    }

    fn has_records(&self) -> io::Result<bool> {
        let mut record = INPUT_RECORD::default();
        let mut count = 0;
        // SAFETY: the handle is open, and there is room for one record.
        check(unsafe { PeekConsoleInputW(self.handle.raw(), &mut record, 1, &mut count) })?;
        Ok(count > 0)
    }

    fn wait(&self, timeout: Duration) -> io::Result<()> {
        // A time from now is negative, in units of 100 ns.
        let due = -i64::try_from(timeout.as_nanos() / 100).unwrap_or(i64::MAX);
        let milliseconds = timeout.as_millis().try_into().unwrap_or(INFINITE - 1);
        // SAFETY: the handles are open, and the list has this length.
        let outcome = unsafe {
            let timer = self.timer.as_ref().map(AsRawHandle::as_raw_handle);
            match timer
                .filter(|&it| due < 0 && SetWaitableTimer(it, &due, 0, None, null(), FALSE) != 0)
            {
                Some(timer) => {
                    WaitForMultipleObjects(2, [self.handle.raw(), timer].as_ptr(), FALSE, INFINITE)
                }
                None => WaitForSingleObject(self.handle.raw(), milliseconds),
            }
        };
        check((outcome != WAIT_FAILED).into())
    }

    fn discard(&self) {
        // SAFETY: the handle is open.
        unsafe { FlushConsoleInputBuffer(self.handle.raw()) };
    }
}

impl Drop for InputBuffer {
    fn drop(&mut self) {
        self.discard();
    }
}

fn decode(record: &INPUT_RECORD) -> Record {
    // SAFETY: the type says which field of the union is in use, and a wide read gives UTF-16.
    unsafe {
        match u32::from(record.EventType) {
            KEY_EVENT => {
                let key = record.Event.KeyEvent;
                Record::Key(KeyRecord {
                    is_down: key.bKeyDown != FALSE,
                    virtual_key: key.wVirtualKeyCode,
                    scancode: key.wVirtualScanCode,
                    unit: key.uChar.UnicodeChar,
                    state: key.dwControlKeyState,
                })
            }
            MOUSE_EVENT => {
                let mouse = record.Event.MouseEvent;
                let COORD { X: column, Y: row } = mouse.dwMousePosition;
                let state = mouse.dwButtonState;
                let flags = mouse.dwEventFlags;
                Record::Mouse(MouseRecord { column, row, state, flags })
            }
            FOCUS_EVENT => Record::Focus(record.Event.FocusEvent.bSetFocus != FALSE),
            _ => Record::Other,
        }
    }
}
