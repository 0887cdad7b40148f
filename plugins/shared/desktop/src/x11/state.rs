//! Asks the window manager for a window's size, place and flags, and follows what it makes of them.
#![allow(unsafe_code)]

use super::connection::Connection;
use crate::placement::{ENLARGED, to_bounds, to_state};
use crate::state_tracker::StateTracker;
use nibbler_plugin_api::Rect;
use nibbler_plugin_api::extensions::window::{
    WINDOW_FLOATING, WINDOW_FULL_SCREEN, WINDOW_MAXIMIZED, WindowState,
};
use std::ffi::{c_int, c_long};
use x11_dl::xlib::{self, Atom, XEvent, XPropertyEvent};

/// More atoms than `_NET_WM_STATE` can hold.
const MAX_ATOMS: c_long = 64;
/// A request's source: a normal application.
const FROM_APPLICATION: c_long = 1;

pub struct ManagedState {
    id: xlib::Window,
    /// `_NET_WM_STATE`, and the atoms in it that make up each flag.
    property: Atom,
    flag_atoms: [(u32, Vec<Atom>); 2],
    /// The property that i3 gives a window that floats.
    floating_property: Atom,
    is_floating: bool,
    pub tracker: StateTracker,
    /// Where the content is on the desktop now.
    pub bounds: Rect,
    pub is_viewable: bool,
    is_stale: bool,
}

impl ManagedState {
    /// Maps a withdrawn window, which the window manager then shows in `state` from the start.
    pub fn show(connection: &Connection, id: xlib::Window, state: WindowState) -> Self {
        let [property, wide, tall, full, floating_property, window_type, utility] = connection
            .intern([
                c"_NET_WM_STATE",
                c"_NET_WM_STATE_MAXIMIZED_HORZ",
                c"_NET_WM_STATE_MAXIMIZED_VERT",
                c"_NET_WM_STATE_FULLSCREEN",
                c"I3_FLOATING_WINDOW",
                c"_NET_WM_WINDOW_TYPE",
                c"_NET_WM_WINDOW_TYPE_UTILITY",
            ]);
        let flag_atoms = [(WINDOW_MAXIMIZED, vec![wide, tall]), (WINDOW_FULL_SCREEN, vec![full])];
        let wanted = flag_atoms.iter().filter(|(flag, _)| state.has(*flag));
        let atoms: Vec<Atom> = wanted.flat_map(|(_, atoms)| atoms).copied().collect();
        // A window cannot ask to float, but tiling window managers let one of this type do so.
        let is_floating = state.has(WINDOW_FLOATING);
        let types = Vec::from_iter(is_floating.then_some(utility));
        let Connection { xlib, display } = connection;
        let WindowState { x, y, width, height, .. } = state;
        // SAFETY: the display is open, the hints are plain data, and errors are ignored.
        unsafe {
            let mut hints = xlib::XSizeHints {
                flags: xlib::USPosition | xlib::USSize | xlib::PWinGravity,
                x,
                y,
                width: width as c_int,
                height: height as c_int,
                // The position is then the content's, whatever frame is put round it.
                win_gravity: xlib::StaticGravity,
                ..std::mem::zeroed()
            };
            (xlib.XSetWMNormalHints)(*display, id, &mut hints);
            (xlib.XMoveResizeWindow)(*display, id, x, y, width, height);
            for (property, atoms) in [(property, atoms), (window_type, types)] {
                if atoms.is_empty() {
                    connection.delete_property(id, property);
                } else {
                    connection.set_property(id, property, xlib::XA_ATOM, &atoms);
                }
            }
            (xlib.XMapRaised)(*display, id);
            (xlib.XFlush)(*display);
        }
        Self {
            id,
            property,
            flag_atoms,
            floating_property,
            is_floating,
            tracker: StateTracker::new(state),
            bounds: to_bounds(state),
            is_viewable: false,
            is_stale: false,
        }
    }

    pub fn state(&self) -> WindowState {
        let state = self.tracker.state();
        let floating = if self.is_floating { WINDOW_FLOATING } else { 0 };
        WindowState { flags: state.flags & !WINDOW_FLOATING | floating, ..state }
    }

    pub fn set_full_screen(&mut self, connection: &Connection, is_on: bool) {
        self.tracker.request_full_screen(is_on);
        self.request(connection, WINDOW_FULL_SCREEN, is_on);
        // A window manager may not know that a window which opened in full screen is maximised.
        if !is_on {
            self.request(connection, self.tracker.state().flags, true);
        }
    }

    /// Notes whether the event calls for an `update`.
    pub fn handle(&mut self, event: &XEvent) {
        match event.get_type() {
            xlib::UnmapNotify => self.is_viewable = false,
            // Only `Expose` tells that the window manager has mapped its frame too.
            xlib::ConfigureNotify | xlib::MapNotify | xlib::Expose => self.is_stale = true,
            xlib::PropertyNotify => {
                let atom = XPropertyEvent::from(event).atom;
                self.is_stale |= [self.property, self.floating_property].contains(&atom);
            }
            _ => {}
        }
    }

    /// Asks the server, if an event has called for that. A window that is not viewable may be
    /// halfway through being set up or withdrawn, so it keeps its state.
    pub fn update(&mut self, connection: &Connection) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let Some(bounds) = self.read_bounds(connection) else { return };
        let flags = self.read_flags(connection);
        if !std::mem::replace(&mut self.is_viewable, true) {
            // A slow window manager clears the property for a hide, after the next show has set it.
            let wanted = self.tracker.state();
            self.request(connection, wanted.flags & !flags, true);
            self.tracker = StateTracker::new(wanted);
            // i3 ignores the gravity of a new window, and puts the frame where the content should be.
            if self.is_floating && wanted.flags & ENLARGED == 0 {
                let Connection { xlib, display } = connection;
                let WindowState { x, y, width, height, .. } = wanted;
                // SAFETY: the display is open, and errors are ignored.
                unsafe {
                    (xlib.XMoveResizeWindow)(*display, self.id, x, y, width, height);
                    (xlib.XFlush)(*display);
                }
            }
        }
        self.bounds = bounds;
        self.is_floating = !self.read_property(connection, self.floating_property).is_empty();
        self.tracker.observe(to_state(bounds, flags));
    }

    /// Returns `None` if the window is not viewable.
    fn read_bounds(&self, connection: &Connection) -> Option<Rect> {
        let Connection { xlib, display } = connection;
        let root = connection.root();
        let attributes = connection.attributes(self.id);
        let mut x = 0;
        let mut y = 0;
        // SAFETY: the display is open, every output pointer is valid, and errors are ignored.
        let is_viewable = attributes.map_state == xlib::IsViewable
            && unsafe {
                (xlib.XTranslateCoordinates)(*display, self.id, root, 0, 0, &mut x, &mut y, &mut 0)
            } != 0;
        let [x, y, width, height] = [x, y, attributes.width, attributes.height].map(|it| it as f32);
        is_viewable.then_some(Rect::new(x, y, width, height))
    }

    fn read_flags(&self, connection: &Connection) -> u32 {
        let present = self.read_property(connection, self.property);
        let is_set = |atoms: &[Atom]| atoms.iter().all(|atom| present.contains(atom));
        self.flag_atoms.iter().filter(|(_, atoms)| is_set(atoms)).map(|(flag, _)| flag).sum()
    }

    /// The atoms or numbers in a property of the window.
    fn read_property(&self, connection: &Connection, property: Atom) -> Vec<Atom> {
        connection.read_property(self.id, property, MAX_ATOMS).1
    }

    /// Asks the window manager to turn `flags` on or off for a window that is mapped.
    fn request(&self, connection: &Connection, flags: u32, is_on: bool) {
        let Connection { xlib, display } = connection;
        for (_, atoms) in self.flag_atoms.iter().filter(|(flag, _)| flags & flag != 0) {
            let atom = |index: usize| atoms.get(index).map_or(0, |&atom| atom as c_long);
            let mut event = XEvent::from(xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                serial: 0,
                send_event: xlib::True,
                display: *display,
                window: self.id,
                message_type: self.property,
                format: 32,
                data: [is_on.into(), atom(0), atom(1), FROM_APPLICATION, 0].into(),
            });
            let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
            // SAFETY: the display is open, and errors are ignored.
            unsafe {
                (xlib.XSendEvent)(*display, connection.root(), xlib::False, mask, &mut event);
                (xlib.XFlush)(*display);
            }
        }
    }
}
