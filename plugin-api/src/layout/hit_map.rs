//! Finds what lies at a point of the display.

use crate::extensions::pointer::*;
use crate::{Point, Rect};
use std::ops::Range;

/// Where the stage and the lines of the panels were drawn. The map borrows nothing, so it can be
/// kept from `draw` until the next `poll`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HitMap {
    /// The stage's area of the display.
    stage: Rect,
    /// The part of the stage that is shown in that area.
    view: Rect,
    /// A later area covers an earlier one.
    areas: Vec<Area>,
}

#[derive(Clone, Debug, PartialEq)]
struct Area {
    rect: Rect,
    place: Place,
    /// The left and right ends of the text.
    text: Range<f32>,
}

impl HitMap {
    /// What the pointer is on at `point`. The margin round the stage counts as more of the stage.
    pub fn place_at(&self, point: Point) -> Place {
        if let Some(Area { place, text, .. }) =
            self.areas.iter().rev().find(|area| area.rect.contains(point))
        {
            let along = (point.x - text.start) / (text.end - text.start);
            return Place { along: if along.is_finite() { along } else { place.along }, ..*place };
        }
        let offset = point - self.stage.origin;
        let stage = self.stage.size;
        let view = self.view.size;
        let at = self.view.origin
            + Point::new(
                offset.x * view.width / stage.width,
                offset.y * view.height / stage.height,
            );
        if at.length().is_finite() { Place::on_stage(at) } else { Place::default() }
    }

    pub(super) fn new(stage: Rect, view: Rect) -> Self {
        Self { stage, view, areas: Vec::new() }
    }

    pub(super) fn add(&mut self, rect: Rect, place: Place) {
        self.areas.push(Area { rect, place, text: 0.0..0.0 });
    }

    /// Adds an area in which a place's `along` runs from 0 to 1 over `span`.
    pub(super) fn add_span(&mut self, rect: Rect, place: Place, span: Range<f32>) {
        self.areas.push(Area { rect, place, text: span });
    }

    /// Adds a line's `row`. The value's part of the row begins a little before the value's text.
    pub(super) fn add_line(
        &mut self,
        row: Rect,
        (panel, line): (u32, usize),
        label: Range<f32>,
        value: Range<f32>,
        margin: f32,
    ) {
        let place = |part| Place::on_line(panel, line as u32, part, 0.0);
        self.areas.push(Area { rect: row, place: place(PART_LABEL), text: label });
        if !value.is_empty() {
            let rect = Rect::between(Point::new(value.start - margin, row.origin.y), row.end());
            self.areas.push(Area { rect, place: place(PART_VALUE), text: value });
        }
    }
}
