//! Pins a library on Linux and macOS.
#![allow(unsafe_code)]

use std::io;
use std::mem::MaybeUninit;

/// Keeps the calling plugin in memory until the process ends, for the sake of its threads.
pub fn pin_library() -> io::Result<()> {
    let mut library = MaybeUninit::<libc::Dl_info>::uninit();
    let flags = libc::RTLD_LAZY | libc::RTLD_LOCAL | libc::RTLD_NOLOAD | libc::RTLD_NODELETE;
    // SAFETY: `dladdr` fills in the struct unless it returns 0. The flags let nothing be loaded.
    let is_pinned = unsafe {
        libc::dladdr(pin_library as *const _, library.as_mut_ptr()) != 0
            && !libc::dlopen(library.assume_init().dli_fname, flags).is_null()
    };
    if is_pinned { Ok(()) } else { Err(io::Error::other("the library cannot be kept in memory")) }
}
