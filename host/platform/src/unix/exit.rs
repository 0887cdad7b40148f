//! The last steps of a process that has crashed or has lost its parent. A signal handler may take
//! them.
#![allow(unsafe_code)]

/// Keeps the system from stopping a background process that changes the terminal.
pub fn allow_terminal_in_background() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGTTOU, libc::SIG_IGN) };
}

/// Ends the process without running any library's clean-up.
pub fn exit_at_once(status: i32) -> ! {
    // SAFETY: the call only ends the process.
    unsafe { libc::_exit(status) }
}
