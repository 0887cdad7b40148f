//! The escape sequences that set the terminal up for the game, and those that undo them.

use crossterm::{Command, cursor, style, terminal};
use std::fmt;

#[derive(Default)]
pub struct Modes {
    pub changes: String,
    pub undo: String,
}

impl Modes {
    /// Surrounds these modes with those of the screen. `clears` is for a terminal that may have no
    /// alternate screen, where the shell would then write over the board.
    ///
    /// crossterm's `queue!` is avoided, since on Windows it changes the console itself.
    pub fn with_screen(self, clears: bool) -> Result<Self, fmt::Error> {
        let mut changes = String::new();
        let mut undo = self.undo;
        terminal::EnterAlternateScreen.write_ansi(&mut changes)?;
        cursor::Hide.write_ansi(&mut changes)?;
        terminal::DisableLineWrap.write_ansi(&mut changes)?;
        changes += &self.changes;

        terminal::EnableLineWrap.write_ansi(&mut undo)?;
        style::ResetColor.write_ansi(&mut undo)?;
        cursor::Show.write_ansi(&mut undo)?;
        if clears {
            cursor::MoveTo(0, 0).write_ansi(&mut undo)?;
            terminal::Clear(terminal::ClearType::FromCursorDown).write_ansi(&mut undo)?;
        }
        terminal::LeaveAlternateScreen.write_ansi(&mut undo)?;
        Ok(Self { changes, undo })
    }
}
