//! A screen buffer of the console. The console shows one buffer at a time.
#![allow(unsafe_code)]

use super::handle::{ConsoleHandle, check, own};
use std::io;
use std::ptr::null;
use windows_sys::Win32::Foundation::{FALSE, GENERIC_READ, GENERIC_WRITE};
use windows_sys::Win32::Storage::FileSystem::{FILE_SHARE_READ, FILE_SHARE_WRITE};
use windows_sys::Win32::System::Console::*;

pub struct ScreenBuffer(ConsoleHandle);

impl ScreenBuffer {
    pub fn open_active() -> io::Result<Self> {
        ConsoleHandle::open("CONOUT$").map(Self)
    }

    /// A blank buffer of the window's size, which is not shown yet.
    pub fn create() -> io::Result<Self> {
        let access = GENERIC_READ | GENERIC_WRITE;
        let sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
        // SAFETY: the call only opens a handle.
        let handle = unsafe {
            own(CreateConsoleScreenBuffer(access, sharing, null(), CONSOLE_TEXTMODE_BUFFER, null()))
        };
        ConsoleHandle::new(handle?).map(Self)
    }

    pub fn show(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { SetConsoleActiveScreenBuffer(self.0.raw()) })
    }

    pub fn enable_ansi(&self) -> io::Result<()> {
        self.0.change_mode(ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING, 0)
    }

    pub fn hide_cursor(&self) {
        let cursor = CONSOLE_CURSOR_INFO { dwSize: 1, bVisible: FALSE };
        // SAFETY: the handle is open.
        unsafe { SetConsoleCursorInfo(self.0.raw(), &cursor) };
    }

    pub fn cursor(&self) -> COORD {
        self.info().dwCursorPosition
    }

    /// Returns the window's columns and rows, or 80 x 24 if the console reports no size.
    pub fn size(&self) -> (u16, u16) {
        let window = self.info().srWindow;
        match (window.Right.abs_diff(window.Left), window.Bottom.abs_diff(window.Top)) {
            (0, 0) => (80, 24),
            (width, height) => (width.min(1999) + 1, height.min(999) + 1),
        }
    }

    /// A console would take bytes for text in its own code page, so it is sent UTF-16.
    pub fn write(&self, text: &str) {
        let units: Vec<u16> = text.encode_utf16().collect();
        let mut rest = &units[..];
        while !rest.is_empty() {
            let length = rest.len() as u32;
            let mut written = 0;
            // SAFETY: the handle is open, and the text has this length.
            unsafe { WriteConsoleW(self.0.raw(), rest.as_ptr(), length, &mut written, null()) };
            if written == 0 {
                return;
            }
            let Some(later) = rest.get(written as usize..) else { return };
            rest = later;
        }
    }

    /// Writes a part of one row.
    pub fn write_cells(&self, column: i16, row: i16, cells: &[CHAR_INFO]) {
        let size = COORD { X: cells.len() as i16, Y: 1 };
        let mut area =
            SMALL_RECT { Left: column, Top: row, Right: column + size.X - 1, Bottom: row };
        // SAFETY: the handle is open, and there are at least as many cells as `size` says.
        unsafe {
            WriteConsoleOutputW(self.0.raw(), cells.as_ptr(), size, COORD::default(), &mut area)
        };
    }

    /// All zeros for a console that was closed.
    fn info(&self) -> CONSOLE_SCREEN_BUFFER_INFO {
        let mut info = CONSOLE_SCREEN_BUFFER_INFO::default();
        // SAFETY: the handle is open.
        unsafe { GetConsoleScreenBufferInfo(self.0.raw(), &mut info) };
        info
    }
}
