//! Draws with the same escape sequences as on Unix.

use super::screen::Screen;
use super::screen_buffer::ScreenBuffer;
use crate::modes::Modes;
use crate::output::Output;
use crate::palette::ColorDepth;
use nibbler_cells::Grid;
use nibbler_plugin_api::{Result, Setup};

pub struct AnsiScreen {
    buffer: ScreenBuffer,
    output: Output,
    undo: String,
}

impl AnsiScreen {
    pub fn open(setup: &Setup, buffer: ScreenBuffer, depth: ColorDepth) -> Result<Self> {
        let Modes { changes, undo } = Modes::default().with_screen(false)?;
        setup.set_terminal_undo(undo.as_bytes());
        buffer.enable_ansi()?;
        buffer.write(&changes);
        Ok(Self { buffer, output: Output::new(depth), undo })
    }
}

impl Screen for AnsiScreen {
    fn buffer(&self) -> &ScreenBuffer {
        &self.buffer
    }

    fn invalidate(&mut self) {
        self.output.invalidate();
    }

    fn write_sequence(&mut self, sequence: &str) -> nibbler_plugin_api::Result<()> {
        self.buffer.write(sequence);
        Ok(())
    }

    fn draw(&mut self, grid: &Grid) {
        self.buffer.write(&self.output.update(grid));
    }
}

impl Drop for AnsiScreen {
    fn drop(&mut self) {
        self.buffer.write(&self.undo);
    }
}
