//! Starts a second copy of the executable, with a two-way channel to it.
#![allow(unsafe_code)]

pub use super::channel::{Channel, with_timeout};
use super::exit::exit_at_once;
use super::handle::{check, own};
use super::{signals, streams};
pub use crate::child_kinds::{ChildTerminal, Exit};
use crate::{crash_guard, process};
use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::ptr::null;
use std::sync::Mutex;
use std::time::Duration;
use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::*;

/// These variables tell a child its parent's id, and the handle of the pipe that it reads. Standard
/// input is not that pipe, since the plugin may read it.
const PARENT_VARIABLE: &str = "NIBBLER_PARENT_ID";
const PIPE_VARIABLE: &str = "NIBBLER_PARENT_PIPE";

/// The status of a child that was killed, which is also that of a process that Ctrl-C ended.
const KILLED: NTSTATUS = STATUS_CONTROL_C_EXIT;

/// A child inherits every handle that is inheritable when it starts, so children start in turn.
pub(super) static SPAWNING: Mutex<()> = Mutex::new(());

/// Dropping the value kills the process.
pub struct ChildProcess {
    child: Child,
    /// The job of a detached child. Closing the job kills the processes that the child has started.
    job: Option<OwnedHandle>,
}

impl ChildProcess {
    pub fn spawn(arguments: &[&OsStr], terminal: ChildTerminal) -> io::Result<(Self, Channel)> {
        let _one_at_a_time = SPAWNING.lock();
        let (reader, their_writer) = io::pipe()?;
        let (their_reader, writer) = io::pipe()?;
        let inherited = their_reader.as_raw_handle();
        // SAFETY: the handle is open.
        check(unsafe {
            SetHandleInformation(inherited, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT)
        })?;
        let mut command = Command::new(process::own_executable()?);
        command.args(arguments).stdout(their_writer);
        command.env(PARENT_VARIABLE, std::process::id().to_string());
        command.env(PIPE_VARIABLE, inherited.addr().to_string());
        let (console, log) = match terminal {
            ChildTerminal::Detached => (Some(DETACHED_PROCESS), None),
            ChildTerminal::Shared => (None, None),
            ChildTerminal::Dummy(_, log) => (Some(CREATE_NO_WINDOW), log),
        };
        if let Some(flag) = console {
            command.creation_flags(flag).stdin(Stdio::null());
            command.stderr(log.map_or(Stdio::null(), Stdio::from));
        }
        let child = command.spawn()?;
        let job = if console == Some(DETACHED_PROCESS) { put_in_job(&child).ok() } else { None };
        Ok((Self { child, job }, Channel::new(reader, writer)))
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Kills the process unless it has ended already, and says how it ended.
    pub fn kill(&mut self) -> io::Result<Exit> {
        // SAFETY: the handle is open. A process that is ending already keeps its own status.
        unsafe { TerminateProcess(self.child.as_raw_handle(), KILLED as u32) };
        let status = self.child.wait()?.code().unwrap_or(KILLED);
        self.job = None;
        Ok(match status {
            KILLED => Exit::Killed,
            signals::CONSOLE_CLOSED => {
                signals::request_quit();
                Exit::Killed
            }
            _ if signals::is_exception(status) => Exit::Crashed(signals::describe(status)),
            _ => Exit::Status(status),
        })
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        _ = self.kill();
    }
}

/// Waits for a child that another thread is starting, and lets no more start. Windows creates a child
/// suspended, so one whose parent exits meanwhile would stay for ever, with the parent's pipes.
pub fn stop_spawning() {
    std::mem::forget(SPAWNING.lock());
}

pub(super) fn put_in_job(child: &Child) -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let class = JobObjectExtendedLimitInformation;
    let size = size_of_val(&limits) as u32;
    // SAFETY: the handles are open, and the limits have the type and the size of their class.
    unsafe {
        let job = own(CreateJobObjectW(null(), null()))?;
        let limits = (&raw const limits).cast();
        check(SetInformationJobObject(job.as_raw_handle(), class, limits, size))?;
        check(AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle())).map(|()| job)
    }
}

/// Sets up a detached child, which ends with its parent or after `timeout`, and shows no dialog.
pub fn start_as_probe(timeout: Duration) -> io::Result<Channel> {
    signals::install_in_child();
    after_parent(timeout.as_millis() as u32, || exit_at_once(KILLED))?;
    connect_to_parent(None)
}

/// Sets up a child that runs a plugin for as long as its parent lives. A dummy terminal is the
/// child's console from its start.
pub fn start_as_relay(_has_dummy_terminal: bool) -> io::Result<Channel> {
    signals::install_in_child();
    after_parent(INFINITE, crash_guard::exit_orphaned_relay)?;
    // Standard error is the game's log already.
    connect_to_parent(Some(io::stderr().as_handle().try_clone_to_owned()?.into()))
}

/// Calls `exit` on another thread, when the parent has ended or the timeout has passed.
fn after_parent(timeout_ms: u32, exit: fn() -> !) -> io::Result<()> {
    // SAFETY: the call only opens a handle.
    let parent =
        unsafe { own(OpenProcess(PROCESS_SYNCHRONIZE, FALSE, number_in(PARENT_VARIABLE)?)) }?;
    let wait = move || {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(parent.as_raw_handle(), timeout_ms) };
        exit()
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

fn connect_to_parent(log: Option<File>) -> io::Result<Channel> {
    let pipe = number_in(PIPE_VARIABLE)? as usize as HANDLE;
    // SAFETY: the parent has let this process inherit the handle, and nothing else here uses it.
    let reader = unsafe {
        check(SetHandleInformation(pipe, HANDLE_FLAG_INHERIT, 0))?;
        File::from_raw_handle(pipe)
    };
    Ok(Channel::new(reader, streams::redirect(log)?))
}

fn number_in(variable: &str) -> io::Result<u32> {
    let number = std::env::var(variable).ok().and_then(|number| number.parse().ok());
    number.ok_or(io::Error::other("only the game itself can run this command"))
}
