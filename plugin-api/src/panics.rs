//! Turns panics into messages.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};

/// Only the panic hook learns a panic's location. This is a static, since a thread-local with a
/// destructor would keep the library from unloading.
static LAST_LOCATION: Mutex<String> = Mutex::new(String::new());

/// Runs `work`, and turns a panic into a message that says what happened and where.
///
/// The export macros wrap every call from the host in this function. Use it on threads of your own.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    // The standard hook may capture a backtrace, which also keeps the library from unloading.
    HOOK.call_once(|| {
        panic::set_hook(Box::new(|info| {
            eprintln!("{info}");
            *LAST_LOCATION.lock().unwrap_or_else(PoisonError::into_inner) =
                info.location().map(|location| format!(" at {location}")).unwrap_or_default();
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        let location =
            std::mem::take(&mut *LAST_LOCATION.lock().unwrap_or_else(PoisonError::into_inner));
        format!("panicked{location}: {text}")
    })
}
