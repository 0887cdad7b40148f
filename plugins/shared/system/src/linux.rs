//! Linux.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Result;
use std::os::fd::AsFd;
use std::time::Duration;

/// Waits until a read of `file` would not block, and returns false after `timeout`. A signal ends
/// the wait with `INTR`.
pub fn wait_readable(file: impl AsFd, timeout: Duration) -> Result<bool> {
    let timeout = Timespec::try_from(timeout).unwrap_or_default();
    Ok(poll(&mut [PollFd::new(&file, PollFlags::IN)], Some(&timeout))? > 0)
}
