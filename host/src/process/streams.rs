//! Keeps the real standard output and error for the host, and gives plugins the log.
#![allow(unsafe_code)]

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::sync::OnceLock;

static REAL_ERROR: OnceLock<File> = OnceLock::new();

/// Points descriptors 1 and 2 at `log`, or nowhere, and returns the real standard output. They
/// never go back, because a library's buffers may be flushed as late as the exit.
pub fn divert(log: Option<File>) -> io::Result<File> {
    let log = log.map_or_else(|| File::options().write(true).open("/dev/null"), Ok)?;
    let output = io::stdout().as_fd().try_clone_to_owned()?;
    _ = REAL_ERROR.set(io::stderr().as_fd().try_clone_to_owned()?.into());
    for standard in [libc::STDOUT_FILENO, libc::STDERR_FILENO] {
        // SAFETY: both descriptors are open, and the standard one stays so.
        if unsafe { libc::dup2(log.as_raw_fd(), standard) } < 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(output.into())
}

pub fn real_error() -> RawFd {
    REAL_ERROR.get().map_or(libc::STDERR_FILENO, File::as_raw_fd)
}

/// Writes a line to the real standard error. If that is gone, there is nobody left to tell.
pub fn tell(line: &str) {
    _ = match REAL_ERROR.get() {
        Some(mut real) => writeln!(real, "{line}"),
        None => writeln!(io::stderr(), "{line}"),
    };
}

/// Prints a command's result. A reader that has gone, such as `head`, is no failure.
pub fn print(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}").or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
    })
}

/// Errors quote files and plugins, whose text must not steer the terminal.
pub fn complain(error: &dyn Display) {
    let lines: Vec<_> = error.to_string().lines().map(crate::files::printable).collect();
    tell(&format!("nibbler: {}", lines.join("\n")));
}
