//! Saves the terminal's modes, and puts them back.

use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::time::Duration;

/// A write that the terminal refuses is tried this often, a millisecond apart.
const MAX_TRIES: usize = 200;

pub type Modes = Termios;

/// A signal handler may call every method but `open`.
pub struct Terminal(File);

impl Terminal {
    /// Writes never block, so that a terminal that has stopped reading cannot prevent the exit.
    pub fn open() -> Option<Self> {
        File::options().write(true).custom_flags(libc::O_NONBLOCK).open("/dev/tty").ok().map(Self)
    }

    pub fn modes(&self) -> Option<Modes> {
        tcgetattr(&self.0).ok()
    }

    pub fn set_modes(&self, modes: &Modes) {
        _ = tcsetattr(&self.0, OptionalActions::Now, modes);
    }

    pub fn write(&self, bytes: &[u8]) {
        write_with_retries(&self.0, bytes);
    }

    /// A background process that touches the terminal is stopped.
    pub fn is_in_foreground(&self) -> bool {
        tcgetpgrp(&self.0) == Ok(rustix::process::getpgrp())
    }
}

/// Linux refuses a write that may not block while another process, such as the shell, is writing.
fn write_with_retries(mut terminal: impl Write, mut bytes: &[u8]) {
    for _ in 0..MAX_TRIES {
        match terminal.write(bytes) {
            Ok(count) if count < bytes.len() => bytes = &bytes[count..],
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Refuses this many writes, and then takes two bytes at a time.
    struct BusyTerminal(usize, Vec<u8>);

    impl Write for BusyTerminal {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            if self.0 > 0 {
                self.0 -= 1;
                return Err(ErrorKind::WouldBlock.into());
            }
            self.1.write(&bytes[..bytes.len().min(2)])
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_busy_terminal_gets_all_bytes_and_a_stopped_one_is_given_up() {
        for (refusals, expected) in [(3, &b"reset"[..]), (usize::MAX, b"")] {
            let mut terminal = BusyTerminal(refusals, Vec::new());
            write_with_retries(&mut terminal, b"reset");
            assert_eq!(terminal.1, expected);
        }
    }
}
