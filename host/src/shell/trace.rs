//! Writes the state as JSON Lines, whenever it has changed.

use nibbler_app::App;
use std::fs::File;
use std::io::{self, ErrorKind, Write};

pub struct Trace {
    file: Option<File>,
    /// The app's revision when last looked at, and the last line written.
    last: Option<(u64, Vec<u8>)>,
    /// Whether the pipe was closed, which ends the game as the end of its input would.
    pub has_no_reader: bool,
}

impl Trace {
    pub fn new(file: Option<File>) -> Self {
        Self { file, last: None, has_no_reader: false }
    }

    /// Makes the next line be written even if nothing has changed.
    pub fn force_next_line(&mut self) {
        self.last = None;
    }

    pub fn write(&mut self, app: &mut App, renderer: &str) -> io::Result<()> {
        let is_seen = self.last.as_ref().is_some_and(|(revision, _)| *revision == app.revision());
        let Some(file) = self.file.as_mut().filter(|_| !is_seen) else { return Ok(()) };
        let Some(line) = app.trace_line(renderer) else { return Ok(()) };
        if self.last.as_ref().is_none_or(|(_, last)| *last != line) {
            match file.write_all(&line) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.has_no_reader = true,
                outcome => outcome?,
            }
        }
        self.last = Some((app.revision(), line));
        Ok(())
    }
}
