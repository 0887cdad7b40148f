//! The functions that a plugin in this process can call: the host's table, and its extensions.
#![allow(unsafe_code)]

use crate::context::Context;
use crate::{drawing, painters};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::{Array, Host, Text};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::drawing::NAME as DRAWING_NAME;
use nibbler_plugin_api::extensions::gamepad::{self, HostGamepadTable, PadEvent};
use nibbler_plugin_api::extensions::painters::NAME as PAINTERS_NAME;
use nibbler_plugin_api::extensions::pointer::{self, HostPointerTable, PointerEvent};
use nibbler_plugin_api::extensions::touch::{self, HostTouchTable, TouchEvent};
use nibbler_plugin_api::extensions::window::{self, HostWindowTable, WindowState};
use std::ffi::c_void;
use std::ptr::{from_ref, null};

/// The most events that a plugin may push in one poll. Further ones are dropped.
const MAX_EVENTS: usize = 1 << 16;
const MAX_UNDO_BYTES: usize = 256;
const MAX_ERROR_LENGTH: usize = 1000;

static POINTER: HostPointerTable = HostPointerTable { push_pointer: push::<PointerEvent> };
static GAMEPAD: HostGamepadTable = HostGamepadTable { push_pad: push::<PadEvent> };
static TOUCH: HostTouchTable = HostTouchTable { push_touch: push::<TouchEvent> };
static WINDOW: HostWindowTable = HostWindowTable { last_state };

impl Context {
    /// The table points to this value, which must not move while a plugin has the table.
    pub fn table(&self) -> Host {
        let context = from_ref(self).cast_mut().cast();
        Host { context, push_event: push::<Event>, report_error, set_terminal_undo, extension }
    }
}

unsafe extern "C" fn push<E: Copy + Into<InputEvent>>(context: *mut c_void, event: *const E) {
    // SAFETY: the plugin keeps the contract of `Host`.
    if let Some((context, &event)) = unsafe { Context::from_raw(context).zip(event.as_ref()) } {
        let mut events = context.events.borrow_mut();
        if events.len() < MAX_EVENTS {
            events.push(event.into());
        }
    }
}

unsafe extern "C" fn report_error(context: *mut c_void, message: Text) {
    // SAFETY: the plugin keeps the contract of `Host`.
    if let (Some(context), message) = unsafe { (Context::from_raw(context), message.read()) } {
        context.error.replace(Some(message.chars().take(MAX_ERROR_LENGTH).collect()));
    }
}

unsafe extern "C" fn set_terminal_undo(context: *mut c_void, bytes: Array<u8>) {
    // SAFETY: the plugin keeps the contract of `Host`.
    if let (Some(context), bytes) = unsafe { (Context::from_raw(context), bytes.read()) } {
        (context.on_undo)(bytes.take(MAX_UNDO_BYTES).collect());
    }
}

unsafe extern "C" fn extension(context: *mut c_void, name: Text) -> *const c_void {
    // SAFETY: the plugin keeps the contract of `Host`.
    match &*unsafe { name.read() } {
        DRAWING_NAME => from_ref(&drawing::TABLE).cast(),
        pointer::NAME => from_ref(&POINTER).cast(),
        gamepad::NAME => from_ref(&GAMEPAD).cast(),
        touch::NAME => from_ref(&TOUCH).cast(),
        window::NAME => from_ref(&WINDOW).cast(),
        PAINTERS_NAME => {
            // SAFETY: the plugin keeps the contract of `Host`.
            let lender = unsafe { Context::from_raw(context) }.and_then(|it| it.lender.as_deref());
            lender.and_then(painters::table).map_or(null(), |table| from_ref(table).cast())
        }
        _ => null(),
    }
}

unsafe extern "C" fn last_state(context: *mut c_void, state: *mut WindowState) -> u32 {
    // SAFETY: the plugin keeps the contract of `HostWindowTable`.
    let last = unsafe { Context::from_raw(context) }.and_then(|context| context.last_window);
    let Some(last) = last else { return 0 };
    if state.is_null() {
        return 0;
    }
    // SAFETY: the plugin has given room for a state.
    unsafe { state.write(last) };
    1
}
