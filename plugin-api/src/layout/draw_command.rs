//! The result of laying out panels.

use crate::{Color, Point, Rect};

/// One part of a panel to draw. Coordinates are whole numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum DrawCommand {
    /// The background of a dialog or a message, or a part of a control.
    Background {
        /// The area to fill.
        rect: Rect,
        /// The colour to fill it with.
        fill: Color,
        /// The colour of a dialog's border. Nothing else has one.
        edge: Option<Color>,
    },
    /// The highlight behind a selected line. The line's label is the next command.
    Selection {
        /// The line's area.
        rect: Rect,
        /// The colour at full strength. Fade it, so that the text stays legible.
        color: Color,
    },
    /// One row of text.
    Text {
        /// The top left corner.
        at: Point,
        /// The characters, which may be none.
        text: String,
        /// Their colour.
        color: Color,
        /// The height, in rows.
        scale: f32,
    },
}

impl DrawCommand {
    pub(super) fn fill(rect: Rect, fill: Color) -> Self {
        let floor = |point: Point| Point::new(point.x.floor(), point.y.floor());
        let rect = Rect::between(floor(rect.origin), floor(rect.end()));
        Self::Background { rect, fill, edge: None }
    }

    pub(super) fn text(x: f32, y: f32, text: &str, color: Color, scale: f32) -> Self {
        Self::Text { at: Point::new(x.floor(), y.floor()), text: text.into(), color, scale }
    }
}
