//! Keeps the real standard output and error for the host, and sends what plugins print to a log.
#![allow(unsafe_code)]

use super::handle::check;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, IntoRawHandle};
use std::ptr::null;
use std::sync::OnceLock;
use windows_sys::Win32::System::Console::*;

static REAL_STDERR: OnceLock<File> = OnceLock::new();

/// Points standard output and error at `log`, or at nothing, and returns the real standard output.
/// The streams are never pointed back, because a library may flush its buffers as late as the exit.
pub fn redirect(log: Option<File>) -> io::Result<File> {
    let log = log.map_or_else(open_null, Ok)?;
    let output = duplicate(io::stdout().as_handle())?;
    _ = REAL_STDERR.set(duplicate(io::stderr().as_handle())?);
    let log = log.into_raw_handle();
    // SAFETY: the handle is open, and stays so. The C library has its own copy of each stream.
    unsafe {
        let descriptor = libc::open_osfhandle(log as isize, 0);
        for (stream, number) in [(STD_OUTPUT_HANDLE, 1), (STD_ERROR_HANDLE, 2)] {
            libc::dup2(descriptor, number);
            check(SetStdHandle(stream, log))?;
        }
    }
    Ok(output)
}

/// Returns the real standard input, and leaves an empty one for the plugins.
pub fn take_stdin() -> io::Result<File> {
    let input = duplicate(io::stdin().as_handle())?;
    let empty = open_null()?.into_raw_handle();
    // SAFETY: the handle is open, and stays so. The C library has its own copy of the stream.
    unsafe {
        libc::dup2(libc::open_osfhandle(empty as isize, 0), 0);
        check(SetStdHandle(STD_INPUT_HANDLE, empty))?;
    }
    Ok(input)
}

/// Writes a line to the real standard error. A failure is ignored, as there is nowhere to report it.
pub fn print_to_stderr(line: &str) {
    write_to_stderr(&format!("{line}\n"));
}

/// A handler of a crash may call this.
pub(crate) fn write_to_stderr(text: &str) {
    match REAL_STDERR.get() {
        Some(console) if console.is_terminal() => write_to_console(console, text),
        Some(mut file) => _ = file.write_all(text.as_bytes()),
        None => _ = io::stderr().write_all(text.as_bytes()),
    }
}

/// A console would take bytes for text in its own code page, so it is sent UTF-16.
fn write_to_console(console: &File, text: &str) {
    for character in text.chars() {
        let mut buffer = [0; 2];
        let units = character.encode_utf16(&mut buffer);
        let text = units.as_ptr();
        let length = units.len() as u32;
        // SAFETY: the handle is open, and the text has this length.
        unsafe { WriteConsoleW(console.as_raw_handle(), text, length, &mut 0, null()) };
    }
}

/// A process with no console may lack a stream altogether.
fn duplicate(stream: BorrowedHandle) -> io::Result<File> {
    if stream.as_raw_handle().is_null() {
        open_null()
    } else {
        stream.try_clone_to_owned().map(File::from)
    }
}

fn open_null() -> io::Result<File> {
    File::options().read(true).write(true).open("NUL")
}
