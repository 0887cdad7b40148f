//! Sleeps until the window's library has something to read, so that a still game uses no CPU.
#![allow(unsafe_code)]

use crate::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::marker::PhantomData;
use std::os::fd::BorrowedFd;
use std::time::Duration;
use x11_dl::{glx, xinput2, xlib};

/// The connection of the library that made a window.
#[derive(Clone, Copy)]
pub struct Toolkit<'a>(*mut xlib::Display, PhantomData<&'a ()>);

impl<'a> Toolkit<'a> {
    pub fn of(window: &'a impl HasDisplayHandle) -> Option<Self> {
        match window.display_handle().ok()?.as_raw() {
            RawDisplayHandle::Xlib(handle) => {
                Some(Self(handle.display?.as_ptr().cast(), PhantomData))
            }
            _ => None,
        }
    }

    /// The connection of this thread's OpenGL context.
    ///
    /// # Safety
    /// The context's window stays open for `'a`.
    pub unsafe fn of_current_context() -> Option<Self> {
        // SAFETY: it only reads this thread's current context.
        let display = unsafe { (glx::Glx::open().ok()?.glXGetCurrentDisplay)() };
        (!display.is_null()).then_some(Self(display, PhantomData))
    }
}

impl Window {
    /// Returns when there is news for the window, `bell` can be read, a signal comes or `patience`
    /// is over. Says whether it was one of the first two.
    pub fn sleep(
        &self,
        toolkit: Toolkit,
        bell: Option<BorrowedFd>,
        patience: Option<Duration>,
    ) -> bool {
        let xlib = &self.desktop.xlib;
        let displays = [toolkit.0, self.desktop.display];
        // SAFETY: both displays are open, and so are their descriptors.
        let sockets = unsafe {
            if displays.iter().any(|&display| (xlib.XPending)(display) > 0) {
                return true;
            }
            displays.map(|display| BorrowedFd::borrow_raw((xlib.XConnectionNumber)(display)))
        };
        let watch = |fd| PollFd::from_borrowed_fd(fd, PollFlags::IN);
        let mut watched: Vec<_> = sockets.into_iter().chain(bell).map(watch).collect();
        poll(&mut watched, patience.and_then(|it| Timespec::try_from(it).ok()).as_ref())
            .is_ok_and(|count| count > 0)
    }

    /// Drops what the library has not read yet, such as keys from before the window was hidden.
    pub fn discard_events(&self, toolkit: Toolkit) {
        // SAFETY: the display is open.
        unsafe { (self.desktop.xlib.XSync)(toolkit.0, xlib::True) };
    }

    /// macroquad asks for every move of the mouse, anywhere. Each would cost a frame, or pile up
    /// while the window is hidden.
    pub fn ignore_raw_motion(&self, toolkit: Toolkit) {
        let Ok(xinput) = xinput2::XInput2::open() else { return };
        for deviceid in [xinput2::XIAllDevices, xinput2::XIAllMasterDevices] {
            let mut nothing = xinput2::XIEventMask { deviceid, mask_len: 0, mask: &mut 0 };
            // SAFETY: the display is open, and the mask outlives the call.
            unsafe { (xinput.XISelectEvents)(toolkit.0, self.desktop.root(), &mut nothing, 1) };
        }
    }
}
