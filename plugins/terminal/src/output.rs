//! The bytes that turn the last frame into the next.

use crate::palette::{Depth, Paint};
use nibbler_cells::{Cell, Grid};
use std::fmt::Write;

/// A cell as it is sent. A space has no ink, so that a change of ink under it costs nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown {
    symbol: char,
    paper: Paint,
    ink: Option<Paint>,
}

pub struct Output {
    depth: Depth,
    /// The last frame; empty when the screen's contents are not known.
    previous: Vec<Cell>,
    paper: Option<Paint>,
    ink: Option<Paint>,
    /// Row and column.
    cursor: Option<(usize, usize)>,
}

impl Output {
    pub fn new(depth: Depth) -> Self {
        let pen = (depth == Depth::None).then_some(Paint::Default);
        Self { depth, previous: Vec::new(), paper: pen, ink: pen, cursor: None }
    }

    /// Makes the next update draw everything.
    pub fn forget(&mut self) {
        *self = Self::new(self.depth);
    }

    pub fn update(&mut self, grid: &Grid) -> Vec<u8> {
        let mut changes = Vec::new();
        let mut previous = std::mem::take(&mut self.previous).into_iter();
        for (row, cells) in grid.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let old = previous.next();
                let changed =
                    old != Some(cell) && old.map(|old| self.shown(old)) != Some(self.shown(cell));
                if changed && cell.symbol != Cell::COVERED {
                    changes.push((row, column, self.shown(cell)));
                }
            }
            self.previous.extend(cells);
        }
        // A colour costs more to send than a move of the cursor, so each is sent once.
        changes.sort_by_key(|(.., cell)| (Some(cell.paper) != self.paper, cell.paper, cell.ink));
        let mut bytes = String::new();
        let columns = grid.rows().next().map_or(0, <[_]>::len);
        for (row, column, cell) in changes {
            self.move_to(row, column, &mut bytes);
            self.choose_colors(cell, &mut bytes);
            bytes.push(cell.symbol);
            // Terminals disagree about the width of emoji, and about the last column.
            let is_certain =
                cell.symbol < '\u{2600}' || ('\u{2800}'..='\u{28FF}').contains(&cell.symbol);
            let is_wide = self
                .previous
                .get(row * columns + column + 1)
                .is_some_and(|it| it.symbol == Cell::COVERED);
            self.cursor =
                (is_certain && !is_wide && column + 1 < columns).then_some((row, column + 1));
        }
        bytes.into_bytes()
    }

    fn shown(&self, Cell { symbol, ink, paper }: Cell) -> Shown {
        let ink = (symbol != ' ').then(|| self.depth.ink(ink, paper));
        Shown { symbol, paper: self.depth.paint(paper), ink }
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

    fn choose_colors(&mut self, cell: Shown, bytes: &mut String) {
        let paper = Some(cell.paper).filter(|&paper| self.paper.replace(paper) != Some(paper));
        let ink = cell.ink.filter(|&ink| self.ink.replace(ink) != Some(ink));
        let codes: Vec<_> =
            paper.map(|it| code(40, it)).into_iter().chain(ink.map(|it| code(30, it))).collect();
        if !codes.is_empty() {
            _ = write!(bytes, "\x1b[{}m", codes.join(";"));
        }
    }
}

/// `base` is 30 for ink and 40 for paper.
fn code(base: u8, paint: Paint) -> String {
    match paint {
        Paint::Default => format!("{}", base + 9),
        Paint::Basic(index @ 0..8) => format!("{}", base + index),
        Paint::Basic(index) => format!("{}", base + 52 + index),
        Paint::Indexed(index) => format!("{};5;{index}", base + 8),
        Paint::Exact(color) => format!("{};2;{};{};{}", base + 8, color.r, color.g, color.b),
    }
}
