//! Draws on a console that has no escape sequences: in a buffer of its own, in 16 colours.

use super::screen::Screen;
use super::screen_buffer::ScreenBuffer;
use crate::palette::{BLACK, ColorDepth, GREY, TerminalColor};
use nibbler_cells::{Cell, Grid};
use nibbler_plugin_api::{Result, Setup};
use windows_sys::Win32::System::Console::{CHAR_INFO, CHAR_INFO_0};

pub struct CellScreen {
    buffer: ScreenBuffer,
    shell_screen: ScreenBuffer,
    depth: ColorDepth,
    /// The rows of the last frame; empty when the screen's contents are not known.
    previous: Vec<Vec<Cell>>,
}

impl CellScreen {
    pub fn open(setup: &Setup, shell_screen: ScreenBuffer, depth: ColorDepth) -> Result<Self> {
        // No bytes are needed: after a crash, the host restores the modes and the shown buffer.
        setup.set_terminal_undo(b"");
        let buffer = ScreenBuffer::create()?;
        buffer.show()?;
        buffer.hide_cursor();
        let depth = if depth == ColorDepth::None { depth } else { ColorDepth::Ansi16 };
        Ok(Self { buffer, shell_screen, depth, previous: Vec::new() })
    }
}

impl Screen for CellScreen {
    fn buffer(&self) -> &ScreenBuffer {
        &self.buffer
    }

    fn invalidate(&mut self) {
        self.previous.clear();
    }

    fn draw(&mut self, grid: &Grid) {
        for (row, cells) in grid.rows().enumerate() {
            let old = self.previous.get(row);
            let differs =
                |&column: &usize| old.and_then(|old| old.get(column)) != cells.get(column);
            let mut changed = (0..cells.len()).filter(differs);
            let Some(first) = changed.next() else { continue };
            let span = &cells[first..=changed.next_back().unwrap_or(first)];
            let span: Vec<_> = span.iter().map(|&cell| encode(cell, self.depth)).collect();
            self.buffer.write_cells(first as i16, row as i16, &span);
        }
        self.previous = grid.rows().map(Vec::from).collect();
    }
}

impl Drop for CellScreen {
    fn drop(&mut self) {
        _ = self.shell_screen.show();
    }
}

fn encode(cell: Cell, depth: ColorDepth) -> CHAR_INFO {
    let cell = depth.quantize(cell);
    let (background, foreground) = match (cell.background, cell.foreground) {
        (TerminalColor::Basic(background), Some(TerminalColor::Basic(text))) => (background, text),
        (TerminalColor::Basic(background), _) => (background, GREY),
        (TerminalColor::Reversed, _) => (GREY, BLACK),
        _ => (BLACK, GREY),
    };
    CHAR_INFO {
        Char: CHAR_INFO_0 { UnicodeChar: cell.symbol.try_into().unwrap_or(b'?'.into()) },
        Attributes: attribute(background) << 4 | attribute(foreground),
    }
}

/// The console has the bits for red and blue the other way round.
fn attribute(color: u8) -> u16 {
    (color & 0b1010 | (color & 0b1) << 2 | (color & 0b100) >> 2).into()
}
