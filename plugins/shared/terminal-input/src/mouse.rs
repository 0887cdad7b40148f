//! Decodes a terminal's reports of the mouse, in SGR's form and in the older one of X10.

use super::parser::{Introducer, Sequence};
use crate::report::MouseReport;
use nibbler_plugin_api::extensions::pointer::*;

/// The bits of a report's code that are Shift, Alt and Control.
const MODIFIERS: u16 = 0b11100;
/// X10 adds this to each number, to make it a printable byte.
const X10_OFFSET: u8 = 32;

/// `ESC [ < code ; column ; row`, and then `M`, or `m` for a release.
pub fn from_sequence(sequence: &Sequence) -> Option<MouseReport> {
    let (Introducer::Csi, 'M' | 'm') = (sequence.introducer, sequence.last) else { return None };
    let numbers = sequence.parameters.strip_prefix('<')?.split(';').map(|it| it.parse().ok());
    decode(numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?, sequence.last == 'm')
}

pub fn from_x10(bytes: [u8; 3]) -> Option<MouseReport> {
    let [code, column, row] = bytes.map(|byte| byte.checked_sub(X10_OFFSET).map(u16::from));
    decode([code?, column?, row?], false)
}

fn decode([code, column, row]: [u16; 3], is_release: bool) -> Option<MouseReport> {
    let change = if is_release { POINTER_RELEASE } else { POINTER_PRESS };
    let (kind, button) = match code & !MODIFIERS {
        0 => (change, BUTTON_PRIMARY),
        1 => (change, BUTTON_MIDDLE),
        2 => (change, BUTTON_SECONDARY),
        // X10 does not say which button came up.
        3 => (POINTER_RELEASE, BUTTON_PRIMARY),
        32..=35 => (POINTER_MOVE, 0),
        64 if !is_release => (POINTER_WHEEL_UP, 0),
        65 if !is_release => (POINTER_WHEEL_DOWN, 0),
        _ => return None,
    };
    Some(MouseReport { kind, button, column: column.saturating_sub(1), row: row.saturating_sub(1) })
}
