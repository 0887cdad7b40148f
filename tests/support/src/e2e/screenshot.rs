//! Finds the game's panels in a picture of the screen, by the default theme's colours.

use std::ops::Range;

const PANEL: u32 = 0x241F4A;
/// A quarter of the accent colour, over the panel's.
const SELECTION: u32 = 0x334D59;
/// A row of a panel has at least this many pixels of its colour.
const MIN_PANEL_WIDTH: usize = 120;

pub struct Screenshot {
    /// The rows of pixels, as RGB.
    pub rows: Vec<Vec<u32>>,
}

impl Screenshot {
    /// Reads the XWD format, in which Xvfb keeps its screen.
    pub fn from_dump(dump: &[u8]) -> Self {
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
        let to_pixels = |row: &[u8]| {
            row.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xFFFFFF).collect()
        };
        Self { rows: dump[field(0) + 12 * field(19)..].chunks(field(12)).map(to_pixels).collect() }
    }

    /// The rows of a menu's cursor.
    pub fn selection(&self) -> Option<Range<usize>> {
        self.tallest_band(SELECTION)
    }

    fn dialog(&self) -> Option<Range<usize>> {
        self.tallest_band(PANEL)
    }

    /// The columns in which these rows have text in the theme's main colour.
    pub fn text_columns(&self, rows: Range<usize>) -> Vec<usize> {
        let has_text = |&x: &usize| self.rows[rows.clone()].iter().any(|row| is_text(row[x]));
        (0..self.rows[0].len()).filter(has_text).collect()
    }

    /// The last pixel of such text in these rows.
    pub fn end_of_text(&self, rows: Range<usize>) -> Option<[usize; 2]> {
        rows.rev().find_map(|y| Some([self.rows[y].iter().rposition(|&it| is_text(it))?, y]))
    }

    /// The last pixel of such text in a dialog, beside which there may be stars.
    pub fn end_of_dialog_text(&self) -> Option<[usize; 2]> {
        self.dialog()?.rev().find_map(|y| {
            let is_panel = |&it: &u32| is_near(it, PANEL, 3);
            let (left, right) =
                (self.rows[y].iter().position(is_panel)?, self.rows[y].iter().rposition(is_panel)?);
            Some([left + self.rows[y][left..right].iter().rposition(|&it| is_text(it))?, y])
        })
    }

    fn is_in_band(&self, y: usize, colour: u32) -> bool {
        self.rows[y].iter().filter(|&&it| is_near(it, colour, 3)).count() >= MIN_PANEL_WIDTH
    }

    fn tallest_band(&self, colour: u32) -> Option<Range<usize>> {
        let rows: Vec<_> = (0..self.rows.len()).filter(|&y| self.is_in_band(y, colour)).collect();
        let band = rows.chunk_by(|one, next| one + 1 == *next).max_by_key(|band| band.len())?;
        (band.len() > 8).then(|| band[0]..band[0] + band.len())
    }
}

/// The edges of smooth text are darker. The frame of a window is grey or white, and never bluish.
fn is_text(pixel: u32) -> bool {
    let [_, red, green, blue] = pixel.to_be_bytes();
    is_near(pixel, 0xF2F5FF, 70) && blue > green && (4..30).contains(&blue.saturating_sub(red))
}

fn is_near(pixel: u32, colour: u32, tolerance: u8) -> bool {
    pixel
        .to_be_bytes()
        .into_iter()
        .zip(colour.to_be_bytes())
        .all(|(a, b)| a.abs_diff(b) <= tolerance)
}
