//! Saves the console's modes, and puts them back.
#![allow(unsafe_code)]

use super::handle::check;
use std::fs::File;
use std::io::Write;
use std::os::windows::io::AsRawHandle;
use windows_sys::Win32::System::Console::*;

/// The modes of the input and of the output.
pub type Modes = [CONSOLE_MODE; 2];

/// A handler of a crash may call every method but `open`.
pub struct Terminal {
    input: File,
    output: File,
}

impl Terminal {
    pub fn open() -> Option<Self> {
        let open = |name| File::options().read(true).write(true).open(name).ok();
        Some(Self { input: open("CONIN$")?, output: open("CONOUT$")? })
    }

    pub fn modes(&self) -> Option<Modes> {
        let read = |file: &File| {
            let mut mode = 0;
            // SAFETY: the handle is open.
            check(unsafe { GetConsoleMode(file.as_raw_handle(), &mut mode) }).ok().map(|()| mode)
        };
        // Quick Edit is reported and restored only along with the extended flags. It is on by default.
        let input = match read(&self.input)? {
            mode if mode & ENABLE_EXTENDED_FLAGS != 0 => mode,
            mode => mode | ENABLE_EXTENDED_FLAGS | ENABLE_QUICK_EDIT_MODE | ENABLE_INSERT_MODE,
        };
        Some([input, read(&self.output)?])
    }

    /// Also shows the screen buffer that was active, since a plugin may have shown its own.
    pub fn set_modes(&self, modes: &Modes) {
        for (file, &mode) in [&self.input, &self.output].into_iter().zip(modes) {
            // SAFETY: the handle is open.
            unsafe { SetConsoleMode(file.as_raw_handle(), mode) };
        }
        // SAFETY: the handle is open.
        unsafe { SetConsoleActiveScreenBuffer(self.output.as_raw_handle()) };
    }

    pub fn write(&self, bytes: &[u8]) {
        _ = (&self.output).write_all(bytes);
    }

    /// Every process of a console may use it.
    pub fn is_in_foreground(&self) -> bool {
        true
    }
}
