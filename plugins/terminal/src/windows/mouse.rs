//! Decodes the console's records of the mouse, which give the state of all its buttons.

use nibbler_plugin_api::extensions::pointer::*;
use nibbler_terminal_input::report::MouseReport;
use windows_sys::Win32::System::Console::*;

const BUTTONS: [(u32, u32); 3] = [
    (FROM_LEFT_1ST_BUTTON_PRESSED, BUTTON_PRIMARY),
    (RIGHTMOST_BUTTON_PRESSED, BUTTON_SECONDARY),
    (FROM_LEFT_2ND_BUTTON_PRESSED, BUTTON_MIDDLE),
];
/// How far the wheel turns for one notch. A touchpad reports smaller steps.
const NOTCH: i32 = 120;

#[derive(Clone, Copy)]
pub struct MouseRecord {
    pub column: i16,
    pub row: i16,
    /// The buttons that are down, and in the high half, how far the wheel has turned up.
    pub state: u32,
    pub flags: u32,
}

#[derive(Default)]
pub struct Mouse {
    buttons: u32,
    wheel: i32,
}

impl Mouse {
    pub fn decode(&mut self, record: MouseRecord) -> Vec<MouseReport> {
        let [column, row] = [record.column, record.row].map(|it| it.max(0).unsigned_abs());
        let report = |kind, button| MouseReport { kind, button, column, row };
        if record.flags & MOUSE_WHEELED != 0 {
            self.wheel += (record.state as i32) >> 16;
            let notches = self.wheel / NOTCH;
            self.wheel %= NOTCH;
            let kind = if notches > 0 { POINTER_WHEEL_UP } else { POINTER_WHEEL_DOWN };
            return vec![report(kind, 0); notches.unsigned_abs() as usize];
        }
        let changed = std::mem::replace(&mut self.buttons, record.state) ^ record.state;
        let changes =
            BUTTONS.iter().filter(|&(bit, _)| changed & bit != 0).map(|&(bit, button)| {
                report(
                    if record.state & bit != 0 { POINTER_PRESS } else { POINTER_RELEASE },
                    button,
                )
            });
        let motion = (record.flags & MOUSE_MOVED != 0).then(|| report(POINTER_MOVE, 0));
        motion.into_iter().chain(changes).collect()
    }
}
