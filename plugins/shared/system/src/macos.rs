//! macOS.
#![allow(unsafe_code)]

use rustix::event::{FdSetElement, Timespec, fd_set_insert, fd_set_num_elements, select};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

/// Waits until a read of `file` would not block, and returns false after `timeout`. A signal ends
/// the wait with `INTR`.
///
/// This uses `select`, since `poll` does not support devices such as `/dev/tty`.
pub fn wait_readable(file: impl AsFd, timeout: Duration) -> rustix::io::Result<bool> {
    let timeout = Timespec::try_from(timeout).unwrap_or_default();
    let descriptor = file.as_fd().as_raw_fd();
    let mut set = vec![FdSetElement::default(); fd_set_num_elements(1, descriptor + 1)];
    fd_set_insert(&mut set, descriptor);
    // SAFETY: the set holds one descriptor, which stays open during the call.
    Ok(unsafe { select(descriptor + 1, Some(&mut set), None, None, Some(&timeout)) }? > 0)
}
