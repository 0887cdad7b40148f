//! A connection of our own to the X server, beside the one that the window's library holds.
#![allow(unsafe_code)]

use nibbler_plugin_api::{Point, Rect, Size};
use std::ffi::CStr;
use std::ptr::null;
use x11_dl::xlib::{self, Xlib};

#[derive(Debug, thiserror::Error)]
pub enum DesktopError {
    #[error("there is no display: DISPLAY is not set")]
    NoDisplay,
    #[error("the display `{0}` does not answer: check DISPLAY")]
    Unreachable(String),
    #[error("{library} is missing: install it (on Debian, {package})")]
    MissingLibrary { library: &'static str, package: &'static str },
}

/// Checks for a system library by loading it. It stays loaded, as its user will need it.
pub fn require_library(library: &'static str, package: &'static str) -> Result<(), DesktopError> {
    // SAFETY: these are system libraries that the window's library is about to load anyway.
    let loaded = unsafe { libloading::Library::new(library) };
    loaded.map(std::mem::forget).map_err(|_| DesktopError::MissingLibrary { library, package })
}

pub struct Desktop {
    pub(crate) xlib: Xlib,
    pub(crate) display: *mut xlib::Display,
}

// SAFETY: `XInitThreads` was called, so any thread may use the display.
unsafe impl Send for Desktop {}

impl Desktop {
    pub fn connect() -> Result<Self, DesktopError> {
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
            Err(DesktopError::Unreachable(name))
        } else {
            Ok(Self { xlib, display })
        }
    }

    /// The pixels of a new window for a stage of this size, with room for the bars of text.
    pub fn opening_size(&self, stage: Size) -> (u32, u32) {
        let (scale, monitor) = (self.scale(), self.monitor().size);
        let (unit, bars) = (32.0 * scale, 72.0 * scale);
        let most =
            Size::new(monitor.width.min(1500.0 * scale), monitor.height.min(1040.0 * scale)) * 0.92;
        let fit =
            unit.min(most.width / stage.width).min((most.height - bars) / stage.height).floor();
        let scrolls = fit < unit / 4.0;
        let wanted = if scrolls { stage * unit } else { stage * fit };
        let width = wanted.width.max(860.0 * scale).min(most.width);
        let height = (wanted.height + bars).max(620.0 * scale).min(most.height);
        (width as u32, height as u32)
    }

    /// 2 on a desktop that is scaled to 200%.
    fn scale(&self) -> f32 {
        // SAFETY: the display is open, and owns the string.
        let resources = unsafe {
            (self.xlib.XResourceManagerString)(self.display).as_ref().map(|it| CStr::from_ptr(it))
        };
        let resources = resources.map(CStr::to_string_lossy).unwrap_or_default();
        let dpi =
            resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok());
        dpi.map_or(1.0, |dpi: f32| (dpi / 96.0).clamp(0.5, 8.0))
    }

    pub(crate) fn root(&self) -> xlib::Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    /// The monitor that the pointer is on.
    pub(crate) fn monitor(&self) -> Rect {
        let pointer = self.pointer();
        let monitor = self.monitors().into_iter().find(|monitor| monitor.contains(pointer));
        monitor.unwrap_or_else(|| Rect::of(self.size_of(self.root())))
    }

    pub(crate) fn size_of(&self, window: xlib::Window) -> Size {
        // SAFETY: the display is open, and the attributes are plain data.
        unsafe {
            let mut attributes: xlib::XWindowAttributes = std::mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            Size::new(attributes.width as f32, attributes.height as f32)
        }
    }

    fn pointer(&self) -> Point {
        let ([mut root, mut child], [mut x, mut y, mut inner_x, mut inner_y]) = ([0; 2], [0; 4]);
        // SAFETY: the display is open, and every output has a place.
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

    /// None where the optional Xinerama library is not installed.
    fn monitors(&self) -> Vec<Rect> {
        let Ok(xinerama) = x11_dl::xinerama::Xlib::open() else { return Vec::new() };
        let mut count = 0;
        // SAFETY: the display is open, and the answer is null or `count` screens of ours to free.
        unsafe {
            let screens = (xinerama.XineramaQueryScreens)(self.display, &mut count);
            let screens = self.take_list(screens, count as usize);
            let rect = |it: &x11_dl::xinerama::XineramaScreenInfo| {
                Rect::new(it.x_org.into(), it.y_org.into(), it.width.into(), it.height.into())
            };
            screens.iter().map(rect).collect()
        }
    }

    /// Copies and frees a list that Xlib made.
    ///
    /// # Safety
    /// `list` is null, or `count` elements that `XFree` may free.
    pub(crate) unsafe fn take_list<T: Clone>(&self, list: *mut T, count: usize) -> Vec<T> {
        if list.is_null() {
            return Vec::new();
        }
        // SAFETY: the caller vouches for the list.
        unsafe {
            let copy = std::slice::from_raw_parts(list, count).to_vec();
            (self.xlib.XFree)(list.cast());
            copy
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
