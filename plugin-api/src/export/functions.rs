//! The C functions in a plugin's table. Each checks its pointers and catches panics.

use crate::abi::{
    self, Array, Capacity, Host, Moment, STATUS_FAILED, STATUS_OK, STATUS_PENDING, Text,
};
use crate::error::Result;
use crate::events::{EventQueue, InputEvent};
use crate::extension_list::Extended;
use crate::extensions::gamepad::PAD_PRESS;
use crate::extensions::pointer::POINTER_PRESS;
use crate::extensions::touch::TOUCH_UP;
use crate::host_calls;
use crate::instance::{Instance, report_failure, with_instance};
use crate::plugin::{Audio, Cue, InputPlugin, Renderer, Setup, Step};
use crate::scene::Scene;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
pub(super) unsafe extern "C" fn manifest(buffer: *mut u8, capacity: usize) -> usize {
    let text = crate::panics::catch_panic(crate::manifest::describe).unwrap_or_default();
    if !buffer.is_null() {
        // SAFETY: the host gives `capacity` writable bytes.
        unsafe { buffer.copy_from_nonoverlapping(text.as_ptr(), text.len().min(capacity)) };
    }
    text.len()
}

pub(super) unsafe extern "C" fn extension<P: Extended>(name: Text) -> *const c_void {
    // SAFETY: the host's text lives until the call returns.
    let name = unsafe { name.read() };
    let found = P::EXTENSIONS.iter().find(|extension| extension.name == name);
    found.map_or(std::ptr::null(), |extension| extension.table)
}

/// # Safety
/// The pointers are null or valid.
unsafe fn open<P>(
    host: *const Host,
    setup: *const abi::Setup,
    construct: fn(&Setup) -> Result<P>,
) -> *mut c_void {
    // SAFETY: the caller guarantees the two pointers, and the host guarantees the nested ones.
    unsafe {
        let (Some(&host), Some(setup)) = (host.as_ref(), setup.as_ref()) else { return null_mut() };
        let options = setup.options.read();
        let setup = Setup {
            title: setup.title.read().into(),
            stage: setup.stage,
            options: options.map(|it| (it.key.read().into(), it.value.read().into())).collect(),
            queue: EventQueue::default(),
            window_state: host_calls::last_window_state(host),
            set_terminal_undo: &|bytes| (host.set_terminal_undo)(host.context, Array::new(bytes)),
            painter: &|| host_calls::painter(host),
        };
        let Some(plugin) = report_failure(host, || construct(&setup)) else { return null_mut() };
        let instance =
            Instance { plugin, host, queue: setup.event_queue(), scene: Scene::default() };
        Box::into_raw(Box::new(instance)).cast()
    }
}

pub(super) unsafe extern "C" fn open_renderer<R: Renderer>(
    host: *const Host,
    setup: *const abi::Setup,
) -> *mut c_void {
    // SAFETY: the host keeps the contract of `Plugin::open`.
    unsafe { open(host, setup, R::open) }
}

pub(super) unsafe extern "C" fn open_audio<A: Audio>(
    host: *const Host,
    setup: *const abi::Setup,
) -> *mut c_void {
    // SAFETY: the host keeps the contract of `Plugin::open`.
    unsafe { open(host, setup, A::open) }
}

pub(super) unsafe extern "C" fn open_input<I: InputPlugin>(
    host: *const Host,
    setup: *const abi::Setup,
) -> *mut c_void {
    // SAFETY: the host keeps the contract of `Plugin::open`.
    unsafe { open(host, setup, I::open) }
}

pub(super) unsafe extern "C" fn capacity<R: Renderer>(
    instance: *mut c_void,
    out: *mut Capacity,
) -> u32 {
    // SAFETY: the host keeps the contract of `Plugin::capacity`.
    unsafe {
        with_instance::<R>(instance, |it| {
            *out.as_mut().ok_or("the host gave no pointer for the capacity")? =
                it.plugin.capacity();
            Ok(STATUS_OK)
        })
    }
}

pub(super) unsafe extern "C" fn poll<R: Renderer>(
    instance: *mut c_void,
    timeout_ms: u32,
    flags: u32,
) -> u32 {
    // SAFETY: the host keeps the contract of `Plugin::poll`, and copies each event.
    unsafe {
        with_instance::<R>(instance, |it| {
            let mut events = Vec::new();
            let step = if flags & abi::POLL_STEP == 0 {
                it.plugin.poll(Duration::from_millis(timeout_ms.into()), &mut events)?;
                Step::Complete
            } else {
                it.plugin.step(&mut events)?
            };
            let events = it.queue.merge(events);
            let is_complete = step == Step::Complete || events.iter().any(is_button_press);
            for event in events {
                host_calls::push(it.host, event);
            }
            Ok(if is_complete { STATUS_OK } else { STATUS_PENDING })
        })
    }
}

fn is_button_press(event: &InputEvent) -> bool {
    match event {
        InputEvent::Basic(_) => false,
        InputEvent::Pointer(event) => event.kind == POINTER_PRESS,
        InputEvent::Pad(event) => event.kind == PAD_PRESS,
        InputEvent::Touch(event) => event.kind == TOUCH_UP,
    }
}

pub(super) unsafe extern "C" fn poll_input<I: InputPlugin>(
    instance: *mut c_void,
    ms: u32,
    _: u32,
) -> u32 {
    // SAFETY: the host keeps the contract of `Plugin::poll`, and copies each event.
    unsafe {
        with_instance::<I>(instance, |it| {
            let mut events = Vec::new();
            it.plugin.poll(Duration::from_millis(ms.into()), &mut events)?;
            for event in it.queue.merge(events) {
                host_calls::push(it.host, event);
            }
            Ok(STATUS_OK)
        })
    }
}

pub(super) unsafe extern "C" fn draw<R: Renderer>(
    instance: *mut c_void,
    scene: *const abi::Scene,
    moment: *const Moment,
) -> u32 {
    // SAFETY: the host keeps the contract of `Plugin::draw`.
    unsafe {
        with_instance::<R>(instance, |it| {
            it.scene.update_from_abi(scene.as_ref().ok_or("the host gave no scene")?);
            it.plugin.draw(&it.scene, *moment.as_ref().ok_or("the host gave no moment")?)?;
            Ok(STATUS_OK)
        })
    }
}

pub(super) unsafe extern "C" fn play<A: Audio>(instance: *mut c_void, cue: *const abi::Cue) -> u32 {
    // SAFETY: the host keeps the contract of `Plugin::play`.
    unsafe {
        with_instance::<A>(instance, |it| {
            let abi::Cue { seconds, name, samples, sample_rate, volume, flags } =
                *cue.as_ref().ok_or("the host gave no cue")?;
            let name = name.read().into();
            let samples = samples.read().collect();
            it.plugin.play(Cue { seconds, name, samples, sample_rate, volume, flags })?;
            Ok(STATUS_OK)
        })
    }
}

pub(super) unsafe extern "C" fn close<P>(instance: *mut c_void) -> u32 {
    if instance.is_null() {
        return STATUS_FAILED;
    }
    // SAFETY: the pointer came from `Box::into_raw` in `open`, and the host closes an instance
    // once.
    let instance = unsafe { Box::from_raw(instance.cast::<Instance<P>>()) };
    let dropped = report_failure(instance.host, || {
        drop(instance);
        Ok(STATUS_OK)
    });
    dropped.unwrap_or(STATUS_FAILED)
}
