//! The measurements of a display and its font, and the stage's place on that display.

use crate::{Point, Rect, Size};
use std::ops::RangeInclusive;

/// A display whose sides have these lengths, in pixels, is taken for a phone's.
const PHONE_SHORT_SIDE: RangeInclusive<f32> = 320.0..=440.0;
const PHONE_LONG_SIDE: RangeInclusive<f32> = 560.0..=1000.0;
/// The least height of anything that a finger has to hit, in pixels.
const FINGER: f32 = 44.0;
/// No font has rows of fewer pixels, so such a display counts in cells.
const MIN_PIXELS_IN_ROW: f32 = 5.0;

/// A display and its font.
pub struct Metrics<'a> {
    /// The size of the whole display.
    pub screen: Size,
    /// The height of a line of text.
    pub row: f32,
    /// The space between two pieces of text on one line.
    pub gap: f32,
    /// The space above and below the text of a bar.
    pub padding: f32,
    /// The distance from a dialog's top or bottom edge to its text.
    pub inset: f32,
    /// How much larger a dialog's title is.
    pub title_scale: f32,
    /// Returns the width of a string.
    pub measure: &'a dyn Fn(&str) -> f32,
}

impl Metrics<'_> {
    /// The height of the status bar or the hints.
    pub fn bar_height(&self) -> f32 {
        self.pressable(self.row + 2.0 * self.padding)
    }

    /// The space for the stage between the two bars.
    pub fn available_size(&self) -> Size {
        Size::new(self.screen.width, (self.screen.height - 2.0 * self.bar_height()).max(0.0))
    }

    /// Centres a stage of `size`. A stage that is taller than `available_size` covers the hints.
    pub fn place_stage(&self, size: Size) -> Rect {
        let margin = self.available_size().half() - size.half();
        Rect {
            origin: Point::new(margin.x.floor(), self.bar_height() + margin.y.max(0.0).floor()),
            size,
        }
    }

    /// Centres a view of this size, as large as fits between the bars and with square units. A view
    /// with no size gets all the space.
    pub fn fit_stage(&self, view: Size) -> Rect {
        let room = self.available_size();
        let scale = (room.width / view.width).min(room.height / view.height);
        self.place_stage(if scale.is_finite() && scale > 0.0 { view * scale } else { room })
    }

    /// Whether the display is a window of a phone's size, upright or on its side.
    pub fn is_phone(&self) -> bool {
        let Size { width, height } = self.screen;
        self.has_pixels()
            && PHONE_SHORT_SIDE.contains(&width.min(height))
            && PHONE_LONG_SIDE.contains(&width.max(height))
    }

    pub(super) fn has_pixels(&self) -> bool {
        self.row >= MIN_PIXELS_IN_ROW
    }

    /// The height for something that can be pressed, and that needs `height` for its text.
    pub(super) fn pressable(&self, height: f32) -> f32 {
        if self.is_phone() { height.max(FINGER) } else { height }
    }

    pub(super) fn text_width(&self, text: &str) -> f32 {
        (self.measure)(text)
    }
}
