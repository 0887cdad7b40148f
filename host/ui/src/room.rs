//! The space that a screen has for its picture. Lengths are in stage units, of which a terminal gives
//! each two columns and a row.

use nibbler_plugin_api::{Capacity, Size};
use std::ops::RangeInclusive;

/// It fits a terminal of 80 x 24, with the rows for the status and the hints.
pub const USUAL_SIZE: Size = Size::new(40.0, 22.0);
const MAX_HEIGHT: f32 = 40.0;

/// The pixels in a unit of a window's [`Capacity::lettered`], and of a small window's picture.
const PIXELS_WHEN_LETTERED: f32 = 8.0;
const PIXELS_WHEN_SMALL: f32 = 19.0;
/// The widths of a phone that is upright, and the heights between the bars of one on its side.
const UPRIGHT_WIDTHS: RangeInclusive<f32> = 320.0..=440.0;
const SIDEWAYS_HEIGHTS: RangeInclusive<f32> = 232.0..=352.0;
const FINGER_PIXELS: f32 = 45.0;
/// A small window's letters have this width. A larger window's grow with it.
const PIXELS_IN_LETTER: f32 = 7.5;
const MAX_WINDOW_COLUMNS: f32 = 80.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub size: Size,
    pub button_height: f32,
    /// About how many characters a row of the status has room for.
    pub status_columns: usize,
    /// Whether the display has pixels, and so can show things that are smaller than a unit.
    pub can_scale: bool,
}

impl Room {
    /// Whether the display is a window that is much higher than wide.
    pub fn is_upright(self) -> bool {
        self.can_scale && self.size.height > 1.5 * self.size.width
    }
}

impl Default for Room {
    fn default() -> Self {
        Self { size: USUAL_SIZE, button_height: 1.0, status_columns: 80, can_scale: false }
    }
}

impl From<Capacity> for Room {
    fn from(capacity: Capacity) -> Self {
        // A terminal can do no more than halve its squares.
        let can_scale = capacity.most.width > 4.0 * capacity.comfortable.width;
        let pixels = capacity.lettered * PIXELS_WHEN_LETTERED;
        let is_phone = can_scale
            && if pixels.width < pixels.height {
                UPRIGHT_WIDTHS.contains(&pixels.width)
            } else {
                SIDEWAYS_HEIGHTS.contains(&pixels.height)
            };
        let fits =
            USUAL_SIZE.fits(capacity.comfortable) || (USUAL_SIZE * 2.0).fits(capacity.lettered);
        let Size { width, height } = match can_scale {
            _ if fits && !is_phone => USUAL_SIZE,
            true => pixels * PIXELS_WHEN_SMALL.recip(),
            false => capacity.comfortable,
        };
        let width = width.floor().clamp(1.0, USUAL_SIZE.width);
        let height = height.floor().clamp(1.0, MAX_HEIGHT);
        let button_height = if is_phone { FINGER_PIXELS / PIXELS_WHEN_SMALL } else { 1.0 };
        let status_columns = match can_scale {
            true => (pixels.width / PIXELS_IN_LETTER).min(MAX_WINDOW_COLUMNS),
            false => capacity.lettered.width,
        } as usize;
        Self { size: Size::new(width, height), button_height, status_columns, can_scale }
    }
}
