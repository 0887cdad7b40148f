//! How a child process starts, and how it ended.

use crate::pty::DummyTerminal;
use std::fs::File;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};

pub enum ChildTerminal {
    /// The child has no input or output, and the processes that it starts are killed with it.
    Detached,
    Shared,
    /// What the child prints goes to the file, or is discarded.
    Dummy(DummyTerminal, Option<File>),
}

pub enum Exit {
    Status(i32),
    Killed,
    /// The cause, such as "a segmentation fault (SIGSEGV)".
    Crashed(&'static str),
}

/// The executable must answer `GUARD_SUBCOMMAND NUMBER -- WORDS` by calling `program::guard`.
pub const GUARD_SUBCOMMAND: &str = "internal-guard";

pub struct ProgramStreams {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

impl ProgramStreams {
    pub(crate) fn spawn(command: &mut Command, secrets: &[String]) -> io::Result<(Child, Self)> {
        for variable in secrets {
            command.env_remove(variable);
        }
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        match (child.stdin.take(), child.stdout.take(), child.stderr.take()) {
            (Some(input), Some(output), Some(errors)) => {
                Ok((child, Self { input, output, errors }))
            }
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}
