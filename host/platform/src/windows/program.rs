//! Runs a program of the user's so that nothing of it outlives this process.

use super::child::{SPAWNING, put_in_job};
pub use crate::child_kinds::{GUARD_SUBCOMMAND, ProgramStreams};
use std::ffi::OsString;
use std::io;
use std::os::windows::io::OwnedHandle;
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// Dropping the value kills the program, and the processes that the program has started.
pub struct Program {
    child: Child,
    /// Windows closes the job when this process ends, and so kills all that is in it.
    _job: Option<OwnedHandle>,
}

impl Program {
    /// `words` are the program and its arguments. The program does not get the variables in `secrets`.
    pub fn spawn(words: &[PathBuf], secrets: &[String]) -> io::Result<(Self, ProgramStreams)> {
        let _one_at_a_time = SPAWNING.lock();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).creation_flags(CREATE_NO_WINDOW);
        let (child, streams) = ProgramStreams::spawn(&mut command, secrets)?;
        Ok((Self { _job: put_in_job(&child).ok(), child }, streams))
    }

    /// Always false, since the writing end of a pipe cannot tell what has been read.
    pub fn has_unread_input(&self) -> bool {
        false
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A job does a guard's work, so Windows never starts a guard.
pub fn guard(_: i32, _: &[OsString]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
