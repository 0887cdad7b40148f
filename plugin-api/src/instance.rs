//! An open Rust plugin, as the C functions of its table and of its extensions see it.
#![allow(unsafe_code)]

use crate::abi::{Host, STATUS_FAILED, Text};
use crate::error::Result;
use crate::events::EventQueue;
use crate::panics::catch_panic;
use crate::scene::Scene;
use std::ffi::c_void;

pub struct Instance<P> {
    pub plugin: P,
    pub host: Host,
    pub queue: EventQueue,
    /// The last scene, cached so that a scene that is drawn many times is copied once.
    pub scene: Scene,
}

/// Runs a plugin's code, and tells the host of an error or a panic.
pub fn report_failure<T>(host: Host, work: impl FnOnce() -> Result<T>) -> Option<T> {
    match catch_panic(|| work().map_err(|error| error.to_string())).flatten() {
        Ok(value) => Some(value),
        Err(message) => {
            // SAFETY: the host's functions are valid during its call, and copy the text.
            unsafe { (host.report_error)(host.context, Text::new(&message)) };
            None
        }
    }
}

/// Runs `work` on the instance, and returns its `STATUS_`.
///
/// # Safety
/// `instance` is null, or points to an `Instance<P>` that has not been closed.
pub unsafe fn with_instance<P>(
    instance: *mut c_void,
    work: impl FnOnce(&mut Instance<P>) -> Result<u32>,
) -> u32 {
    // SAFETY: the caller guarantees that the pointer is valid, and the host makes one call at a
    // time.
    let Some(instance) = (unsafe { instance.cast::<Instance<P>>().as_mut() }) else {
        return STATUS_FAILED;
    };
    report_failure(instance.host, || work(instance)).unwrap_or(STATUS_FAILED)
}
