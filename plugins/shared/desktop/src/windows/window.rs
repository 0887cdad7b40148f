//! `Window` on Windows.
#![allow(unsafe_code)]

use super::icon::Icon;
use super::messages::Subclass;
use super::monitor::RefreshRate;
use super::state::Win32State;
use super::wait::{FineTimer, WakeEvent};
use super::{clipboard, focus, monitor};
use crate::event::WindowEvent;
use crate::handles::NativeHandles;
use crate::interface::{EventSink, Hideable, Window, WindowStatus};
use crate::setup::WindowSetup;
use nibbler_plugin_api::extensions::window::WindowState;
use std::io;
use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Duration;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContextEx;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

pub struct Win32Window {
    handle: HWND,
    subclass: Subclass,
    state: Win32State,
    refresh_rate: RefreshRate,
    wake_event: Arc<WakeEvent>,
    /// Runs while the window is shown.
    fine_timer: Option<FineTimer>,
    _icon: Icon,
}

impl Win32Window {
    pub fn attach(
        handle: HWND,
        wake_event: Arc<WakeEvent>,
        state: WindowState,
    ) -> io::Result<Self> {
        // SAFETY: the calls take only handles and flags, which Windows checks.
        unsafe {
            // An input method would take a game's keys for its own text.
            ImmAssociateContextEx(handle, null_mut(), 0);
            // miniquad reads any file that is dropped on its window, and panics if it cannot.
            let style = GetWindowLongW(handle, GWL_EXSTYLE) & !(WS_EX_ACCEPTFILES as i32);
            SetWindowLongW(handle, GWL_EXSTYLE, style);
        }
        let subclass = Subclass::install(handle)?;
        let icon = Icon::set_on(handle);
        let state = Win32State::show(handle, state);
        let refresh_rate = RefreshRate::default();
        let mut window = Self {
            handle,
            subclass,
            state,
            refresh_rate,
            wake_event,
            fine_timer: None,
            _icon: icon,
        };
        window.activate();
        Ok(window)
    }

    fn activate(&mut self) {
        self.fine_timer = Some(FineTimer::start());
        self.refresh_rate = RefreshRate::default();
        self.refresh_rate.update(self.handle);
        self.subclass.mouse().ignore_current_position();
        focus::take(self.handle);
        // The window may have had the focus already, and a later loss must be reported.
        self.subclass.inbox().keyboard.set_focused(focus::is_on(self.handle));
    }
}

impl Window for Win32Window {
    /// The events are those of the messages that the toolkit has dispatched.
    fn drain_events(&mut self, events: &mut Vec<WindowEvent>) {
        if self.subclass.take_display_change() {
            self.refresh_rate = RefreshRate::default();
        }
        self.refresh_rate.update(self.handle);
        self.state.update();
        let wants_paste = self.subclass.inbox().keyboard.take_paste_request();
        if wants_paste && let Some(text) = clipboard::read_text(self.handle) {
            self.subclass.inbox().paste(&text);
        }
        self.subclass.inbox().drain(events);
    }

    fn status(&self) -> WindowStatus {
        let tracker = self.state.tracker();
        let refresh_rate = self.refresh_rate.hertz;
        WindowStatus { size: tracker.current_size(), state: tracker.state(), refresh_rate }
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.state.set_full_screen(is_on);
    }

    fn wait(&mut self, _: NativeHandles, timeout: Option<Duration>) -> bool {
        self.wake_event.wait(QS_ALLINPUT, timeout)
    }

    fn reset_waker(&self) {
        self.wake_event.reset();
    }

    fn report_modal_loops(&mut self, sink: EventSink) {
        self.subclass.inbox().modal_loop_sink = Some(sink);
    }

    fn as_hideable(&mut self) -> Option<&mut dyn Hideable> {
        Some(self)
    }
}

impl Hideable for Win32Window {
    fn hide(&mut self) {
        self.fine_timer = None;
        // SAFETY: Windows checks the handle.
        unsafe { ShowWindow(self.handle, SW_HIDE) };
    }

    /// Answers the messages that other threads send, since each of them waits for its answer.
    fn park(&self) {
        self.wake_event.wait(QS_SENDMESSAGE, None);
        // SAFETY: the output pointer is valid.
        unsafe {
            PeekMessageW(&mut MSG::default(), null_mut(), 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE)
        };
    }

    fn show_again(&mut self, _: NativeHandles, setup: &WindowSetup) {
        let mut message = MSG::default();
        for (first, last) in
            [(WM_KEYFIRST, WM_KEYLAST), (WM_MOUSEFIRST, WM_MOUSELAST), (WM_CLOSE, WM_CLOSE)]
        {
            // SAFETY: the output pointer is valid, and Windows checks the handle.
            while unsafe { PeekMessageW(&mut message, self.handle, first, last, PM_REMOVE) } != 0 {}
        }
        self.subclass.inbox().clear();
        self.state = Win32State::show(self.handle, monitor::list().place(setup));
        self.activate();
    }
}

/// macroquad leaves its window visible after a panic.
impl Drop for Win32Window {
    fn drop(&mut self) {
        self.hide();
    }
}
