//! Encodes the difference between two frames as escape sequences.

use crate::palette::{ColorDepth, TerminalCell, TerminalColor};
use nibbler_cells::{Cell, Grid};
use std::fmt::Write;

pub struct Output {
    depth: ColorDepth,
    /// The last frame; empty when the screen's contents are not known.
    previous: Vec<Cell>,
    background: Option<TerminalColor>,
    foreground: Option<TerminalColor>,
    /// The cursor's row and column, if known.
    cursor: Option<(usize, usize)>,
}

impl Output {
    pub fn new(depth: ColorDepth) -> Self {
        let initial_color = (depth == ColorDepth::None).then_some(TerminalColor::Default);
        Self {
            depth,
            previous: Vec::new(),
            background: initial_color,
            foreground: initial_color,
            cursor: None,
        }
    }

    /// Makes the next update draw everything.
    pub fn invalidate(&mut self) {
        self.previous = Vec::new();
        self.cursor = None;
        if self.depth != ColorDepth::None {
            self.background = None;
            self.foreground = None;
        }
    }

    pub fn update(&mut self, grid: &Grid) -> String {
        let mut changes = Vec::new();
        let mut previous = std::mem::take(&mut self.previous).into_iter();
        for (row, cells) in grid.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let old = previous.next();
                let changed = old != Some(cell)
                    && old.map(|old| self.depth.quantize(old)) != Some(self.depth.quantize(cell));
                if changed && cell.symbol != Cell::CONTINUATION {
                    changes.push((row, column, self.depth.quantize(cell)));
                }
            }
            self.previous.extend(cells);
        }
        // A colour takes more bytes than a cursor move, so cells are grouped by colour.
        changes.sort_by_key(|(.., cell)| {
            (Some(cell.background) != self.background, cell.background, cell.foreground)
        });
        let mut bytes = String::new();
        let columns = grid.rows().next().map_or(0, <[_]>::len);
        for (row, column, cell) in changes {
            self.move_to(row, column, &mut bytes);
            self.set_colors(cell, &mut bytes);
            bytes.push(cell.symbol);
            // Terminals disagree about the width of emoji, and about the last column.
            let has_known_width =
                cell.symbol < '\u{2600}' || ('\u{2800}'..='\u{28FF}').contains(&cell.symbol);
            let is_wide = self
                .previous
                .get(row * columns + column + 1)
                .is_some_and(|it| it.symbol == Cell::CONTINUATION);
            self.cursor =
                (has_known_width && !is_wide && column + 1 < columns).then_some((row, column + 1));
        }
        bytes
    }

    fn move_to(&self, row: usize, column: usize, bytes: &mut String) {
        _ = match self.cursor {
            Some(cursor) if cursor == (row, column) => Ok(()),
            Some((same, from)) if same == row && from < column => {
                write!(bytes, "\x1b[{}C", column - from)
            }
            Some((same, from)) if same == row => write!(bytes, "\x1b[{}D", from - column),
            _ => write!(bytes, "\x1b[{};{}H", row + 1, column + 1),
        };
    }

    fn set_colors(&mut self, cell: TerminalCell, bytes: &mut String) {
        let mut codes = Vec::new();
        if self.background != Some(cell.background) {
            self.background = Some(cell.background);
            codes.push(sgr_code(40, cell.background));
        }
        if let Some(foreground) = cell.foreground
            && self.foreground != Some(foreground)
        {
            self.foreground = Some(foreground);
            codes.push(sgr_code(30, foreground));
        }
        if !codes.is_empty() {
            _ = write!(bytes, "\x1b[{}m", codes.join(";"));
        }
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn sgr_code(base: u8, color: TerminalColor) -> String {
    match color {
        TerminalColor::Default => "0".into(),
        TerminalColor::Reversed => "7".into(),
        TerminalColor::Basic(index @ 0..8) => format!("{}", base + index),
        TerminalColor::Basic(index) => format!("{}", base + 52 + index),
        TerminalColor::Indexed(index) => format!("{};5;{index}", base + 8),
        TerminalColor::Rgb(color) => format!("{};2;{};{};{}", base + 8, color.r, color.g, color.b),
    }
}
