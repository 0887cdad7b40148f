//! Polls for a condition, so that no test depends on how fast the machine is.

use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(60);

#[track_caller]
pub fn wait_for<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    // A panic in a closure would not name the caller's line.
    let Some(found) = try_wait_for(attempt) else { panic!("gave up waiting for {what}") };
    found
}

pub fn try_wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            None if began.elapsed() < TIMEOUT => std::thread::sleep(Duration::from_millis(2)),
            found => return found,
        }
    }
}
