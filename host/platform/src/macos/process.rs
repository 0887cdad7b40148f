//! This process's executable and parent, and the resources that another process holds.
#![allow(unsafe_code)]

use libc::{c_int, proc_fdinfo, proc_pidinfo, proc_taskinfo};
use rustix::process::Pid;
use std::io;
use std::path::PathBuf;
use std::ptr::null;

/// A relay has its main thread, and the one that waits for its parent.
const OWN_THREADS: usize = 2;
/// More descriptors than this are not counted.
const MAX_OPEN_FILES: usize = 4096;
const MAX_CHILDREN: usize = 1024;

pub(crate) fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// Kills this process when its parent dies.
pub(crate) fn die_with_parent() {
    signal_after_parent(libc::SIGKILL);
}

/// Signals this process when its parent dies. `install` is given the signal first.
pub(crate) fn signal_parent_death(install: impl FnOnce(c_int)) {
    install(libc::SIGUSR1);
    signal_after_parent(libc::SIGUSR1);
}

/// macOS has no signal for a parent's death, so a thread waits for the parent to exit.
fn signal_after_parent(signal: c_int) {
    let parent = std::os::unix::process::parent_id();
    // SAFETY: an event is plain data, and each of the two lists has the one element that is stated.
    std::thread::spawn(move || unsafe {
        let queue = libc::kqueue();
        let mut event = std::mem::zeroed::<libc::kevent>();
        let filter = libc::EVFILT_PROC;
        let flags = libc::EV_ADD;
        let fflags = libc::NOTE_EXIT;
        let exit = libc::kevent { ident: parent as usize, filter, flags, fflags, ..event };
        // A parent that has gone already comes back as an event too, with an error in it.
        while libc::kevent(queue, &exit, 1, &mut event, 1, null()) < 1 {
            if io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
                return;
            }
        }
        libc::kill(libc::getpid(), signal);
    });
}

/// macOS gives every orphan to its first process.
pub(crate) fn adopt_orphans() {}

pub(crate) fn children(parent: Pid) -> Vec<Pid> {
    let mut ids = [0; MAX_CHILDREN];
    let buffer = ids.as_mut_ptr().cast();
    let size = size_of_val(&ids) as c_int;
    // SAFETY: the buffer has this size. The places that are not filled stay 0, which is no process.
    unsafe { libc::proc_listchildpids(parent.as_raw_pid(), buffer, size) };
    ids.into_iter().filter_map(Pid::from_raw).collect()
}

pub fn is_debugged(id: u32) -> bool {
    const PROC_FLAG_TRACED: u32 = 2;
    let size = size_of::<libc::proc_bsdinfo>() as c_int;
    // SAFETY: the struct is plain data of this size.
    unsafe {
        let mut info: libc::proc_bsdinfo = std::mem::zeroed();
        proc_pidinfo(id as c_int, libc::PROC_PIDTBSDINFO, 0, (&raw mut info).cast(), size);
        info.pbi_flags & PROC_FLAG_TRACED != 0
    }
}

// These measure the running relay with this `id`. A figure that cannot be read is 0.

pub fn resident_kib(id: u32) -> usize {
    (task(id).pti_resident_size / 1024) as usize
}

pub fn open_files(id: u32) -> usize {
    let mut files = vec![proc_fdinfo { proc_fd: 0, proc_fdtype: 0 }; MAX_OPEN_FILES];
    let buffer = files.as_mut_ptr().cast();
    let size = size_of_val(&*files) as c_int;
    // SAFETY: the buffer has this size. The result is the number of bytes that were filled.
    let filled = unsafe { proc_pidinfo(id as c_int, libc::PROC_PIDLISTFDS, 0, buffer, size) };
    filled.max(0) as usize / size_of::<proc_fdinfo>()
}

/// The number of threads that the relay did not start itself.
pub fn plugin_threads(id: u32) -> usize {
    (task(id).pti_threadnum as usize).saturating_sub(OWN_THREADS)
}

fn task(id: u32) -> proc_taskinfo {
    let size = size_of::<proc_taskinfo>() as c_int;
    // SAFETY: the struct is plain data of this size.
    unsafe {
        let mut task: proc_taskinfo = std::mem::zeroed();
        proc_pidinfo(id as c_int, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        task
    }
}
