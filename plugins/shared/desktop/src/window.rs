//! Manages a window that another library made.
#![allow(unsafe_code)]

use crate::{Desktop, IgnoredErrors};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::{EVENT_CLOSE, EVENT_RESIZE};
use std::ffi::{CStr, CString, c_int};
use x11_dl::xlib;

pub struct Window {
    pub(crate) desktop: Desktop,
    id: xlib::Window,
}

impl Desktop {
    /// Takes charge of the window `id`, names it and centres it. Errors must stay ignored while it lives.
    pub fn adopt(self, id: xlib::Window, title: &str, _: &IgnoredErrors) -> Window {
        let title = CString::new(title).unwrap_or_default();
        let (xlib, display, name) = (&self.xlib, self.display, c"nibbler".as_ptr().cast_mut());
        // SAFETY: the display is open, the strings outlive the calls, and errors are ignored.
        unsafe {
            (xlib.XSelectInput)(display, id, xlib::ExposureMask | xlib::StructureNotifyMask);
            (xlib.XSetClassHint)(
                display,
                id,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
            let atom = |name: &CStr| (xlib.XInternAtom)(display, name.as_ptr(), xlib::False);
            let (text, length) = (title.as_ptr().cast(), title.count_bytes() as c_int);
            for property in [c"WM_NAME", c"WM_ICON_NAME", c"_NET_WM_NAME", c"_NET_WM_ICON_NAME"] {
                let utf8 = atom(c"UTF8_STRING");
                (xlib.XChangeProperty)(
                    display,
                    id,
                    atom(property),
                    utf8,
                    8,
                    xlib::PropModeReplace,
                    text,
                    length,
                );
            }
        }
        let window = Window { desktop: self, id };
        window.show();
        window
    }
}

impl Window {
    /// Shows the window in the middle of the monitor.
    pub fn show(&self) {
        let Desktop { xlib, display } = &self.desktop;
        let corner = self.desktop.monitor().centre() - self.desktop.size_of(self.id).half();
        let (x, y) = (corner.x as c_int, corner.y as c_int);
        // SAFETY: the display is open, the hints are plain data, and errors are ignored.
        unsafe {
            let mut hints = xlib::XSizeHints {
                flags: xlib::USPosition | xlib::PWinGravity,
                x,
                y,
                win_gravity: xlib::StaticGravity,
                ..std::mem::zeroed()
            };
            (xlib.XSetWMNormalHints)(*display, self.id, &mut hints);
            (xlib.XMoveWindow)(*display, self.id, x, y);
            (xlib.XMapRaised)(*display, self.id);
            (xlib.XFlush)(*display);
        }
    }

    pub fn has_focus(&self) -> bool {
        let (Desktop { xlib, display }, mut focused) = (&self.desktop, 0);
        // SAFETY: the display is open, and every output has a place.
        unsafe { (xlib.XGetInputFocus)(*display, &mut focused, &mut 0) };
        focused == self.id
    }

    pub fn hide(&self) {
        let Desktop { xlib, display } = &self.desktop;
        // SAFETY: the display is open, and errors are ignored.
        unsafe {
            (xlib.XWithdrawWindow)(*display, self.id, (xlib.XDefaultScreen)(*display));
            (xlib.XSync)(*display, xlib::False);
        }
    }

    /// Adds what the window's library does not report: a lost picture, and a destroyed window.
    pub fn report(&self, events: &mut Vec<Event>) {
        let Desktop { xlib, display } = &self.desktop;
        // SAFETY: the display is open, and an event is plain data.
        unsafe {
            while (xlib.XPending)(*display) > 0 {
                let mut event: xlib::XEvent = std::mem::zeroed();
                (xlib.XNextEvent)(*display, &mut event);
                match event.get_type() {
                    xlib::Expose => events.push(Event::new(EVENT_RESIZE)),
                    // A window manager that lags lets go of the window after it has been shown again.
                    xlib::ReparentNotify if event.reparent.parent == self.desktop.root() => {
                        (xlib.XMapRaised)(*display, self.id);
                    }
                    xlib::DestroyNotify => events.push(Event::new(EVENT_CLOSE)),
                    _ => {}
                }
            }
        }
    }
}

/// macroquad leaves its window up if it panics.
impl Drop for Window {
    fn drop(&mut self) {
        self.hide();
    }
}
