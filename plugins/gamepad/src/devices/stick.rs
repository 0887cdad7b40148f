//! Makes a stick act as a D-pad.

use nibbler_plugin_api::extensions::gamepad::*;

/// A direction is pressed at the first tilt and released at the second, so that a stick that rests
/// near one threshold does not chatter.
const PRESS_TILT: f32 = 0.55;
const RELEASE_TILT: f32 = 0.35;
/// Near a diagonal, another direction takes over only with this much more tilt.
const MARGIN: f32 = 0.15;

/// Both axes go from -1 to 1, and `y` points up.
#[derive(Default)]
pub struct Stick {
    pub x: f32,
    pub y: f32,
    held: Option<u32>,
}

impl Stick {
    /// Returns the kind and the button of each event that the move causes.
    pub fn move_to(&mut self, x: f32, y: f32) -> Vec<(u32, u32)> {
        (self.x, self.y) = (x, y);
        let tilts = [
            (PAD_BUTTON_UP, y),
            (PAD_BUTTON_DOWN, -y),
            (PAD_BUTTON_LEFT, -x),
            (PAD_BUTTON_RIGHT, x),
        ];
        let weighted = tilts.into_iter().filter_map(|(button, tilt)| {
            if self.held == Some(button) {
                (tilt >= RELEASE_TILT).then_some((button, tilt + MARGIN))
            } else {
                (tilt >= PRESS_TILT).then_some((button, tilt))
            }
        });
        let next = weighted.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(button, _)| button);
        changes(std::mem::replace(&mut self.held, next), next)
    }
}

/// The events for a change of the direction that is held.
pub fn changes(last: Option<u32>, next: Option<u32>) -> Vec<(u32, u32)> {
    if last == next {
        return Vec::new();
    }
    let release = last.map(|button| (PAD_RELEASE, button));
    let press = next.map(|button| (PAD_PRESS, button));
    release.into_iter().chain(press).collect()
}
