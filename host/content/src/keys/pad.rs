//! Which button of a gamepad does what.

use nibbler_plugin_api::extensions::gamepad::*;

/// What a button can be bound to.
pub struct PadControl {
    /// The name under `pad` in the settings file.
    pub name: &'static str,
    /// The button that has this control unless it is rebound, and that button's name.
    pub button: u32,
    button_name: &'static str,
}

const fn control(name: &'static str, button: u32, button_name: &'static str) -> PadControl {
    PadControl { name, button, button_name }
}

/// The buttons have their names from an Xbox pad.
pub const PAD_CONTROLS: [PadControl; 12] = [
    control("up", PAD_BUTTON_UP, "Up"),
    control("left", PAD_BUTTON_LEFT, "Left"),
    control("down", PAD_BUTTON_DOWN, "Down"),
    control("right", PAD_BUTTON_RIGHT, "Right"),
    control("choose", PAD_BUTTON_SOUTH, "A"),
    control("back", PAD_BUTTON_EAST, "B"),
    control("bomb", PAD_BUTTON_WEST, "X"),
    control("autopilot", PAD_BUTTON_NORTH, "Y"),
    control("slower", PAD_BUTTON_LEFT_SHOULDER, "LB"),
    control("faster", PAD_BUTTON_RIGHT_SHOULDER, "RB"),
    control("pause", PAD_BUTTON_START, "Start"),
    control("menu", PAD_BUTTON_SELECT, "Select"),
];

const EXTRA_PREFIX: &str = "Extra";

/// The button of each of the [`PAD_CONTROLS`]. Every pad has the same bindings.
#[derive(Clone, Debug, PartialEq)]
pub struct PadBindings(pub [u32; PAD_CONTROLS.len()]);

impl Default for PadBindings {
    fn default() -> Self {
        Self(PAD_CONTROLS.map(|control| control.button))
    }
}

impl PadBindings {
    /// The usual button of the control that `button` is bound to.
    pub fn usual_button(&self, button: u32) -> Option<u32> {
        Some(PAD_CONTROLS[self.control_of(button)?].button)
    }

    /// Binds `button` to `control`. If another control had the button, the two swap, and it is returned.
    pub fn rebind(&mut self, control: usize, button: u32) -> Option<usize> {
        let other = self.control_of(button).filter(|&other| other != control);
        match other {
            Some(other) => self.0.swap(control, other),
            None => self.0[control] = button,
        }
        other
    }

    fn control_of(&self, button: u32) -> Option<usize> {
        self.0.iter().position(|&bound| bound == button)
    }
}

/// Returns `None` for an unknown kind of button, which cannot be bound.
pub fn button_name(button: u32) -> Option<String> {
    match PAD_CONTROLS.iter().find(|control| control.button == button) {
        Some(control) => Some(control.button_name.into()),
        None => Some(format!("{EXTRA_PREFIX}{}", button.checked_sub(PAD_BUTTON_EXTRA)? + 1)),
    }
}

pub fn parse_button(name: &str) -> Option<u32> {
    if let Some(control) = PAD_CONTROLS.iter().find(|it| it.button_name.eq_ignore_ascii_case(name))
    {
        return Some(control.button);
    }
    let (prefix, number) = name.split_at_checked(EXTRA_PREFIX.len())?;
    let index = number.trim().parse::<u32>().ok()?.checked_sub(1)?;
    index.checked_add(PAD_BUTTON_EXTRA).filter(|_| prefix.eq_ignore_ascii_case(EXTRA_PREFIX))
}
