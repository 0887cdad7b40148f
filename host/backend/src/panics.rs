//! Catches the panics of libraries that panic on bad input.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local!(static WILL_BE_CAUGHT: Cell<bool> = const { Cell::new(false) });

/// Returns `None` if `work` panics. The caller must then stop using whatever `work` has changed.
pub fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    WILL_BE_CAUGHT.set(true);
    let result = catch_unwind(AssertUnwindSafe(work));
    WILL_BE_CAUGHT.set(false);
    result.ok()
}

/// Tells a shell's panic hook whether this thread's panic need not be reported.
pub fn will_be_caught() -> bool {
    WILL_BE_CAUGHT.get()
}

/// Makes the current panic hook pass over the panics that will be caught.
pub fn silence_caught() {
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        if !will_be_caught() {
            hook(info);
        }
    }));
}
