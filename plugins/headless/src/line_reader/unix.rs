//! Waits for each byte. `std::io::stdin` is avoided, since its buffer would leak at each unload.

use super::line::{ReadOutcome, read_line};
use nibbler_system::wait_readable;
use rustix::stdio::stdin;
use std::io::{self, ErrorKind, Read};
use std::time::Duration;

pub const TERMINAL: &str = "/dev/tty";
pub const END_OF_INPUT_KEY: &str = "Ctrl-D";

#[derive(Default)]
pub struct LineReader {
    partial_line: Vec<u8>,
}

impl LineReader {
    pub fn is_terminal(&self) -> bool {
        rustix::termios::isatty(stdin())
    }

    pub fn read(&mut self, timeout: Duration) -> Result<ReadOutcome, String> {
        read_line(TimedInput { timeout }, &mut self.partial_line)
    }
}

struct TimedInput {
    timeout: Duration,
}

impl Read for TimedInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if wait_readable(stdin(), self.timeout)? {
            Ok(rustix::io::read(stdin(), buffer)?)
        } else {
            Err(ErrorKind::WouldBlock.into())
        }
    }
}
