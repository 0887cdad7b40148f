//! Asks the compositor for its monitors and input devices, before the toolkit connects.

use super::outputs::Outputs;
use crate::error::DesktopError;
use nibbler_plugin_api::Size;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

#[derive(Default)]
pub struct Survey {
    pub has_keyboard: bool,
    pub has_pointer: bool,
    /// The size of each monitor, in the units of a window's size.
    pub monitors: Vec<Size>,
}

impl Survey {
    pub fn take() -> Result<Self, DesktopError> {
        let unreachable = || DesktopError::Unreachable {
            name: std::env::var("WAYLAND_DISPLAY").unwrap_or_default(),
            variable: "WAYLAND_DISPLAY and XDG_RUNTIME_DIR",
        };
        let connection = Connection::connect_to_env().map_err(|_| unreachable())?;
        let mut queue = connection.new_event_queue();
        let mut survey = Self::default();
        connection.display().get_registry(&queue.handle(), ());
        let mut outputs = Outputs::watch(&connection);
        // The first answer lists the seats and outputs, and the second describes them.
        for _ in 0..2 {
            queue.roundtrip(&mut survey).map_err(|_| unreachable())?;
            outputs.dispatch_pending();
        }
        Ok(Self { monitors: outputs.sizes(), ..survey })
    }
}

impl Dispatch<WlRegistry, ()> for Survey {
    fn event(
        _: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, .. } = event
            && interface == "wl_seat"
        {
            registry.bind::<WlSeat, _, _>(name, 1, queue, ());
        }
    }
}

impl Dispatch<WlSeat, ()> for Survey {
    fn event(
        survey: &mut Self,
        _: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(devices) } = event {
            survey.has_keyboard |= devices.contains(Capability::Keyboard);
            survey.has_pointer |= devices.contains(Capability::Pointer);
        }
    }
}
