//! The plugin's own connection to the X server, separate from the toolkit's.
#![allow(unsafe_code)]

use crate::error::DesktopError;
use crate::placement::Monitors;
use nibbler_plugin_api::{Point, Rect, Size};
use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::ptr::{null, null_mut};
use x11_dl::xlib::{self, Atom, Xlib};

/// The type in which Xlib passes the items of a property that has this format.
pub trait PropertyItem: Clone {
    const FORMAT: c_int;
}

impl PropertyItem for u8 {
    const FORMAT: c_int = 8;
}

impl PropertyItem for c_ulong {
    const FORMAT: c_int = 32;
}

pub struct Connection {
    pub xlib: Xlib,
    pub display: *mut xlib::Display,
}

impl Connection {
    pub fn open() -> Result<Self, DesktopError> {
        let name = std::env::var("DISPLAY").ok().filter(|name| !name.is_empty());
        let name = name.ok_or(DesktopError::NoDisplay)?;
        let missing = DesktopError::MissingLibrary { library: "libX11.so.6", package: "libx11-6" };
        let xlib = Xlib::open().or(Err(missing))?;
        // SAFETY: `XInitThreads` comes first, and a null name means DISPLAY.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(null())
        };
        if display.is_null() {
            Err(DesktopError::Unreachable { name, variable: "DISPLAY" })
        } else {
            Ok(Self { xlib, display })
        }
    }

    /// Reads the scale factor from the `Xft.dpi` resource.
    fn scale_factor(&self) -> f32 {
        // SAFETY: the display is open, and owns the string.
        let resources = unsafe {
            (self.xlib.XResourceManagerString)(self.display).as_ref().map(|it| CStr::from_ptr(it))
        };
        let resources = resources.map(CStr::to_string_lossy).unwrap_or_default();
        let dpi =
            resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok());
        dpi.map_or(1.0, |dpi: f32| (dpi / 96.0).clamp(0.5, 8.0))
    }

    pub fn root(&self) -> xlib::Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    /// The current monitor is the one that the pointer is on.
    pub fn monitors(&self) -> Monitors {
        let mut all = self.xinerama_screens();
        let pointer_position = self.pointer_position();
        let current = all.iter().copied().find(|monitor| monitor.contains(pointer_position));
        let current = current.unwrap_or_else(|| Rect::of(self.window_size(self.root())));
        if all.is_empty() {
            all.push(current);
        }
        Monitors { all, current, scale_factor: self.scale_factor() }
    }

    /// The attributes are all 0 if the window has been destroyed.
    pub fn attributes(&self, window: xlib::Window) -> xlib::XWindowAttributes {
        // SAFETY: the display is open, and the attributes are plain data.
        unsafe {
            let mut attributes = std::mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    pub fn window_size(&self, window: xlib::Window) -> Size {
        let attributes = self.attributes(window);
        Size::new(attributes.width as f32, attributes.height as f32)
    }

    /// Looks up several atoms in one round trip.
    pub fn intern<const N: usize>(&self, names: [&CStr; N]) -> [Atom; N] {
        let mut names = names.map(|name| name.as_ptr().cast_mut());
        let mut atoms = [0; N];
        // SAFETY: the display is open, both arrays have `N` elements, and Xlib only reads the names.
        unsafe {
            (self.xlib.XInternAtoms)(
                self.display,
                names.as_mut_ptr(),
                N as c_int,
                xlib::False,
                atoms.as_mut_ptr(),
            );
        }
        atoms
    }

    /// The type of a window's property, and the items in its first `length` times four bytes. A
    /// property of another format than `T`'s has no items.
    pub fn read_property<T: PropertyItem>(
        &self,
        window: xlib::Window,
        name: Atom,
        length: c_long,
    ) -> (Atom, Vec<T>) {
        let mut kind = 0;
        let mut format = 0;
        let mut count = 0;
        let mut list = null_mut();
        // SAFETY: the display is open, every output pointer is valid, and errors are ignored. The
        // list is null or ours to free, and in `T`'s format it holds `count` items of that type.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                name,
                0,
                length,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut kind,
                &mut format,
                &mut count,
                &mut 0,
                &mut list,
            );
            let count = if format == T::FORMAT { count as usize } else { 0 };
            (kind, self.take_list(list.cast(), count))
        }
    }

    pub fn set_property<T: PropertyItem>(
        &self,
        window: xlib::Window,
        name: Atom,
        kind: Atom,
        items: &[T],
    ) {
        let Self { xlib, display } = self;
        let mode = xlib::PropModeReplace;
        let list = items.as_ptr().cast();
        let count = items.len() as c_int;
        // SAFETY: the display is open, errors are ignored, and the items have the format's type.
        unsafe {
            (xlib.XChangeProperty)(*display, window, name, kind, T::FORMAT, mode, list, count)
        };
    }

    pub fn delete_property(&self, window: xlib::Window, name: Atom) {
        // SAFETY: the display is open, and errors are ignored.
        unsafe { (self.xlib.XDeleteProperty)(self.display, window, name) };
    }

    fn pointer_position(&self) -> Point {
        let [mut root, mut child] = [0; 2];
        let [mut x, mut y, mut inner_x, mut inner_y] = [0; 4];
        // SAFETY: the display is open, and every output pointer is valid.
        unsafe {
            (self.xlib.XQueryPointer)(
                self.display,
                self.root(),
                &mut root,
                &mut child,
                &mut x,
                &mut y,
                &mut inner_x,
                &mut inner_y,
                &mut 0,
            );
        }
        Point::new(x as f32, y as f32)
    }

    /// The list is empty if the optional Xinerama library is not installed.
    fn xinerama_screens(&self) -> Vec<Rect> {
        let Ok(xinerama) = x11_dl::xinerama::Xlib::open() else { return Vec::new() };
        let mut count = 0;
        // SAFETY: the display is open, and the result is null or `count` screens for us to free.
        unsafe {
            let screens = (xinerama.XineramaQueryScreens)(self.display, &mut count);
            let screens = self.take_list(screens, count as usize);
            let rect = |it: &x11_dl::xinerama::XineramaScreenInfo| {
                Rect::new(it.x_org.into(), it.y_org.into(), it.width.into(), it.height.into())
            };
            screens.iter().map(rect).collect()
        }
    }

    /// Copies and frees a list that Xlib allocated.
    ///
    /// # Safety
    /// `list` is null, or `count` elements that `XFree` may free.
    unsafe fn take_list<T: Clone>(&self, list: *mut T, count: usize) -> Vec<T> {
        if list.is_null() {
            return Vec::new();
        }
        // SAFETY: the caller guarantees that the list is valid.
        unsafe {
            let copy = std::slice::from_raw_parts(list, count).to_vec();
            (self.xlib.XFree)(list.cast());
            copy
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
