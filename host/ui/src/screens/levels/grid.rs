//! Where the tiles of a page of levels stand.

use crate::room::Room;
use nibbler_plugin_api::{Rect, Size};

const TILE: Size = Size::new(7.0, 5.0);
/// A row of stars is under each tile.
const PITCH: Size = Size::new(7.5, 6.0);
const BUTTON_WIDTH: f32 = 6.0;
/// With less width than this, the heading does not fit between the buttons.
const MIN_WIDTH_FOR_ONE_ROW: f32 = 30.0;
pub const MAX_PAGE_SIZE: usize = 15;

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    rows: usize,
    room: Room,
    buttons_top: f32,
    tiles_top: f32,
}

impl Grid {
    pub fn new(room: Room, max_columns: usize) -> Self {
        let heading = if room.can_scale { 1.3 } else { 1.0 };
        let buttons_top = if room.size.width < MIN_WIDTH_FOR_ONE_ROW { heading } else { 0.0 };
        let gap = if room.button_height > 1.0 { 0.5 } else { 1.0 };
        let tiles_top = buttons_top + room.button_height + gap;
        let columns = (room.size.width / PITCH.width) as usize;
        let columns = columns.min(max_columns);
        let rows = ((room.size.height - tiles_top) / PITCH.height) as usize;
        Self {
            columns,
            rows: rows.min(MAX_PAGE_SIZE / columns.max(1)),
            room,
            buttons_top,
            tiles_top,
        }
    }

    /// A display that has no room for tiles shows one level at a time.
    pub fn has_tiles(self) -> bool {
        self.columns > 1 && self.rows > 0
    }

    pub fn page_size(self) -> usize {
        if self.has_tiles() { self.columns * self.rows } else { 1 }
    }

    pub fn tile(self, index: usize) -> Rect {
        let span = self.columns as f32 * PITCH.width - (PITCH.width - TILE.width);
        let x = (self.room.size.width - span) / 2.0 + PITCH.width * (index % self.columns) as f32;
        let y = self.tiles_top + PITCH.height * (index / self.columns) as f32;
        Rect::new(x, y, TILE.width, TILE.height)
    }

    /// The buttons for the page before, and for the next one.
    pub fn buttons(self) -> [Rect; 2] {
        [1.0, self.room.size.width - 1.0 - BUTTON_WIDTH]
            .map(|x| Rect::new(x, self.buttons_top, BUTTON_WIDTH, self.room.button_height))
    }

    /// The three buttons under the tiles, where there is room for them.
    pub fn errands(self) -> impl Iterator<Item = Rect> {
        let Room { size, button_height, .. } = self.room;
        let y = self.tiles_top + self.rows as f32 * PITCH.height;
        let pitch = BUTTON_WIDTH + 1.0;
        let fits = y + button_height < size.height && 3.0 * pitch <= size.width;
        let rect = move |offset: f32| {
            Rect::new(
                (size.width - BUTTON_WIDTH) / 2.0 + offset * pitch,
                y,
                BUTTON_WIDTH,
                button_height,
            )
        };
        [-1.0, 0.0, 1.0].into_iter().filter(move |_| fits).map(rect)
    }

    pub fn heading_row(self) -> f32 {
        if self.buttons_top > 0.0 { 0.0 } else { (self.room.button_height - 1.0) / 2.0 }
    }

    /// The last row, if it is free and long enough for a sentence.
    pub fn footer_row(self) -> Option<f32> {
        let Size { width, height } = self.room.size;
        let is_free = self.tiles_top + self.rows as f32 * PITCH.height <= height - 1.0;
        (is_free && width >= MIN_WIDTH_FOR_ONE_ROW).then_some(height - 1.0)
    }
}
