//! How the C library's allocator takes memory from the system.
#![allow(unsafe_code)]

/// Room that counts as memory in use only once it is touched.
#[cfg(target_env = "gnu")]
const SPARE_BYTES: libc::c_int = 24 << 20;

/// Left alone, glibc grows a thread's heap by a system call for each page, and gives a window's pixels
/// back at every switch, only to fault them in again.
pub fn keep_spare_room() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it only sets a number, and no other thread runs yet.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, SPARE_BYTES)
    };
}
