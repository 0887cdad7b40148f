//! Gamepads, through gilrs.

#[cfg_attr(not(has_gilrs), path = "without_udev.rs")]
mod devices;

use devices::Devices;
use nibbler_plugin_api::events::EventQueue;
use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::{Event, InputPlugin, Result, Setup};
use std::time::Duration;

nibbler_plugin_api::export_input!(Gamepads, options, version);

impl Version for Gamepads {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

struct Gamepads {
    devices: Devices,
    queue: EventQueue,
}

impl InputPlugin for Gamepads {
    const ABOUT: &str = "Gamepads, beside any front end";

    fn open(setup: &Setup) -> Result<Self> {
        Ok(Self { devices: Devices::open()?, queue: setup.event_queue() })
    }

    fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) -> Result<()> {
        for event in self.devices.read(timeout) {
            self.queue.push(event, events);
        }
        Ok(())
    }
}

impl Options for Gamepads {
    const OPTIONS: &[OptionInfo] = &[];
}
