//! Reads the events of the keyboard, the pointer and the clipboard, and repeats a held key, which
//! Wayland leaves to each client.

use super::clipboard::{Clipboard, OfferedTypes};
use super::keymap::Keymap;
use super::pointer::PointerReader;
use crate::event::WindowEvent;
use crate::inbox::Inbox;
use crate::keyboard::Scancode;
use crate::pointer::PointerInput;
use std::time::{Duration, Instant};
use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::WlDataDeviceManager;
use wayland_client::protocol::wl_data_offer::{self, WlDataOffer};
use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_pointer::{self, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, WEnum, delegate_noop, event_created_child,
};

/// This version of `wl_seat` added a wheel's notches.
const SEAT_VERSION: u32 = 5;

#[derive(Default)]
pub struct Seat {
    seat: Option<WlSeat>,
    keyboard: Option<WlKeyboard>,
    pointer: Option<WlPointer>,
    pointer_reader: PointerReader,
    keymap: Option<Keymap>,
    inbox: Inbox,
    pub clipboard: Clipboard,
    /// The time until a held key's first repeat, and between the later ones.
    repeat_timing: Option<(Duration, Duration)>,
    /// The key that repeats, and when it does so next.
    repeating: Option<(Scancode, Instant)>,
}

impl Seat {
    pub fn next_repeat(&self) -> Option<Instant> {
        self.repeating.map(|(_, due)| due)
    }

    pub fn drain_events(&mut self, events: &mut Vec<WindowEvent>) {
        if let Some((key, _)) = self.repeating.take_if(|(_, due)| *due <= Instant::now()) {
            self.press(key, self.repeat_timing.map(|(_, interval)| interval));
        }
        // The last answer is read first, since a new request would discard it.
        if let Some(text) = self.clipboard.take_text() {
            self.inbox.paste(&text);
        }
        if self.inbox.keyboard.take_paste_request() {
            self.clipboard.request();
        }
        self.inbox.drain(events);
    }

    fn press(&mut self, key: Scancode, repeat_after: Option<Duration>) {
        let Some(keymap) = &mut self.keymap else { return };
        keymap.press(key, &mut self.inbox.keyboard);
        if keymap.repeats(key) {
            self.repeating = repeat_after.map(|delay| (key, Instant::now() + delay));
        }
    }

    fn lose_focus(&mut self) {
        self.repeating = None;
        self.inbox.keyboard.set_focused(false);
    }
}

impl Dispatch<WlRegistry, ()> for Seat {
    fn event(
        this: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_registry::Event::Global { name, interface, version } = event else { return };
        if interface == "wl_seat" && this.seat.is_none() {
            this.seat = Some(registry.bind(name, version.min(SEAT_VERSION), queue, ()));
        } else if interface == "wl_data_device_manager" {
            this.clipboard.manager = Some(registry.bind(name, 1, queue, ()));
        }
    }
}

impl Dispatch<WlSeat, ()> for Seat {
    fn event(
        this: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(devices) } = event else {
            return;
        };
        this.clipboard.watch(seat, queue);
        if devices.contains(Capability::Keyboard) {
            this.keyboard.get_or_insert_with(|| seat.get_keyboard(queue, ()));
        } else if let Some(unplugged) = this.keyboard.take() {
            this.lose_focus();
            if unplugged.version() >= wl_keyboard::REQ_RELEASE_SINCE {
                unplugged.release();
            }
        }
        if devices.contains(Capability::Pointer) {
            this.pointer.get_or_insert_with(|| seat.get_pointer(queue, ()));
        } else if let Some(unplugged) = this.pointer.take() {
            this.inbox.push_pointer(PointerInput::ReleaseAll);
            if unplugged.version() >= wl_pointer::REQ_RELEASE_SINCE {
                unplugged.release();
            }
        }
    }
}

delegate_noop!(Seat: WlDataDeviceManager);

impl Dispatch<WlDataDevice, ()> for Seat {
    fn event(
        this: &mut Self,
        _: &WlDataDevice,
        event: wl_data_device::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        this.clipboard.handle(event);
    }

    event_created_child!(Seat, WlDataDevice, [
        wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, OfferedTypes::default()),
    ]);
}

impl Dispatch<WlDataOffer, OfferedTypes> for Seat {
    fn event(
        _: &mut Self,
        _: &WlDataOffer,
        event: wl_data_offer::Event,
        offered: &OfferedTypes,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_data_offer::Event::Offer { mime_type } = event
            && let Ok(mut offered) = offered.lock()
        {
            offered.push(mime_type);
        }
    }
}

impl Dispatch<WlPointer, ()> for Seat {
    fn event(
        this: &mut Self,
        _: &WlPointer,
        event: wl_pointer::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        this.pointer_reader.handle(event, &mut this.inbox);
    }
}

impl Dispatch<WlKeyboard, ()> for Seat {
    fn event(
        this: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        use wl_keyboard::Event::*;
        match event {
            Keymap { fd, size, .. } => this.keymap = self::Keymap::read(fd.into(), size),
            Enter { .. } => this.inbox.keyboard.set_focused(true),
            Leave { .. } => this.lose_focus(),
            Key { key, state: WEnum::Value(KeyState::Pressed), .. } => {
                this.press(key, this.repeat_timing.map(|(delay, _)| delay));
            }
            Key { key, state: WEnum::Value(KeyState::Released), .. } => {
                this.repeating.take_if(|&mut (repeating, _)| repeating == key);
                this.inbox.keyboard.release(key);
            }
            Modifiers { mods_depressed, mods_latched, mods_locked, group, .. } => {
                if let Some(keymap) = &mut this.keymap {
                    keymap.set_modifiers([mods_depressed, mods_latched, mods_locked], group);
                }
            }
            RepeatInfo { rate, delay } => {
                let delay = Duration::from_millis(delay.max(0) as u64);
                this.repeat_timing =
                    (rate > 0).then(|| (delay, Duration::from_secs(1) / rate as u32));
            }
            _ => {}
        }
    }
}
