//! Reads the monitors' refresh rates through the optional RandR library.
#![allow(unsafe_code)]

use super::connection::Connection;
use crate::placement::overlap;
use nibbler_plugin_api::Rect;
use std::ffi::c_int;
use x11_dl::xlib::{self, XEvent};
use x11_dl::xrandr::{self, XRRModeInfo, Xrandr};

/// This version can list the monitors without probing the hardware, which is slow.
const MIN_VERSION: (c_int, c_int) = (1, 3);

pub struct RefreshRates {
    xrandr: Xrandr,
    /// The type of the extension's first event.
    first_event: c_int,
    monitors: Vec<(Rect, f32)>,
}

impl RefreshRates {
    /// Reads the rates, and subscribes `window` to their changes.
    pub fn watch(connection: &Connection, window: xlib::Window) -> Option<Self> {
        let xrandr = Xrandr::open().ok()?;
        let display = connection.display;
        let [mut first_event, mut major, mut minor] = [0; 3];
        // SAFETY: the display is open, every output pointer is valid, and errors are ignored.
        unsafe {
            if (xrandr.XRRQueryExtension)(display, &mut first_event, &mut 0) == 0
                || (xrandr.XRRQueryVersion)(display, &mut major, &mut minor) == 0
                || (major, minor) < MIN_VERSION
            {
                return None;
            }
            (xrandr.XRRSelectInput)(display, window, xrandr::RRCrtcChangeNotifyMask);
        }
        Some(Self { monitors: read_monitors(&xrandr, connection), xrandr, first_event })
    }

    /// Ignores events that are not RandR's.
    pub fn handle(&mut self, connection: &Connection, event: &XEvent) {
        if event.get_type() == self.first_event + xrandr::RRNotify {
            self.monitors = read_monitors(&self.xrandr, connection);
        }
    }

    /// The rate of the monitor that shows most of `bounds`.
    pub fn at(&self, bounds: Rect) -> Option<f32> {
        let shares = self.monitors.iter().map(|&(monitor, rate)| (overlap(monitor, bounds), rate));
        let (_, rate) = shares.max_by(|one, other| one.0.total_cmp(&other.0))?;
        // A virtual monitor has no timings.
        rate.is_normal().then_some(rate)
    }
}

fn read_monitors(xrandr: &Xrandr, connection: &Connection) -> Vec<(Rect, f32)> {
    let display = connection.display;
    let mut monitors = Vec::new();
    // SAFETY: the display is open. Each result is null or ours to free, and holds the counted lists.
    unsafe {
        let resources = (xrandr.XRRGetScreenResourcesCurrent)(display, connection.root());
        let Some(lists) = resources.as_ref() else { return monitors };
        for index in 0..lists.ncrtc as usize {
            let info = (xrandr.XRRGetCrtcInfo)(display, resources, *lists.crtcs.add(index));
            let Some(crtc) = info.as_ref() else { continue };
            let bounds =
                Rect::new(crtc.x as f32, crtc.y as f32, crtc.width as f32, crtc.height as f32);
            let mut modes = (0..lists.nmode as usize).map(|index| &*lists.modes.add(index));
            monitors.extend(modes.find(|it| it.id == crtc.mode).map(|it| (bounds, rate(it))));
            (xrandr.XRRFreeCrtcInfo)(info);
        }
        (xrandr.XRRFreeScreenResources)(resources);
    }
    monitors
}

fn rate(mode: &XRRModeInfo) -> f32 {
    let factor = |flag: c_int| if mode.modeFlags as c_int & flag == 0 { 1.0 } else { 2.0 };
    let lines =
        f64::from(mode.vTotal) * factor(xrandr::RR_DoubleScan) / factor(xrandr::RR_Interlace);
    (mode.dotClock as f64 / (f64::from(mode.hTotal) * lines)) as f32
}
