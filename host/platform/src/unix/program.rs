//! Runs a program of the user's so that nothing of it outlives this process.
//!
//! A guard, which is a second copy of the executable, starts the program. The guard waits for a
//! socket to close, which happens however this process ends, and then kills all its descendants.
#![allow(unsafe_code)]

use super::{signals, streams};
pub use crate::child_kinds::{GUARD_SUBCOMMAND, ProgramStreams};
use crate::process;
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, getpid, kill_current_process_group, kill_process};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;

/// The guard gives up on a process that has not died after this many tries, a millisecond apart.
const MAX_KILL_ROUNDS: usize = 1000;

/// Dropping the value kills the program, and the processes that the program has started.
pub struct Program {
    guard: Child,
    lifeline: UnixStream,
    input: OwnedFd,
}

impl Program {
    /// `words` are the program and its arguments. The program does not get the variables in `secrets`.
    pub fn spawn(words: &[PathBuf], secrets: &[String]) -> io::Result<(Self, ProgramStreams)> {
        let (lifeline, theirs) = UnixStream::pair()?;
        let number = theirs.as_raw_fd();
        let mut command = Command::new(process::own_executable()?);
        command.arg0("nibbler").args([GUARD_SUBCOMMAND, &number.to_string(), "--"]).args(words);
        command.process_group(0);
        // SAFETY: the descriptor is open until the guard has started, and `fcntl` may follow a fork.
        unsafe {
            command.pre_exec(move || {
                Ok(fcntl_setfd(BorrowedFd::borrow_raw(number), FdFlags::empty())?)
            })
        };
        let (guard, streams) = ProgramStreams::spawn(&mut command, secrets)?;
        drop(theirs);
        let input = streams.input.as_fd().try_clone_to_owned()?;
        let mut program = Self { guard, lifeline, input };
        let mut error_number = [0; 4];
        program.lifeline.read_exact(&mut error_number)?;
        match i32::from_ne_bytes(error_number) {
            0 => Ok((program, streams)),
            number => Err(io::Error::from_raw_os_error(number)),
        }
    }

    /// Whether the program is known not to have read all that it was sent. Only Linux can tell.
    pub fn has_unread_input(&self) -> bool {
        rustix::io::ioctl_fionread(&self.input).is_ok_and(|bytes| bytes > 0)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.lifeline.shutdown(Shutdown::Both);
        _ = self.guard.wait();
    }
}

/// The guard's side. `lifeline` is the descriptor of its socket.
pub fn guard(lifeline: i32, words: &[OsString]) -> io::Result<()> {
    // SAFETY: the game has left this descriptor open for the guard alone.
    let mut lifeline = unsafe { UnixStream::from_raw_fd(lifeline) };
    fcntl_setfd(&lifeline, FdFlags::CLOEXEC)?;
    process::adopt_orphans();
    // The program may signal its whole group.
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
        signals::only_interrupt(signal);
    }
    let started = Command::new(&words[0]).args(&words[1..]).spawn();
    let error_number = started.map_or_else(|it| it.raw_os_error().unwrap_or(libc::EINVAL), |_| 0);
    signals::leave_no_zombies();
    // The game sees the program's end only if nobody else has its streams open.
    _ = streams::close_all();
    _ = lifeline.write_all(&error_number.to_ne_bytes());
    _ = lifeline.read_to_end(&mut Vec::new());
    for _ in 0..MAX_KILL_ROUNDS {
        while let Ok(Some(_)) = rustix::process::wait(rustix::process::WaitOptions::NOHANG) {}
        let kill = |process: &Pid| kill_process(*process, Signal::KILL).is_ok();
        if descendants().into_iter().filter(kill).count() == 0 {
            break;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    // Where orphans cannot be adopted, this signal reaches the orphans that are still in the group.
    Ok(kill_current_process_group(Signal::KILL)?)
}

fn descendants() -> Vec<Pid> {
    let mut found = process::children(getpid());
    let mut searched = 0;
    while let Some(&parent) = found.get(searched) {
        found.extend(process::children(parent));
        searched += 1;
    }
    found
}
