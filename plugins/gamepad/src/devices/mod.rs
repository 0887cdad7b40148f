//! Turns the events of gilrs into those of the ABI.

mod pad;
mod stick;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_systems.rs")]
mod system;
#[cfg(test)]
mod tests;

use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};
use nibbler_plugin_api::Result;
use nibbler_plugin_api::extensions::gamepad::*;
use pad::Pad;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The most events of gilrs that one poll takes, so that a noisy stick cannot hold it up.
const MAX_EVENTS: usize = 256;

/// Each `Gilrs` leaves a thread and its descriptors behind, so one serves every `open`.
static GILRS: Mutex<Option<Gilrs>> = Mutex::new(None);

pub struct Devices {
    gilrs: MutexGuard<'static, Option<Gilrs>>,
    pads: HashMap<GamepadId, Pad>,
    /// The pads that were there at the start, until the first poll has reported them.
    found: Vec<PadEvent>,
}

impl Devices {
    pub fn open() -> Result<Self> {
        #[cfg(not(target_os = "linux"))]
        nibbler_system::pin_library()?;
        let mut guard = GILRS.lock().unwrap_or_else(PoisonError::into_inner);
        let gilrs = match &mut *guard {
            Some(gilrs) => gilrs,
            None => {
                // The filters would drop the first press of a D-pad that is mapped to two axes.
                let builder = GilrsBuilder::new().with_default_filters(false);
                let built = builder.with_force_feedback(false).build();
                guard.insert(built.map_err(|error| format!("gamepads cannot be read: {error}"))?)
            }
        };
        // Buttons that were pressed while the plugin was closed were not meant for the game.
        while gilrs.next_event().is_some() {}
        let ids: Vec<_> =
            gilrs.gamepads().filter(|(_, it)| !system::is_mouse(it)).map(|(id, _)| id).collect();
        let found = ids.iter().map(|&id| event(PAD_CONNECTED, id, 0)).collect();
        let pads = ids.into_iter().map(|id| (id, Pad::default())).collect();
        Ok(Self { gilrs: guard, pads, found })
    }

    pub fn read(&mut self, timeout: Duration) -> Vec<PadEvent> {
        let mut events = std::mem::take(&mut self.found);
        let Some(gilrs) = self.gilrs.as_mut() else { return events };
        let first = gilrs.next_event_blocking(Some(timeout));
        let all = first.into_iter().chain(std::iter::from_fn(|| gilrs.next_event()));
        for gilrs::Event { id, event: kind, .. } in all.take(MAX_EVENTS).collect::<Vec<_>>() {
            let device = gilrs.gamepad(id);
            let changes = match kind {
                EventType::Connected if !system::is_mouse(&device) => {
                    self.pads.insert(id, Pad::default());
                    vec![(PAD_CONNECTED, 0)]
                }
                EventType::Disconnected if self.pads.remove(&id).is_some() => {
                    vec![(PAD_DISCONNECTED, 0)]
                }
                _ => self
                    .pads
                    .get_mut(&id)
                    .map(|pad| pad.translate(kind, &device))
                    .unwrap_or_default(),
            };
            events.extend(changes.into_iter().map(|(kind, button)| event(kind, id, button)));
        }
        events
    }
}

fn event(kind: u32, id: GamepadId, button: u32) -> PadEvent {
    PadEvent { kind, pad: usize::from(id) as u32, button }
}
