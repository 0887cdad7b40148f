//! Turns what the window system says of the mouse into the events of the ABI.

use crate::event::WindowEvent;
use nibbler_plugin_api::Point;
use nibbler_plugin_api::extensions::pointer::*;

/// The most notches that one report may stand for.
const MAX_NOTCHES: f32 = 32.0;

#[derive(Clone, Copy)]
pub enum PointerInput {
    /// Sets the position, and reports no move. A window that opens under a resting pointer must
    /// not move a menu's cursor.
    Position(Point),
    Move(Point),
    Leave,
    /// A `BUTTON_` kind, and whether it went down.
    Button(u32, bool),
    /// Notches downwards. A touchpad gives fractions.
    Scroll(f32),
    /// The window will not hear when the held buttons come up.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "AppKit reports every release"))]
    ReleaseAll,
}

#[derive(Default)]
pub struct Pointer {
    at: Option<Point>,
    held: Vec<u32>,
    /// The scrolling that has not made a whole notch yet.
    scrolled: f32,
}

impl Pointer {
    pub fn handle(&mut self, input: PointerInput, events: &mut Vec<WindowEvent>) {
        match input {
            PointerInput::Position(at) | PointerInput::Move(at) => self.at = Some(at),
            PointerInput::Leave => self.at = None,
            _ => {}
        }
        let at = self.at;
        let mut report = |kind, button| events.push(WindowEvent::Pointer { kind, button, at });
        match input {
            PointerInput::Position(_) => {}
            PointerInput::Move(_) | PointerInput::Leave => report(POINTER_MOVE, 0),
            PointerInput::Button(button, is_down) => {
                self.held.retain(|&held| held != button);
                if is_down {
                    self.held.push(button);
                }
                report(if is_down { POINTER_PRESS } else { POINTER_RELEASE }, button);
            }
            PointerInput::Scroll(notches) => {
                let kind = if notches < 0.0 { POINTER_WHEEL_UP } else { POINTER_WHEEL_DOWN };
                for _ in 0..self.count_whole_notches(notches) {
                    report(kind, 0);
                }
            }
            PointerInput::ReleaseAll => {
                for button in self.held.drain(..) {
                    report(POINTER_RELEASE, button);
                }
            }
        }
    }

    /// A change of direction starts the count again.
    fn count_whole_notches(&mut self, notches: f32) -> u32 {
        let earlier = if self.scrolled * notches < 0.0 { 0.0 } else { self.scrolled };
        let total = (earlier + notches).clamp(-MAX_NOTCHES, MAX_NOTCHES);
        self.scrolled = total.fract();
        total.abs() as u32
    }
}
