//! The modes that change what a terminal sends.

use crate::emulator::Emulator;
use crate::modes::Modes;
use std::fmt::{self, Write};

const BRACKETED_PASTE: (&str, &str) = ("\x1b[?2004h", "\x1b[?2004l");
/// Without this mode, Alt+I types `é` in xterm. The user's setting is saved and restored.
const META_SENDS_ESCAPE: (&str, &str) = ("\x1b[?1036s\x1b[?1036h", "\x1b[?1036r");

/// How to set and reset each mode that changes the input. A terminal ignores those that it lacks.
const INPUT_MODES: [(&str, &str); 3] = [
    // Reports of the focus.
    ("\x1b[?1004h", "\x1b[?1004l"),
    BRACKETED_PASTE,
    // kitty's keyboard protocol: every key as a sequence, with repeats, releases, its text, and its
    // character on a US keyboard.
    ("\x1b[>31u", "\x1b[<1u"),
];

/// The first three modes ask for reports of clicks, of drags and of all motion, and a terminal uses
/// the last that it knows. The fourth asks for SGR's form of report, which works beyond column 223.
const MOUSE_MODES: [(&str, &str); 4] = [
    ("\x1b[?1000h", "\x1b[?1000l"),
    ("\x1b[?1002h", "\x1b[?1002l"),
    ("\x1b[?1003h", "\x1b[?1003l"),
    ("\x1b[?1006h", "\x1b[?1006l"),
];

pub fn for_emulator(emulator: Emulator, has_mouse: bool) -> Result<Modes, fmt::Error> {
    let mut modes = INPUT_MODES.to_vec();
    if has_mouse {
        modes.extend(MOUSE_MODES);
    }
    // The known terminals need no such mode, and kitty would log an error.
    if emulator == Emulator::Other {
        modes.push(META_SENDS_ESCAPE);
    }
    let mut changes: String = modes.iter().map(|&(set, _)| set).collect();
    let mut undo: String = modes.iter().rev().map(|&(_, reset)| reset).collect();
    if emulator == Emulator::GnuScreen {
        // screen 4 lacks bracketed paste, but hands a DCS string on to the outer terminal.
        write!(changes, "\x1bP{}\x1b\\", BRACKETED_PASTE.0)?;
        write!(undo, "\x1bP{}\x1b\\", BRACKETED_PASTE.1)?;
    }
    let clears = matches!(emulator, Emulator::LinuxConsole | Emulator::GnuScreen);
    Modes { changes, undo }.with_screen(clears)
}
