//! Keeps the real standard output and error for the host, and sends what plugins print to a log.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::OnceLock;

static REAL_STDERR: OnceLock<File> = OnceLock::new();

/// Points standard output and error at `log`, or at nothing, and returns the real standard output.
/// The streams are never pointed back, because a library may flush its buffers as late as the exit.
pub fn redirect(log: Option<File>) -> io::Result<File> {
    let log = log.map_or_else(|| File::options().write(true).open("/dev/null"), Ok)?;
    let output = io::stdout().as_fd().try_clone_to_owned()?;
    _ = REAL_STDERR.set(io::stderr().as_fd().try_clone_to_owned()?.into());
    rustix::stdio::dup2_stdout(&log)?;
    rustix::stdio::dup2_stderr(&log)?;
    Ok(output.into())
}

/// Returns the real standard input, and leaves an empty one for the plugins.
pub fn take_stdin() -> io::Result<File> {
    let input = io::stdin().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
    Ok(input.into())
}

/// Lets go of standard input, output and error.
pub(super) fn close_all() -> io::Result<()> {
    let null = File::options().read(true).write(true).open("/dev/null")?;
    rustix::stdio::dup2_stdin(&null)?;
    rustix::stdio::dup2_stdout(&null)?;
    Ok(rustix::stdio::dup2_stderr(&null)?)
}

/// Makes `printf` write at once, so that a log has what a plugin printed just before it crashed.
pub(super) fn unbuffer_c_output() {
    unsafe extern "C" {
        #[cfg_attr(target_os = "macos", link_name = "__stdoutp")]
        static stdout: *mut libc::FILE;
    }
    // SAFETY: the C library has opened the stream, and it is given no buffer.
    unsafe { libc::setvbuf(stdout, std::ptr::null_mut(), libc::_IONBF, 0) };
}

/// Writes a line to the real standard error. A failure is ignored, as there is nowhere to report it.
pub fn print_to_stderr(line: &str) {
    _ = match REAL_STDERR.get() {
        Some(mut real) => writeln!(real, "{line}"),
        None => writeln!(io::stderr(), "{line}"),
    };
}

/// A signal handler may call this.
pub(crate) fn write_to_stderr(text: &str) {
    let real = REAL_STDERR.get().map_or(rustix::stdio::stderr(), File::as_fd);
    _ = rustix::io::write(real, text.as_bytes());
}
