//! Whole pages of memory, of which one may be a guard page.
#![allow(unsafe_code)]

use libc::*;
use std::io;

pub struct Pages {
    start: *mut u8,
    length: usize,
}

impl Pages {
    /// The size of one page, in bytes.
    pub fn size() -> usize {
        // SAFETY: the call only reads a value.
        unsafe { sysconf(_SC_PAGESIZE) as usize }
    }

    /// Has `fill` write `count` pages, and then makes page number `guard` fault when it is read.
    pub fn new(
        count: usize,
        guard: Option<usize>,
        fill: impl FnOnce(&mut [u8]),
    ) -> io::Result<Self> {
        let length = count * Self::size();
        let access = PROT_READ | PROT_WRITE;
        let flags = MAP_PRIVATE | MAP_ANON;
        // SAFETY: the system chooses the address, so no memory is replaced.
        let start = unsafe { mmap(std::ptr::null_mut(), length, access, flags, -1, 0) };
        if start == MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let pages = Self { start: start.cast(), length };
        // SAFETY: the memory is this long, is filled with zeros, and has no other user.
        fill(unsafe { std::slice::from_raw_parts_mut(pages.start, length) });
        if let Some(guard) = guard.filter(|&guard| guard < count) {
            let page = pages.start.wrapping_add(guard * Self::size()).cast();
            // SAFETY: the page is one of these, and no reference to it is left.
            if unsafe { mprotect(page, Self::size(), PROT_NONE) } != 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(pages)
    }

    pub fn as_ptr(&self) -> *const u8 {
        self.start
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: this value owns the memory.
        unsafe { munmap(self.start.cast(), self.length) };
    }
}
