//! The terminal device. Dropping the value restores the terminal.

use crate::modes::Modes;
use crossterm::terminal;
use nibbler_plugin_api::{Result, Setup};
use nibbler_system::wait_readable;
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::termios::{QueueSelector, tcdrain, tcflush, tcgetwinsize};
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::time::Duration;

pub struct Tty {
    file: File,
    /// Never blocks, even if another process takes the bytes that a wait announced.
    reader: File,
    undo: String,
}

pub enum Reading<'a> {
    /// Empty after a timeout.
    Bytes(&'a [u8]),
    /// A signal ended the wait.
    Interrupted,
    HungUp,
}

impl Tty {
    pub fn open(setup: &Setup, Modes { changes, undo }: Modes) -> Result<Self> {
        let open = || {
            let file = File::options().read(true).write(true).open("/dev/tty");
            file.map_err(|error| format!("there is no terminal: /dev/tty: {error}"))
        };
        let file = open()?;
        let reader = open()?;
        fcntl_setfl(&reader, OFlags::NONBLOCK)?;
        // In the background, this call stops the job until `fg`, so that the saved modes are not
        // the shell's.
        _ = tcdrain(&file);
        setup.set_terminal_undo(undo.as_bytes());
        terminal::enable_raw_mode()
            .map_err(|error| format!("the terminal refuses raw mode: {error}"))?;
        let mut tty = Self { file, reader, undo };
        // Keys that were typed here while a window was open were not meant for the game.
        tty.discard_input();
        tty.write(changes.as_bytes());
        Ok(tty)
    }

    /// Returns columns and rows, or 80 x 24 if the terminal reports no size.
    pub fn size(&self) -> (u16, u16) {
        let size = tcgetwinsize(&self.file).ok().filter(|size| size.ws_col > 0 && size.ws_row > 0);
        size.map_or((80, 24), |size| (size.ws_col.min(2000), size.ws_row.min(1000)))
    }

    /// Waits for bytes for at most `timeout`, and returns those that have come.
    pub fn read<'a>(&mut self, buffer: &'a mut [u8], timeout: Duration) -> Reading<'a> {
        match wait_readable(&self.reader, timeout) {
            Err(_) => Reading::Interrupted,
            Ok(false) => Reading::Bytes(&[]),
            Ok(true) => match self.reader.read(buffer) {
                Ok(length @ 1..) => Reading::Bytes(&buffer[..length]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => Reading::Bytes(&[]),
                Err(error) if error.kind() == ErrorKind::Interrupted => Reading::Interrupted,
                _ => Reading::HungUp,
            },
        }
    }

    /// Writing fails only on a terminal that has hung up, which the next read reports.
    pub fn write(&mut self, bytes: &[u8]) {
        _ = self.file.write_all(bytes);
    }

    fn discard_input(&self) {
        _ = tcflush(&self.file, QueueSelector::IFlush);
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        _ = self.file.write_all(self.undo.as_bytes());
        self.discard_input();
        _ = terminal::disable_raw_mode();
    }
}
