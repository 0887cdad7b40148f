//! The size and abilities of a character display.

use crate::charset::Charset;
use nibbler_plugin_api::layout::Metrics;
use nibbler_plugin_api::{Capacity, Size};
use unicode_width::UnicodeWidthStr;

pub(crate) const HALF_BLOCK: char = '▀';

/// A display of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextDisplay {
    pub columns: u16,
    pub rows: u16,
    pub charset: Charset,
    pub color: bool,
}

impl TextDisplay {
    pub fn capacity(self) -> Capacity {
        let room = self.metrics().available_size();
        let max_stage_size = self.max_stage_size();
        let most =
            Size { height: max_stage_size.height * self.squares_per_row(), ..max_stage_size };
        let comfortable = Size { width: (room.width / 2.0).floor(), ..room };
        Capacity { comfortable, playable: most, lettered: max_stage_size, most, flags: 0 }
    }

    pub fn metrics(self) -> Metrics<'static> {
        let screen = Size::new(self.columns.into(), self.rows.into());
        let measure = &|text: &str| text.width() as f32;
        Metrics { screen, row: 1.0, gap: 2.0, padding: 0.0, inset: 1.0, title_scale: 1.0, measure }
    }

    /// The cells that a stage can use if the hints are left out.
    pub(crate) fn max_stage_size(self) -> Size {
        Size::new(self.columns.into(), self.rows.saturating_sub(1).into())
    }

    /// Half blocks put two squares in a row of cells, but need colour.
    pub(crate) fn squares_per_row(self) -> f32 {
        if self.charset.has(HALF_BLOCK) && self.color { 2.0 } else { 1.0 }
    }
}
