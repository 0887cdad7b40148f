//! This process's executable and parent, and the resources that another process holds.
#![allow(unsafe_code)]

use rustix::process::{Pid, Signal, getpid, set_child_subreaper, set_parent_process_death_signal};
use std::io;
use std::path::PathBuf;

/// The running executable, even if `make` has replaced its file since.
pub(crate) fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// Has the system kill this process when its parent dies.
pub(crate) fn die_with_parent() {
    _ = set_parent_process_death_signal(Some(Signal::KILL));
}

/// Has the system signal this process when its parent dies. `install` is given the signal first.
pub(crate) fn signal_parent_death(install: impl FnOnce(libc::c_int)) {
    let signal = libc::SIGRTMIN();
    install(signal);
    // SAFETY: the C library reserves only the real-time signals below `SIGRTMIN`.
    _ = set_parent_process_death_signal(Some(unsafe { Signal::from_raw_unchecked(signal) }));
}

/// Makes this process the parent of each descendant whose own parent dies.
pub(crate) fn adopt_orphans() {
    _ = set_child_subreaper(Some(getpid()));
}

pub(crate) fn children(parent: Pid) -> Vec<Pid> {
    let child = |process: std::fs::DirEntry| {
        let id = Pid::from_raw(process.file_name().to_str()?.parse().ok()?)?;
        // The name, in brackets, is followed by the state and the parent.
        let stat = std::fs::read(process.path().join("stat")).ok()?;
        let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        (fields.split_whitespace().nth(1)?.parse() == Ok(parent.as_raw_pid())).then_some(id)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

pub fn is_debugged(id: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    status.lines().filter_map(|line| line.strip_prefix("TracerPid:")).any(|it| it.trim() != "0")
}

// These measure the running relay with this `id`. A figure that cannot be read is 0.

pub fn resident_kib(id: u32) -> usize {
    let parse = |line: &str| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok();
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    status.lines().find_map(parse).unwrap_or(0)
}

pub fn open_files(id: u32) -> usize {
    std::fs::read_dir(format!("/proc/{id}/fd")).map_or(0, Iterator::count)
}

/// The number of threads that the relay did not start itself.
pub fn plugin_threads(id: u32) -> usize {
    std::fs::read_dir(format!("/proc/{id}/task")).map_or(0, Iterator::count).saturating_sub(1)
}
