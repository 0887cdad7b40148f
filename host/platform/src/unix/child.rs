//! Starts a second copy of the executable, with a two-way channel to it.
#![allow(unsafe_code)]

use super::{pty, signals, streams};
pub use crate::child_kinds::{ChildTerminal, Exit};
use crate::process;
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process_group, setrlimit};
use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub type Channel = UnixStream;

/// Makes each read or write of the channel fail with `WouldBlock` after `timeout`.
pub fn with_timeout(channel: Channel, timeout: Duration) -> io::Result<Channel> {
    match channel.set_read_timeout(Some(timeout)).and(channel.set_write_timeout(Some(timeout))) {
        // macOS refuses a timeout once the other end has closed, and then no call can wait.
        Err(error) if error.kind() != io::ErrorKind::InvalidInput => Err(error),
        _ => Ok(channel),
    }
}

/// Dropping the value kills the process.
pub struct ChildProcess {
    child: Child,
    /// The process group of a detached child, until it has been killed.
    group: Option<Pid>,
}

impl ChildProcess {
    pub fn spawn(arguments: &[&OsStr], terminal: ChildTerminal) -> io::Result<(Self, Channel)> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(process::own_executable()?);
        command.arg0("nibbler").args(arguments).stdout(OwnedFd::from(theirs));
        let is_detached = matches!(terminal, ChildTerminal::Detached);
        match terminal {
            ChildTerminal::Detached => {
                command.process_group(0).stdin(Stdio::null()).stderr(Stdio::null())
            }
            ChildTerminal::Shared => &mut command,
            ChildTerminal::Dummy(terminal, log) => {
                command.stdin(terminal.device).stderr(log.map_or(Stdio::null(), Stdio::from))
            }
        };
        let child = command.spawn()?;
        Ok((Self { group: is_detached.then(|| Pid::from_child(&child)), child }, ours))
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Kills the process unless it has ended already, and says how it ended.
    pub fn kill(&mut self) -> io::Result<Exit> {
        // The group's number cannot be reused before the wait below.
        if let Some(group) = self.group.take() {
            _ = kill_process_group(group, Signal::KILL);
        }
        _ = self.child.kill();
        let status = self.child.wait()?;
        Ok(match (status.code(), status.signal()) {
            (Some(code), _) => Exit::Status(code),
            (_, Some(libc::SIGKILL | libc::SIGTERM)) => Exit::Killed,
            (_, signal) => Exit::Crashed(signals::describe(signal.unwrap_or(0))),
        })
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        _ = self.kill();
    }
}

/// Sets up a detached child, which ends with its parent or after `timeout`, with no core file.
pub fn start_as_probe(timeout: Duration) -> io::Result<Channel> {
    process::die_with_parent();
    _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    // SAFETY: `alarm` only starts a timer.
    unsafe { libc::alarm(timeout.as_secs() as u32) };
    Ok(OwnedFd::from(streams::redirect(None)?).into())
}

/// Sets up a child that runs a plugin for as long as its parent lives.
pub fn start_as_relay(has_dummy_terminal: bool) -> io::Result<Channel> {
    signals::install_in_relay();
    if has_dummy_terminal {
        pty::adopt_standard_input()?;
        streams::unbuffer_c_output();
    }
    // Standard error is the game's log already.
    let log = io::stderr().as_fd().try_clone_to_owned()?;
    Ok(OwnedFd::from(streams::redirect(Some(log.into()))?).into())
}

/// Is called before the process exits. On Unix a child that is starting needs nothing of its parent.
pub fn stop_spawning() {}
