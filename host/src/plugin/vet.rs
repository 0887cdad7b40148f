//! Tries a library in a short-lived copy of the executable, where it can do the game no harm.
#![allow(unsafe_code)]

use super::library::Library;
use crate::process::{signals, streams};
use nibbler_plugin_api::abi::{ABI_VERSION, KIND_AUDIO, Plugin};
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub const SUBCOMMAND: &str = "internal-vet";
/// This very executable, even if `make` has replaced its file since.
pub const OWN_EXECUTABLE: &str = "/proc/self/exe";
const TIME_LIMIT: Duration = Duration::from_secs(3);
const LONGEST_VERDICT: u64 = 1 << 18;

/// Why a library cannot be used.
#[derive(Debug, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("the file is empty: build it again")]
    Empty,
    #[error("it is not a shared library")]
    NotALibrary,
    #[error("it is truncated, at {length} of at least {expected} bytes: build or copy it again")]
    Truncated { length: u64, expected: u64 },
    #[error("it is for another architecture ({found}): build it for {expected}")]
    Architecture { found: String, expected: String },
    #[error("the system will not load it: {0}")]
    Refused(String),
    #[error("it has no entry point `nibbler_plugin`, so it is not a Nibbler plugin")]
    NoEntry,
    #[error("its entry point returned null instead of a table")]
    NoTable,
    #[error("it is for ABI version {0}, and the game has version {ABI_VERSION}: build it again")]
    Version(u32),
    #[error("its layout differs: its table has a size of {0} bytes, not {size}: build it again", size = size_of::<Plugin>())]
    Size(u32),
    #[error("its layout differs: {0}: build it again")]
    Layout(String),
    #[error("it is of kind {0}, which this game does not know")]
    Kind(u32),
    #[error("its table has no `{0}` function")]
    NullFunction(String),
    #[error("it is {}", if *.0 == KIND_AUDIO { "a sound plugin, not a renderer: use --audio" } else { "a renderer, not a sound plugin: use --renderer" })]
    OtherKind(u32),
    #[error("it crashed while loading, with {}", signals::name(*.0))]
    Crashed(i32),
    #[error("it exited while loading, with status {0}")]
    Exited(i32),
    #[error("it hangs while loading: it had not finished after {} seconds", TIME_LIMIT.as_secs())]
    Hung,
    #[error("no process could be started to try it: {0}")]
    NoProcess(String),
}

/// What a library that has passed says of itself.
#[derive(Serialize, Deserialize)]
pub struct Identity {
    pub kind: u32,
    pub about: String,
}

pub type Verdict = Result<Identity, Fault>;

/// Vets the libraries side by side, so that several that hang cost the time limit once.
pub fn vet_all<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Vec<Verdict> {
    let start = |path| {
        super::elf::inspect(path)?;
        spawn(path).map_err(|error| Fault::NoProcess(error.to_string()))
    };
    let trials: Vec<_> = paths.into_iter().map(start).collect();
    let deadline = Instant::now() + TIME_LIMIT;
    trials
        .into_iter()
        .map(|trial| trial.and_then(|(child, line)| finish(child, line, deadline)))
        .collect()
}

fn spawn(path: &Path) -> io::Result<(Child, UnixStream)> {
    let (ours, theirs) = UnixStream::pair()?;
    let mut command = Command::new(OWN_EXECUTABLE);
    command.arg0("nibbler").arg(SUBCOMMAND).arg(path).process_group(0);
    command.stdin(Stdio::null()).stdout(OwnedFd::from(theirs)).stderr(Stdio::null());
    Ok((command.spawn()?, ours))
}

fn finish(mut child: Child, line: UnixStream, deadline: Instant) -> Verdict {
    let patience =
        deadline.saturating_duration_since(Instant::now()).max(Duration::from_millis(50));
    let mut text = String::new();
    let heard = (line.set_read_timeout(Some(patience)))
        .and_then(|()| BufReader::new(line.take(LONGEST_VERDICT)).read_line(&mut text));
    // SAFETY: the group is the child's own, and its number is not reused before the wait below.
    unsafe { libc::kill(-(child.id() as libc::pid_t), libc::SIGKILL) };
    let status = child.wait().map_err(|error| Fault::NoProcess(error.to_string()))?;
    match (serde_json::from_str(&text), heard) {
        (Ok(verdict), _) => verdict,
        (_, Err(error)) if error.kind() == ErrorKind::WouldBlock => Err(Fault::Hung),
        _ => Err(status.code().map_or(Fault::Crashed(status.signal().unwrap_or(0)), Fault::Exited)),
    }
}

/// The child's side: loads, checks and unloads the library, and writes the verdict.
pub fn answer(path: &Path) -> io::Result<()> {
    // SAFETY: these only set how this process ends: with its parent, and with no core file.
    unsafe {
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        libc::alarm(2 * TIME_LIMIT.as_secs() as u32);
    }
    let mut parent = streams::divert(None)?;
    let verdict: Verdict = Library::load(path).and_then(|library| {
        library.check_layout()?;
        Ok(Identity { kind: library.table().kind, about: library.about() })
    });
    parent.write_all((serde_json::to_string(&verdict)? + "\n").as_bytes())
}
