//! Which squares of the edited level are in view, and where. The board has a border of one square.

use super::Editor;
use crate::room::Room;
use nibbler_engine::{BoardSize, Square};
use nibbler_plugin_api::{Point, Rect, Size};
use std::ops::Range;

/// The sides of a square in a window, in stage units.
const MIN_SIDE: f32 = 0.3;
const ZOOMED_SIDE: f32 = 1.6;
const MAX_SIDE: f32 = 2.4;
/// The squares that the keys keep in view beyond the cursor.
const LOOK_AHEAD: i32 = 2;

#[derive(Clone)]
pub struct BoardView {
    pub side: f32,
    /// Where the board's top left corner is, in view or not.
    origin: Point,
    size: BoardSize,
    /// The columns and the rows in view. The border is at -1.
    spans: [Range<i32>; 2],
}

impl BoardView {
    pub(crate) fn new(editor: &Editor, area: Rect, room: Room) -> Self {
        let size = editor.document().size();
        let [width, height] = [size.width(), size.height()].map(|side| f32::from(side) + 2.0);
        let fit =
            (area.size.width / width).min(area.size.height / height).clamp(MIN_SIDE, MAX_SIDE);
        let side = match editor.is_zoomed {
            _ if !room.can_scale => 1.0,
            true => fit.max(ZOOMED_SIDE),
            false => fit,
        };
        let axis = |start: f32, room: f32, length: u16, centre: u16, cursor: u16| {
            let (length, cursor) = (i32::from(length), i32::from(cursor));
            let count = ((room / side + 0.001) as i32).clamp(1, length + 2);
            let first = (i32::from(centre) - count / 2).clamp(cursor + 1 - count, cursor);
            let first = first.clamp(-1, length + 1 - count);
            let margin = (room - count as f32 * side) / 2.0;
            let margin = if side == 1.0 { margin.floor() } else { margin };
            (start + margin - first as f32 * side, first..first + count)
        };
        let Editor { centre, cursor, .. } = *editor;
        let (x, columns) = axis(area.origin.x, area.size.width, size.width(), centre.x, cursor.x);
        let (y, rows) = axis(area.origin.y, area.size.height, size.height(), centre.y, cursor.y);
        Self { side, origin: Point::new(x, y), size, spans: [columns, rows] }
    }

    pub fn rect(&self, square: Square) -> Rect {
        self.rect_at(square.x.into(), square.y.into())
    }

    /// The part of the board that is in view.
    pub fn floor(&self) -> Rect {
        let [columns, rows] = self.on_board();
        let corner = |x: u16, y: u16| self.rect(Square::new(x, y)).origin;
        Rect::between(corner(columns.start, rows.start), corner(columns.end, rows.end))
    }

    /// The board with its border, in view or not.
    pub fn whole(&self) -> Rect {
        let size = Size::new(self.size.width().into(), self.size.height().into()) * self.side;
        Rect { origin: self.origin, size }.grown(self.side)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let [columns, rows] = self.on_board();
        rows.flat_map(move |y| columns.clone().map(move |x| Square::new(x, y)))
    }

    /// The squares of the border that are in view.
    pub fn border(&self) -> impl Iterator<Item = Rect> {
        let [columns, rows] = self.spans.clone();
        let all = rows.flat_map(move |y| columns.clone().map(move |x| (x, y)));
        let is_outside =
            |&(x, y): &(i32, i32)| !self.size.contains(Square::new(x as u16, y as u16));
        all.filter(is_outside).map(|(x, y)| self.rect_at(x, y))
    }

    /// The square in view that is nearest to `point`.
    pub(crate) fn nearest(&self, point: Point) -> Square {
        let [columns, rows] = self.on_board();
        let along = |offset: f32, span: Range<u16>| {
            ((offset / self.side) as u16).min(span.end.saturating_sub(1)).max(span.start)
        };
        Square::new(along(point.x - self.origin.x, columns), along(point.y - self.origin.y, rows))
    }

    /// The centre that shows `cursor` and what lies beyond it, with as little scrolling as can be.
    pub(crate) fn centre_for(&self, cursor: Square) -> Square {
        let along = |span: &Range<i32>, cursor: u16| {
            let (count, cursor) = (span.len() as i32, i32::from(cursor));
            let ahead = LOOK_AHEAD.min((count - 1) / 2);
            (span.start.clamp(cursor + 1 + ahead - count, cursor - ahead) + count / 2).max(0) as u16
        };
        Square::new(along(&self.spans[0], cursor.x), along(&self.spans[1], cursor.y))
    }

    fn on_board(&self) -> [Range<u16>; 2] {
        let within =
            |span: &Range<i32>, side: u16| span.start.max(0) as u16..side.min(span.end as u16);
        [within(&self.spans[0], self.size.width()), within(&self.spans[1], self.size.height())]
    }

    fn rect_at(&self, x: i32, y: i32) -> Rect {
        let origin = self.origin + Point::new(x as f32, y as f32) * self.side;
        Rect { origin, size: Size::square(self.side) }
    }
}
