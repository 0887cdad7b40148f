//! The monitors' bounds and refresh rates.
#![allow(unsafe_code)]

use crate::placement::Monitors;
use nibbler_plugin_api::Rect;
use std::ptr::{null, null_mut};
use windows_sys::Win32::Foundation::{HWND, LPARAM, POINT, RECT, TRUE};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::core::BOOL;

/// The monitors, less the taskbar. The current one is the one that the pointer is on.
pub fn list() -> Monitors {
    unsafe extern "system" fn add(monitor: HMONITOR, _: HDC, _: *mut RECT, all: LPARAM) -> BOOL {
        // SAFETY: the parameter is the list below, which nothing else uses meanwhile.
        unsafe { &mut *(all as *mut Vec<Rect>) }.push(to_rect(info(monitor).monitorInfo.rcWork));
        TRUE
    }
    let mut all = Vec::<Rect>::new();
    let mut pointer = POINT::default();
    // SAFETY: the output pointer is valid, and `add` is called only before the call returns.
    let (current, dpi) = unsafe {
        EnumDisplayMonitors(null_mut(), null(), Some(add), &raw mut all as LPARAM);
        GetCursorPos(&mut pointer);
        (MonitorFromPoint(pointer, MONITOR_DEFAULTTOPRIMARY), GetDpiForSystem())
    };
    let current = to_rect(info(current).monitorInfo.rcWork);
    Monitors { all, current, scale_factor: dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32 }
}

/// The monitor that shows most of `bounds`, or else the nearest.
pub fn nearest(bounds: RECT) -> MONITORINFO {
    // SAFETY: the rectangle outlives the call.
    info(unsafe { MonitorFromRect(&bounds, MONITOR_DEFAULTTONEAREST) }).monitorInfo
}

/// The refresh rate of a window's monitor. Asking for it is slow, so it is kept.
#[derive(Default)]
pub struct RefreshRate {
    monitor: Option<HMONITOR>,
    pub hertz: Option<f32>,
}

impl RefreshRate {
    /// Asks again if the window is on another monitor.
    pub fn update(&mut self, window: HWND) {
        // SAFETY: Windows checks the handle.
        let monitor = unsafe { MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST) };
        if self.monitor.replace(monitor) == Some(monitor) {
            return;
        }
        let name = info(monitor).szDevice;
        let mut mode = DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..Default::default() };
        // SAFETY: the name ends with 0, and the output pointer is valid.
        unsafe { EnumDisplaySettingsW(name.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode) };
        // 0 and 1 stand for the hardware's default rate.
        self.hertz = (mode.dmDisplayFrequency > 1).then_some(mode.dmDisplayFrequency as f32);
    }
}

fn info(monitor: HMONITOR) -> MONITORINFOEXW {
    let mut info = MONITORINFOEXW::default();
    info.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
    // SAFETY: the output has the size that it states.
    unsafe { GetMonitorInfoW(monitor, (&raw mut info).cast()) };
    info
}

fn to_rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left as f32, top as f32, (right - left) as f32, (bottom - top) as f32)
}
