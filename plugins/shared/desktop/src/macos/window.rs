//! `Window` on macOS.
#![allow(unsafe_code)]

use super::delegate::Delegate;
use super::event_monitor::EventMonitor;
use super::state::MacState;
use super::wait::Waiter;
use super::{clipboard, keys, mouse, screens};
use crate::event::WindowEvent;
use crate::handles::NativeHandles;
use crate::inbox::Inbox;
use crate::interface::{EventSink, Window, WindowStatus};
use crate::setup::ICON_PNG;
use nibbler_plugin_api::extensions::window::WindowState;
use objc2::rc::Retained;
use objc2::{AnyThread, MainThreadMarker};
use objc2_app_kit::{NSApplication, NSImage, NSView, NSWindow};
use objc2_foundation::NSData;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

pub struct MacWindow {
    window: Retained<NSWindow>,
    inbox: Rc<RefCell<Inbox>>,
    state: MacState,
    refresh_rate: Option<f32>,
    waiter: Waiter,
    _monitors: [EventMonitor; 2],
    _delegate: Retained<Delegate>,
}

impl MacWindow {
    pub fn attach(
        window: Retained<NSWindow>,
        view: Retained<NSView>,
        state: WindowState,
        waiter: Waiter,
        main_thread: MainThreadMarker,
    ) -> Self {
        // A window has no icon of its own here. The application's icon is shown in the Dock.
        if let Some(icon) = NSImage::initWithData(NSImage::alloc(), &NSData::with_bytes(ICON_PNG)) {
            let application = NSApplication::sharedApplication(main_thread);
            // SAFETY: the image is not null.
            unsafe { application.setApplicationIconImage(Some(&icon)) };
        }
        let inbox = Rc::<RefCell<Inbox>>::default();
        Self {
            _monitors: [keys::watch(inbox.clone()), mouse::watch(view.clone(), inbox.clone())],
            _delegate: Delegate::install(inbox.clone(), main_thread),
            state: MacState::show(window.clone(), view, state),
            refresh_rate: screens::refresh_rate(&window),
            window,
            inbox,
            waiter,
        }
    }
}

impl Window for MacWindow {
    /// The events are those that the toolkit has dispatched.
    fn drain_events(&mut self, events: &mut Vec<WindowEvent>) {
        self.state.update();
        self.refresh_rate = screens::refresh_rate(&self.window);
        let has_focus = self.window.isKeyWindow();
        let mut inbox = self.inbox.borrow_mut();
        inbox.keyboard.set_focused(has_focus);
        if inbox.keyboard.take_paste_request()
            && let Some(text) = clipboard::read_text()
        {
            inbox.paste(&text);
        }
        inbox.drain(events);
    }

    fn status(&self) -> WindowStatus {
        let tracker = self.state.tracker;
        let refresh_rate = self.refresh_rate;
        WindowStatus { size: tracker.current_size(), state: tracker.state(), refresh_rate }
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.state.set_full_screen(is_on);
    }

    fn wait(&mut self, _: NativeHandles, timeout: Option<Duration>) -> bool {
        self.waiter.wait(timeout)
    }

    fn reset_waker(&self) {
        self.waiter.reset();
    }

    fn report_modal_loops(&mut self, sink: EventSink) {
        self.inbox.borrow_mut().modal_loop_sink = Some(sink);
    }
}
