//! The terminal of Linux and macOS, in raw mode until it is dropped.

use rustix::termios::{self, OptionalActions, Termios};
use std::fs::File;
use std::io::{Read, Result, Write};

pub struct Terminal {
    tty: File,
    saved_modes: Termios,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        let tty = File::options().read(true).write(true).open("/dev/tty")?;
        let saved_modes = termios::tcgetattr(&tty)?;
        let mut raw = saved_modes.clone();
        raw.make_raw();
        termios::tcsetattr(&tty, OptionalActions::Flush, &raw)?;
        Ok(Self { tty, saved_modes })
    }

    /// Returns the bytes that have been typed, without waiting for more.
    pub fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = [0; 256];
        let has_input = rustix::io::ioctl_fionread(&self.tty)? > 0;
        let count = if has_input { (&self.tty).read(&mut bytes)? } else { 0 };
        Ok(bytes[..count].into())
    }

    pub fn write(&self, text: &str) -> Result<()> {
        (&self.tty).write_all(text.as_bytes())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = termios::tcsetattr(&self.tty, OptionalActions::Flush, &self.saved_modes);
    }
}
