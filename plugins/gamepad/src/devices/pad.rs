//! Turns what gilrs says of one pad into presses and releases, whatever its mapping is.

use super::stick::Stick;
use gilrs::ev::{AxisOrBtn, Code};
use gilrs::{Axis, Button, EventType, Gamepad};
use nibbler_plugin_api::extensions::gamepad::*;

const BUTTONS: [(Button, u32); 12] = [
    (Button::DPadUp, PAD_BUTTON_UP),
    (Button::DPadDown, PAD_BUTTON_DOWN),
    (Button::DPadLeft, PAD_BUTTON_LEFT),
    (Button::DPadRight, PAD_BUTTON_RIGHT),
    (Button::South, PAD_BUTTON_SOUTH),
    (Button::East, PAD_BUTTON_EAST),
    (Button::West, PAD_BUTTON_WEST),
    (Button::North, PAD_BUTTON_NORTH),
    (Button::LeftTrigger, PAD_BUTTON_LEFT_SHOULDER),
    (Button::RightTrigger, PAD_BUTTON_RIGHT_SHOULDER),
    (Button::Start, PAD_BUTTON_START),
    (Button::Select, PAD_BUTTON_SELECT),
];
/// The first extra buttons. After them come the buttons that gilrs has no name for. The settings
/// file stores the buttons' numbers, so the order must not change.
const EXTRA_BUTTONS: [Button; 7] = [
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::LeftThumb,
    Button::RightThumb,
    Button::Mode,
    Button::C,
    Button::Z,
];
/// The buttons of a pad that is in no list, by their number. Most cheap pads have this order.
const NUMBERED_BUTTONS: [(u32, u32); 8] = [
    (0, PAD_BUTTON_SOUTH),
    (1, PAD_BUTTON_EAST),
    (2, PAD_BUTTON_WEST),
    (3, PAD_BUTTON_NORTH),
    (4, PAD_BUTTON_LEFT_SHOULDER),
    (5, PAD_BUTTON_RIGHT_SHOULDER),
    (8, PAD_BUTTON_SELECT),
    (9, PAD_BUTTON_START),
];
/// The directions of a D-pad's two axes: the one for a low value, and the one for a high value.
const DPAD_AXES: [[u32; 2]; 2] =
    [[PAD_BUTTON_LEFT, PAD_BUTTON_RIGHT], [PAD_BUTTON_UP, PAD_BUTTON_DOWN]];

/// A `PAD_PRESS` or a `PAD_RELEASE`, and its button.
pub type Change = (u32, u32);

#[derive(Default)]
pub struct Pad {
    stick: Stick,
    /// The direction that is held on each of the [`DPAD_AXES`].
    dpad: [Option<u32>; 2],
}

impl Pad {
    pub fn translate(&mut self, event: EventType, device: &Gamepad) -> Vec<Change> {
        match event {
            EventType::ButtonChanged(button, value, code) => {
                match dpad_axis(button, code, device) {
                    Some(axis) => self.move_dpad(axis, 2.0 * value - 1.0),
                    None => Vec::new(),
                }
            }
            EventType::ButtonPressed(button, code) => change(PAD_PRESS, button, code, device),
            EventType::ButtonReleased(button, code) => change(PAD_RELEASE, button, code, device),
            EventType::AxisChanged(Axis::DPadX, x, _) => self.move_dpad(0, x),
            EventType::AxisChanged(Axis::DPadY, y, _) => self.move_dpad(1, -y),
            EventType::AxisChanged(Axis::LeftStickX, x, _) => self.stick.move_to(x, self.stick.y),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => self.stick.move_to(self.stick.x, y),
            _ => Vec::new(),
        }
    }

    /// `value` is from -1 to 1.
    fn move_dpad(&mut self, axis: usize, value: f32) -> Vec<Change> {
        let next = (value.abs() > 0.5).then(|| DPAD_AXES[axis][usize::from(value > 0.0)]);
        super::stick::changes(std::mem::replace(&mut self.dpad[axis], next), next)
    }
}

/// A mapping may give an axis to two directions, as in `dpup:-a1,dpdown:+a1`. gilrs drops the signs,
/// and reports the whole axis as the last of the two. The other direction is then left without a code.
fn dpad_axis(button: Button, code: Code, device: &Gamepad) -> Option<usize> {
    let (axis, opposite) = match button {
        Button::DPadLeft => (0, Button::DPadRight),
        Button::DPadRight => (0, Button::DPadLeft),
        Button::DPadUp => (1, Button::DPadDown),
        Button::DPadDown => (1, Button::DPadUp),
        _ => return None,
    };
    let is_mapped = device.axis_or_btn_name(code) == Some(AxisOrBtn::Btn(button));
    (is_mapped && device.button_code(opposite).is_none()).then_some(axis)
}

fn change(kind: u32, button: Button, code: Code, device: &Gamepad) -> Vec<Change> {
    if dpad_axis(button, code, device).is_some() {
        return Vec::new();
    }
    let usual = BUTTONS.iter().find(|it| it.0 == button).map(|it| it.1);
    let extra = EXTRA_BUTTONS.iter().position(|&it| it == button);
    let extra = extra.map(|index| PAD_BUTTON_EXTRA + index as u32);
    vec![(kind, usual.or(extra).unwrap_or_else(|| unnamed_button(code, device)))]
}

fn unnamed_button(code: Code, device: &Gamepad) -> u32 {
    let number = super::system::button_number(code);
    // A pad with a south button has a layout, in which this button has no place.
    let has_layout = device.button_code(Button::South).is_some();
    match NUMBERED_BUTTONS.iter().find(|it| it.0 == number && !has_layout) {
        Some(&(_, button)) => button,
        None => PAD_BUTTON_EXTRA + EXTRA_BUTTONS.len() as u32 + number,
    }
}
