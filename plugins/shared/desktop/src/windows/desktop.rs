//! `Desktop` on Windows.
#![allow(unsafe_code)]

use super::creation::HiddenCreation;
use super::handles::window_handle;
use super::monitor;
use super::wait::WakeEvent;
use super::window::Win32Window;
use crate::error::DesktopError;
use crate::handles::NativeHandles;
use crate::interface::{Desktop, ErrorGuard, Toolkit, Waker, Window};
use crate::placement::Monitors;
use nibbler_plugin_api::extensions::window::WindowState;
use std::ptr::null_mut;
use std::sync::Arc;
use windows_sys::Win32::UI::Input::{RAWINPUTDEVICE, RIDEV_REMOVE, RegisterRawInputDevices};
use windows_sys::Win32::UI::WindowsAndMessaging::SetProcessDPIAware;

struct Win32Desktop {
    toolkit: Toolkit,
    wake_event: Arc<WakeEvent>,
    creation: HiddenCreation,
}

/// Prepares the process for a window.
pub fn connect(toolkit: Toolkit) -> Result<Box<dyn Desktop>, DesktopError> {
    // macroquad's thread never ends, and each load of a DLL that starts a thread uses up some of
    // the process's thread-local slots.
    nibbler_system::pin_library()?;
    // Otherwise Windows would stretch the picture. miniquad asks for the same, but only after
    // the window's size has been chosen, and minifb never does.
    // SAFETY: the call takes no arguments.
    unsafe { SetProcessDPIAware() };
    let wake_event = Arc::new(WakeEvent::new()?);
    Ok(Box::new(Win32Desktop { toolkit, wake_event, creation: HiddenCreation::begin() }))
}

/// Any thread may have a window, and a window can be hidden.
pub fn needs_own_process() -> bool {
    false
}

impl Desktop for Win32Desktop {
    fn monitors(&self) -> Monitors {
        monitor::list()
    }

    fn waker(&self) -> Waker {
        let event = self.wake_event.clone();
        Box::new(move || event.set())
    }

    /// The toolkit has set the title.
    fn attach(
        self: Box<Self>,
        handles: NativeHandles,
        _title: &str,
        state: WindowState,
        _: &ErrorGuard,
    ) -> Result<Box<dyn Window>, DesktopError> {
        let handle = window_handle(handles).ok_or(DesktopError::WrongWindowSystem)?;
        drop(self.creation);
        if self.toolkit == Toolkit::Macroquad {
            ignore_raw_motion();
        }
        Ok(Box::new(Win32Window::attach(handle, self.wake_event, state)?))
    }
}

/// macroquad asks for every report of the mouse, and each would cost a frame.
fn ignore_raw_motion() {
    let mouse = RAWINPUTDEVICE {
        usUsagePage: 1,
        usUsage: 2,
        dwFlags: RIDEV_REMOVE,
        hwndTarget: null_mut(),
    };
    // SAFETY: the list is one device of this size.
    unsafe { RegisterRawInputDevices(&mouse, 1, size_of_val(&mouse) as u32) };
}
