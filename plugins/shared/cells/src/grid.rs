//! A screen of characters. Control characters are replaced, so none reaches the terminal.

use crate::display::TextDisplay;
use nibbler_plugin_api::{Color, Point, Rect};
use std::fmt;
use unicode_width::UnicodeWidthChar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub symbol: char,
    pub foreground: Color,
    pub background: Color,
    /// Whether the cell is in a menu's selected row, whose tint a display with few colours lacks.
    pub is_selected: bool,
}

impl Cell {
    /// The symbol of a cell that the wide character on its left covers.
    pub const CONTINUATION: char = '\0';
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) display: TextDisplay,
    cells: Vec<Cell>,
}

impl Grid {
    pub(crate) fn new(display: TextDisplay, background: Color) -> Self {
        let count = usize::from(display.columns) * usize::from(display.rows);
        let blank = Cell { symbol: ' ', foreground: background, background, is_selected: false };
        Self { display, cells: vec![blank; count] }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.display.columns.max(1).into())
    }

    fn cell(&mut self, column: i32, row: i32) -> Option<&mut Cell> {
        let columns = i32::from(self.display.columns);
        if row < 0 || !(0..columns).contains(&column) {
            return None;
        }
        self.cells.get_mut(row as usize * columns as usize + column as usize)
    }

    /// Writes `symbol` over the cell's background, and returns its width in columns.
    pub(crate) fn put(&mut self, column: i32, row: i32, symbol: char, foreground: Color) -> i32 {
        let width = match symbol.width() {
            Some(0) => return 0,
            Some(width) if self.display.charset.has(symbol) => width.min(2) as i32,
            _ => return self.put(column, row, '?', foreground),
        };
        let mut columns = column..column.saturating_add(width);
        if columns.clone().all(|column| self.cell(column, row).is_some()) {
            for column in columns.clone() {
                self.erase(column, row);
            }
            for (symbol, column) in [symbol, Cell::CONTINUATION].into_iter().zip(&mut columns) {
                if let Some(cell) = self.cell(column, row) {
                    cell.symbol = symbol;
                    cell.foreground = foreground;
                }
            }
        }
        width
    }

    /// Blanks a cell, and the other half of a wide character that is on it.
    fn erase(&mut self, column: i32, row: i32) {
        let mut is_continuation =
            |column| self.cell(column, row).is_some_and(|it| it.symbol == Cell::CONTINUATION);
        let first = if is_continuation(column) { column - 1 } else { column };
        let last = if is_continuation(column + 1) { column + 1 } else { column };
        for column in first..=last {
            if let Some(cell) = self.cell(column, row) {
                cell.symbol = ' ';
            }
        }
    }

    pub(crate) fn fill(&mut self, column: i32, row: i32, color: Color) {
        if let Some(cell) = self.cell(column, row) {
            cell.background = color.over(cell.background);
            cell.is_selected = false;
            self.erase(column, row);
        }
    }

    pub(crate) fn write(&mut self, at: Point, text: &str, foreground: Color) {
        let mut column = at.x as i32;
        for symbol in text.chars() {
            column = column.saturating_add(self.put(column, at.y as i32, symbol, foreground));
        }
    }

    pub(crate) fn draw_background(&mut self, rect: Rect, fill: Color, edge: Option<Color>) {
        let (left, top) = (rect.origin.x as i32, rect.origin.y as i32);
        let (right, bottom) = (rect.end().x as i32 - 1, rect.end().y as i32 - 1);
        let frame = if self.display.charset.has('─') {
            ["╭─╮", "│ │", "╰─╯"]
        } else {
            ["+-+", "| |", "+-+"]
        };
        // The index of the frame's near side, its middle or its far side.
        let part =
            |at: i32, first: i32, last: i32| usize::from(at > first) + usize::from(at == last);
        for (column, row) in (top..=bottom).flat_map(|row| (left..=right).map(move |it| (it, row)))
        {
            self.fill(column, row, Color { a: 255, ..fill });
            let symbol = frame[part(row, top, bottom)].chars().nth(part(column, left, right));
            if let Some((symbol, edge)) = symbol.zip(edge) {
                self.put(column, row, symbol, edge);
            }
        }
    }

    pub(crate) fn draw_selection(&mut self, rect: Rect, color: Color) {
        let left = rect.origin.x as i32;
        let row = rect.origin.y as i32;
        for column in left..rect.end().x as i32 {
            self.fill(column, row, color.faded(0.25));
            if let Some(cell) = self.cell(column, row) {
                cell.is_selected = true;
            }
        }
    }
}

/// Writes the symbols without colours, and without trailing spaces.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rows().try_for_each(|row| {
            let symbols = row.iter().map(|cell| cell.symbol).filter(|&it| it != Cell::CONTINUATION);
            writeln!(out, "{}", String::from_iter(symbols).trim_end())
        })
    }
}
