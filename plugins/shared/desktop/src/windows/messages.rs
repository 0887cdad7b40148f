//! The window procedure that takes the keys, the mouse, the focus and the close button from the toolkit.
#![allow(unsafe_code)]

use super::mouse::Mouse;
use super::{focus, keys};
use crate::inbox::Inbox;
use nibbler_plugin_api::abi::EVENT_CLOSE;
use std::cell::{Cell, RefCell, RefMut};
use std::io;
use std::rc::Rc;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::VK_F4;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::core::PCWSTR;
use windows_sys::w;

/// The window's property that points to its `Context`.
const PROPERTY: PCWSTR = w!("nibbler-context");

struct Context {
    toolkit_procedure: isize,
    inbox: RefCell<Inbox>,
    mouse: Mouse,
    has_display_changed: Cell<bool>,
}

/// Dropping the value gives the window back to the toolkit's procedure.
pub struct Subclass {
    window: HWND,
    context: Rc<Context>,
}

impl Subclass {
    pub fn install(window: HWND) -> io::Result<Self> {
        // SAFETY: the property is set before the procedure that reads it, and `drop` removes both
        // before the context is freed.
        unsafe {
            let toolkit_procedure = GetWindowLongPtrW(window, GWLP_WNDPROC) as _;
            let context = Rc::new(Context {
                toolkit_procedure,
                inbox: RefCell::default(),
                mouse: Mouse::default(),
                has_display_changed: Cell::new(false),
            });
            if SetPropW(window, PROPERTY, Rc::as_ptr(&context).cast_mut().cast()) == 0 {
                return Err(io::Error::last_os_error());
            }
            SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
            Ok(Self { window, context })
        }
    }

    /// Many calls to Windows run the window procedure. None of those may be made during the borrow.
    pub fn inbox(&self) -> RefMut<'_, Inbox> {
        self.context.inbox.borrow_mut()
    }

    pub fn mouse(&self) -> &Mouse {
        &self.context.mouse
    }

    /// Whether a monitor's mode has changed since the last call.
    pub fn take_display_change(&self) -> bool {
        self.context.has_display_changed.take()
    }
}

impl Drop for Subclass {
    fn drop(&mut self) {
        // SAFETY: this is the procedure that the window had.
        unsafe {
            SetWindowLongPtrW(self.window, GWLP_WNDPROC, self.context.toolkit_procedure as _);
            RemovePropW(self.window, PROPERTY);
        }
    }
}

unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    // SAFETY: the arguments are those of a message.
    let by_default = || unsafe { DefWindowProcW(window, message, w, l) };
    // SAFETY: the property is null, or points to a context that lives.
    let Some(context) = (unsafe { GetPropW(window, PROPERTY).cast::<Context>().as_ref() }) else {
        return by_default();
    };
    // SAFETY: this is the toolkit's procedure. The context is not used after the call.
    let by_toolkit = || unsafe {
        let procedure = std::mem::transmute::<isize, WNDPROC>(context.toolkit_procedure);
        CallWindowProcW(procedure, window, message, w, l)
    };
    let inbox = || context.inbox.borrow_mut();
    match message {
        // Alt-F4 closes the window, unless minifb sees it.
        WM_SYSKEYDOWN if w == VK_F4.into() => return by_default(),
        WM_KEYDOWN | WM_SYSKEYDOWN => {
            let text = keys::take_text(window);
            keys::press(w, l, text, &mut inbox().keyboard);
        }
        WM_KEYUP | WM_SYSKEYUP => keys::release(w, l, &mut inbox().keyboard),
        // miniquad would turn the input method on again.
        WM_SETFOCUS | WM_KILLFOCUS => inbox().keyboard.set_focused(message == WM_SETFOCUS),
        WM_CLOSE => inbox().push(EVENT_CLOSE),
        WM_DISPLAYCHANGE => {
            context.has_display_changed.set(true);
            return by_toolkit();
        }
        WM_ENTERSIZEMOVE | WM_ENTERMENULOOP => {
            inbox().enter_modal_loop();
            return by_toolkit();
        }
        WM_EXITSIZEMOVE | WM_EXITMENULOOP => {
            inbox().keyboard.set_focused(focus::is_on(window));
            return by_toolkit();
        }
        _ if context.mouse.handle(window, (message, w, l), &context.inbox) => {}
        _ => return by_toolkit(),
    }
    0
}
