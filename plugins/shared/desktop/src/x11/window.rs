//! `Window` on X11. An `ErrorGuard` outlives the window, so Xlib's errors are ignored here.
#![allow(unsafe_code)]

use super::clipboard::Clipboard;
use super::connection::Connection;
use super::handles::toolkit_display;
use super::input_method::InputMethod;
use super::randr::RefreshRates;
use super::state::ManagedState;
use super::wait::wait_for_event;
use super::{keys, pointer, properties};
use crate::event::WindowEvent;
use crate::handles::NativeHandles;
use crate::inbox::Inbox;
use crate::interface::{Hideable, Window, WindowStatus};
use crate::linux::wake_pipe::WakePipe;
use crate::placement::{ENLARGED, to_bounds};
use crate::setup::WindowSetup;
use nibbler_plugin_api::abi::{EVENT_CLOSE, EVENT_RESIZE};
use nibbler_plugin_api::extensions::window::WindowState;
use std::ffi::c_long;
use std::sync::Arc;
use std::time::{Duration, Instant};
use x11_dl::{xinput2, xlib};

const DEVICE_EVENTS: c_long = xlib::KeyPressMask | xlib::KeyReleaseMask | pointer::EVENTS;
const INPUT_EVENTS: c_long = DEVICE_EVENTS | xlib::FocusChangeMask;
const WINDOW_EVENTS: c_long =
    xlib::ExposureMask | xlib::StructureNotifyMask | xlib::PropertyChangeMask;

/// How long a first frame waits for the window manager to resize the window.
const RESIZE_TIMEOUT: Duration = Duration::from_millis(250);

pub struct X11Window {
    /// This field must drop before the connection.
    input_method: Option<InputMethod>,
    connection: Connection,
    wake_pipe: Arc<WakePipe>,
    id: xlib::Window,
    inbox: Inbox,
    /// The clipboard is created for the first paste.
    clipboard: Option<Clipboard>,
    state: ManagedState,
    refresh_rates: Option<RefreshRates>,
}

impl X11Window {
    /// Subscribes to the events of the unmapped window `id`, names it, and shows it.
    pub fn attach(
        connection: Connection,
        wake_pipe: Arc<WakePipe>,
        id: xlib::Window,
        handles: NativeHandles,
        title: &str,
        state: WindowState,
    ) -> Self {
        let Connection { xlib, display } = &connection;
        unsubscribe_toolkit_from_devices(xlib, id, handles);
        // SAFETY: the display is open, and errors are ignored.
        unsafe {
            (xlib.XSelectInput)(*display, id, INPUT_EVENTS | WINDOW_EVENTS);
            // Otherwise each repeat of a held key would come with a release.
            (xlib.XkbSetDetectableAutoRepeat)(*display, xlib::True, &mut 0);
        }
        // A window manager applies its rules by the properties that a window has when it is mapped.
        properties::set(&connection, id, title);
        let mut window = Self {
            state: ManagedState::show(&connection, id, state),
            refresh_rates: RefreshRates::watch(&connection, id),
            // SAFETY: the order of the fields drops the input method before the connection.
            input_method: unsafe { InputMethod::open(&connection, id) },
            inbox: Inbox::default(),
            clipboard: None,
            connection,
            wake_pipe,
            id,
        };
        // The window may have gained the focus already, and a later loss must be reported.
        window.inbox.keyboard.set_focused(window.has_focus());
        if state.flags & ENLARGED != 0 {
            window.wait_until_viewable();
        }
        window
    }

    /// A viewable window has its final size, so the first frame need not be drawn twice.
    fn wait_until_viewable(&mut self) {
        let deadline = Instant::now() + RESIZE_TIMEOUT;
        while !self.state.is_viewable && Instant::now() < deadline {
            let Connection { xlib, display } = &self.connection;
            let left = deadline - Instant::now();
            // SAFETY: the display is open.
            unsafe { wait_for_event(xlib, &[*display], None, Some(left)) };
            self.read_events();
        }
    }

    fn read_events(&mut self) {
        // SAFETY: the display is open, and an event is plain data.
        unsafe {
            while (self.connection.xlib.XPending)(self.connection.display) > 0 {
                let mut event = std::mem::zeroed();
                (self.connection.xlib.XNextEvent)(self.connection.display, &mut event);
                self.handle(event);
            }
        }
        self.state.update(&self.connection);
    }

    fn handle(&mut self, mut event: xlib::XEvent) {
        let Self { connection, input_method, inbox, .. } = self;
        let Connection { xlib, display } = &*connection;
        if self.clipboard.as_mut().is_some_and(|it| it.handle(connection, &event, inbox)) {
            return;
        }
        self.state.handle(&event);
        if let Some(rates) = &mut self.refresh_rates {
            rates.handle(connection, &event);
        }
        // SAFETY: the display is open, and an event's type names its variant.
        unsafe {
            match event.get_type() {
                xlib::KeyPress => {
                    keys::press(event.key, connection, input_method.as_ref(), &mut inbox.keyboard);
                    if inbox.keyboard.take_paste_request() {
                        let create = || Clipboard::new(connection);
                        self.clipboard.get_or_insert_with(create).request(connection);
                    }
                }
                xlib::KeyRelease => keys::release(event.key, &mut inbox.keyboard),
                xlib::MappingNotify => _ = (xlib.XRefreshKeyboardMapping)(&mut event.mapping),
                // These events are about the window under the pointer, not the focused window.
                xlib::FocusIn | xlib::FocusOut
                    if event.focus_change.detail == xlib::NotifyPointer => {}
                // A shortcut of the desktop's, such as a volume key, grabs the keyboard for a moment.
                xlib::FocusOut if event.focus_change.mode == xlib::NotifyGrab => {
                    inbox.keyboard.release_all();
                }
                kind @ (xlib::FocusIn | xlib::FocusOut) => {
                    inbox.keyboard.set_focused(kind == xlib::FocusIn);
                }
                xlib::Expose => inbox.push(EVENT_RESIZE),
                // A slow window manager may handle a hide after the show that followed it, so the
                // window is shown once more.
                xlib::ReparentNotify if event.reparent.parent == connection.root() => {
                    (xlib.XMapRaised)(*display, self.id);
                }
                xlib::DestroyNotify => inbox.push(EVENT_CLOSE),
                _ => pointer::handle(&event, inbox),
            }
        }
    }

    /// Unsubscribes from raw mouse motion. macroquad asks for every move anywhere on the desktop,
    /// and each would cost a frame, or pile up while the window is hidden.
    pub fn ignore_raw_motion(&self, handles: NativeHandles) {
        let Some(display) = toolkit_display(handles) else { return };
        let Ok(xinput) = xinput2::XInput2::open() else { return };
        for deviceid in [xinput2::XIAllDevices, xinput2::XIAllMasterDevices] {
            let mut no_events = xinput2::XIEventMask { deviceid, mask_len: 0, mask: &mut 0 };
            // SAFETY: the display is open, and the mask outlives the call.
            unsafe { (xinput.XISelectEvents)(display, self.connection.root(), &mut no_events, 1) };
        }
    }

    fn has_focus(&self) -> bool {
        let Connection { xlib, display } = &self.connection;
        let mut focused = 0;
        // SAFETY: the display is open, and every output pointer is valid.
        unsafe { (xlib.XGetInputFocus)(*display, &mut focused, &mut 0) };
        focused == self.id
    }
}

/// The toolkit would only queue the events that this window reads from its own connection, and only
/// one connection may have a window's clicks.
fn unsubscribe_toolkit_from_devices(xlib: &xlib::Xlib, id: xlib::Window, handles: NativeHandles) {
    let Some(display) = toolkit_display(handles) else { return };
    // SAFETY: the display is open, the attributes are plain data, and errors are ignored.
    unsafe {
        let mut attributes: xlib::XWindowAttributes = std::mem::zeroed();
        (xlib.XGetWindowAttributes)(display, id, &mut attributes);
        (xlib.XSelectInput)(display, id, attributes.your_event_mask & !DEVICE_EVENTS);
        (xlib.XSync)(display, xlib::False);
    }
}

impl Window for X11Window {
    fn drain_events(&mut self, events: &mut Vec<WindowEvent>) {
        self.read_events();
        self.inbox.drain(events);
    }

    fn status(&self) -> WindowStatus {
        let refresh_rate = self.refresh_rates.as_ref().and_then(|it| it.at(self.state.bounds));
        let size = self.state.tracker.current_size();
        WindowStatus { size, state: self.state.state(), refresh_rate }
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.state.set_full_screen(&self.connection, is_on);
    }

    fn wait(&mut self, handles: NativeHandles, timeout: Option<Duration>) -> bool {
        let displays: Vec<_> =
            toolkit_display(handles).into_iter().chain([self.connection.display]).collect();
        // SAFETY: both displays are open.
        unsafe { wait_for_event(&self.connection.xlib, &displays, Some(&self.wake_pipe), timeout) }
    }

    fn reset_waker(&self) {
        self.wake_pipe.drain();
    }

    fn as_hideable(&mut self) -> Option<&mut dyn Hideable> {
        Some(self)
    }
}

impl Hideable for X11Window {
    fn hide(&mut self) {
        let Connection { xlib, display } = &self.connection;
        // SAFETY: the display is open, and errors are ignored.
        unsafe {
            (xlib.XWithdrawWindow)(*display, self.id, (xlib.XDefaultScreen)(*display));
            (xlib.XSync)(*display, xlib::False);
        }
    }

    /// Makes no call to Xlib, which would end the process if the server had gone meanwhile.
    fn park(&self) {
        self.wake_pipe.wait();
    }

    fn show_again(&mut self, handles: NativeHandles, setup: &WindowSetup) {
        let Connection { xlib, display } = &self.connection;
        self.inbox.clear();
        // SAFETY: both displays are open, and an event is plain data.
        unsafe {
            let event = &mut std::mem::zeroed();
            while (xlib.XCheckMaskEvent)(*display, INPUT_EVENTS, event) != 0 {}
            if let Some(display) = toolkit_display(handles) {
                (xlib.XSync)(display, xlib::False);
                while (xlib.XCheckTypedEvent)(display, xlib::ClientMessage, event) != 0 {}
            }
        }
        let old_size = self.state.tracker.current_size();
        let state = self.connection.monitors().place(setup);
        self.state = ManagedState::show(&self.connection, self.id, state);
        if state.flags & ENLARGED != 0 || to_bounds(state).size != old_size {
            self.wait_until_viewable();
        }
    }
}

/// macroquad leaves its window visible after a panic.
impl Drop for X11Window {
    fn drop(&mut self) {
        self.hide();
    }
}
