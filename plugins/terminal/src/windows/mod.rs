//! A Windows console. Its input is records, and its output is escape sequences where it obeys them.

mod abilities;
mod ansi_screen;
mod cell_screen;
mod handle;
mod input;
mod input_buffer;
mod keys;
mod mouse;
mod screen;
mod screen_buffer;
#[cfg(test)]
mod tests;

use crate::emulator::env_var;
use crate::palette::ColorDepth;
use abilities::Abilities;
use ansi_screen::AnsiScreen;
use cell_screen::CellScreen;
use input::Input;
use input_buffer::InputBuffer;
use nibbler_cells::{Charset, Grid, TextDisplay};
use nibbler_plugin_api::abi::EVENT_CLOSE;
use nibbler_plugin_api::{Event, Result, Setup};
use nibbler_terminal_input::report::Report;
use screen::Screen;
use screen_buffer::ScreenBuffer;
use std::time::{Duration, Instant};

pub struct Device {
    screen: Box<dyn Screen>,
    charset: Charset,
    color: bool,
    input_buffer: InputBuffer,
    input: Input,
}

impl Device {
    pub fn open(setup: &Setup, depth: Option<ColorDepth>, has_mouse: bool) -> Result<Self> {
        let no_console = |error| format!("there is no terminal: CONOUT$: {error}");
        let shell_screen = ScreenBuffer::open_active().map_err(no_console)?;
        let Abilities { obeys_ansi, charset } = Abilities::detect()?;
        // A console has true colour if it has sequences at all, and sets no variable to say so.
        let depth = depth.unwrap_or(match ColorDepth::detect(env_var) {
            ColorDepth::None => ColorDepth::None,
            _ => ColorDepth::TrueColor,
        });
        let screen: Box<dyn Screen> = if obeys_ansi {
            Box::new(AnsiScreen::open(setup, shell_screen, depth)?)
        } else {
            Box::new(CellScreen::open(setup, shell_screen, depth)?)
        };
        let input_buffer = InputBuffer::open(has_mouse)?;
        let input = Input::new(Instant::now());
        Ok(Self { screen, charset, color: depth != ColorDepth::None, input_buffer, input })
    }

    pub fn display(&self) -> TextDisplay {
        let (columns, rows) = self.screen.buffer().size();
        TextDisplay { columns, rows, charset: self.charset, color: self.color }
    }

    pub fn has_releases(&self) -> bool {
        self.input.has_releases()
    }

    /// Makes the next `draw` write everything.
    pub fn invalidate(&mut self) {
        self.screen.invalidate();
    }

    pub fn write(&mut self, sequence: &str) -> Result<()> {
        self.screen.write_sequence(sequence)
    }

    pub fn draw(&mut self, grid: &Grid) {
        self.screen.draw(grid);
    }

    /// Returns at the first records, such as that of a resize, or at the timeout.
    pub fn read_events(&mut self, timeout: Duration) -> Vec<Report> {
        match self.input_buffer.read(timeout) {
            Ok(records) => self.input.decode(&records, Instant::now()),
            Err(_) => vec![Report::Event(Event::new(EVENT_CLOSE))],
        }
    }
}
