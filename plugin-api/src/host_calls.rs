//! Calls from a Rust plugin to the host and its extensions. Each is made during a call from the host.
#![allow(unsafe_code)]

use crate::abi::{Host, Text};
use crate::events::InputEvent;
use crate::extensions::gamepad::{self, HostGamepadTable};
use crate::extensions::painters::{self, HostPaintersTable};
use crate::extensions::pointer::{self, HostPointerTable};
use crate::extensions::touch::{self, HostTouchTable};
use crate::extensions::window::{self, HostWindowTable, WindowState};
use crate::painter::Painter;

/// # Safety
/// The host is calling the plugin, and `T` is the table of its extension `name`.
unsafe fn extension<T: Copy>(host: Host, name: &str) -> Option<T> {
    // SAFETY: the name outlives the call, and the caller guarantees the result's type.
    unsafe { (host.extension)(host.context, Text::new(name)).cast::<T>().as_ref().copied() }
}

/// # Safety
/// The host is polling the plugin.
pub unsafe fn push(host: Host, event: InputEvent) {
    // SAFETY: each name goes with its table, and the host copies the event.
    unsafe {
        match event {
            InputEvent::Basic(event) => (host.push_event)(host.context, &event),
            InputEvent::Pointer(event) => {
                if let Some(table) = extension::<HostPointerTable>(host, pointer::NAME) {
                    (table.push_pointer)(host.context, &event);
                }
            }
            InputEvent::Touch(event) => {
                if let Some(table) = extension::<HostTouchTable>(host, touch::NAME) {
                    (table.push_touch)(host.context, &event);
                }
            }
            InputEvent::Pad(event) => {
                if let Some(table) = extension::<HostGamepadTable>(host, gamepad::NAME) {
                    (table.push_pad)(host.context, &event);
                }
            }
        }
    }
}

/// # Safety
/// The host is opening the plugin.
pub unsafe fn last_window_state(host: Host) -> Option<WindowState> {
    let mut state = WindowState::default();
    // SAFETY: the name goes with its table, and the state outlives the call.
    let is_known = unsafe {
        (extension::<HostWindowTable>(host, window::NAME)?.last_state)(host.context, &mut state)
    };
    (is_known != 0).then_some(state)
}

/// # Safety
/// The host is opening the plugin.
pub unsafe fn painter(host: Host) -> Option<Painter> {
    // SAFETY: the name goes with its table, and the host never unloads the painters.
    unsafe { extension::<HostPaintersTable>(host, painters::NAME).map(|table| Painter::new(table)) }
}
