//! Sets and follows a window's size, place and flags. Windows has no full-screen state: such a
//! window has no frame, and covers its monitor.
#![allow(unsafe_code)]

use super::monitor;
use crate::placement::to_state;
use crate::state_tracker::StateTracker;
use nibbler_plugin_api::Rect;
use nibbler_plugin_api::extensions::window::{WINDOW_FULL_SCREEN, WINDOW_MAXIMIZED, WindowState};
use windows_sys::Win32::Foundation::{FALSE, HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{ClientToScreen, EqualRect, MONITORINFO, OffsetRect};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

const FRAME_STYLE: WINDOW_STYLE = WS_CAPTION | WS_THICKFRAME;

pub struct Win32State {
    window: HWND,
    tracker: StateTracker,
    is_full_screen: bool,
}

impl Win32State {
    /// Shows the window in `state`.
    pub fn show(window: HWND, state: WindowState) -> Self {
        let is_full_screen = state.has(WINDOW_FULL_SCREEN);
        if is_full_screen {
            cover_monitor(window, monitor::nearest(content_rect(state)));
        } else {
            show_with_frame(window, state);
        }
        let mut this = Self { window, tracker: StateTracker::new(state), is_full_screen };
        this.update();
        this
    }

    pub fn tracker(&self) -> &StateTracker {
        &self.tracker
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        self.update();
        self.tracker.request_full_screen(is_on);
        *self = Self::show(self.window, self.tracker.state());
    }

    /// These calls read what Windows keeps for the window, and are quick.
    pub fn update(&mut self) {
        if self.is_full_screen {
            keep_covering(self.window);
        }
        let mut client = RECT::default();
        let mut corner = POINT::default();
        // SAFETY: both output pointers are valid, and Windows checks the handle.
        let is_maximized = unsafe {
            if IsIconic(self.window) != 0 || GetClientRect(self.window, &mut client) == 0 {
                return;
            }
            ClientToScreen(self.window, &mut corner);
            IsZoomed(self.window) != 0
        };
        let flags = if self.is_full_screen {
            WINDOW_FULL_SCREEN
        } else if is_maximized {
            WINDOW_MAXIMIZED
        } else {
            0
        };
        let [x, y, width, height] =
            [corner.x, corner.y, client.right, client.bottom].map(|it| it as f32);
        self.tracker.observe(to_state(Rect::new(x, y, width, height), flags));
    }
}

fn show_with_frame(window: HWND, state: WindowState) {
    let mut frame = content_rect(state);
    let MONITORINFO { rcMonitor: monitor, rcWork: work, .. } = monitor::nearest(frame);
    let show = if state.has(WINDOW_MAXIMIZED) { SW_SHOWMAXIMIZED } else { SW_SHOWNORMAL };
    let style = change_style(window, |style| style | FRAME_STYLE);
    // SAFETY: each pointer is valid, the placement has the size that it states, and Windows checks
    // the handle.
    unsafe {
        AdjustWindowRectEx(&mut frame, style, FALSE, GetWindowLongW(window, GWL_EXSTYLE) as u32);
        // The title bar must be on the monitor, and a placement does not count the taskbar's room.
        let down = (work.top - frame.top).max(0);
        OffsetRect(&mut frame, monitor.left - work.left, monitor.top - work.top + down);
        let placement = WINDOWPLACEMENT {
            length: size_of::<WINDOWPLACEMENT>() as u32,
            showCmd: show as u32,
            ptMinPosition: POINT { x: -1, y: -1 },
            ptMaxPosition: POINT { x: -1, y: -1 },
            rcNormalPosition: frame,
            ..Default::default()
        };
        SetWindowPlacement(window, &placement);
        SetWindowPos(window, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
    }
}

fn cover_monitor(window: HWND, monitor: MONITORINFO) {
    let RECT { left, top, right, bottom } = monitor.rcMonitor;
    // SAFETY: Windows checks the handle.
    unsafe {
        if IsIconic(window) != 0 {
            ShowWindow(window, SW_RESTORE);
        }
        // The taskbar would stay in front of a maximised window.
        change_style(window, |style| style & !(FRAME_STYLE | WS_MAXIMIZE));
        let flags = SWP_FRAMECHANGED | SWP_SHOWWINDOW;
        SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, flags);
    }
}

/// Windows does not keep a window on all of its monitor: the resolution may change, and Wine may
/// put back the size from before.
fn keep_covering(window: HWND) {
    let mut bounds = RECT::default();
    // SAFETY: each pointer is valid, and Windows checks the handle.
    unsafe {
        if IsIconic(window) == 0 && GetWindowRect(window, &mut bounds) != 0 {
            let monitor = monitor::nearest(bounds);
            if EqualRect(&bounds, &monitor.rcMonitor) == 0 {
                cover_monitor(window, monitor);
            }
        }
    }
}

/// Returns the new style.
fn change_style(window: HWND, change: impl FnOnce(WINDOW_STYLE) -> WINDOW_STYLE) -> WINDOW_STYLE {
    // SAFETY: Windows checks the handle.
    unsafe {
        let style = change(GetWindowLongW(window, GWL_STYLE) as u32);
        SetWindowLongW(window, GWL_STYLE, style as i32);
        style
    }
}

fn content_rect(WindowState { x, y, width, height, .. }: WindowState) -> RECT {
    RECT { left: x, top: y, right: x + width as i32, bottom: y + height as i32 }
}
