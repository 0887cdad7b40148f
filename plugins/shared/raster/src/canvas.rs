//! A buffer of pixels. Everything drawn on it is clipped to it.

use nibbler_layout::{clip_rect, rects_around};
use nibbler_plugin_api::{Color, Point, Rect, Size};
use std::ops::Range;

/// Bayer's matrix: the order in which dots are set as a colour becomes more opaque.
const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

#[derive(Default)]
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<u32>,
}

impl Canvas {
    /// The pixels as `0xRRGGBB`, row after row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// Old pixels are not cleared, so the caller must paint the whole canvas.
    pub(crate) fn resize(&mut self, width: usize, height: usize) {
        (self.width, self.height) = (width, height);
        self.pixels.resize(width * height, 0);
    }

    /// Paints `whole`, except for `hole`, over whatever was there.
    pub(crate) fn clear_around(&mut self, hole: Rect, whole: Rect, color: Color) {
        for rect in rects_around(hole, whole) {
            self.fill(rect, Color { a: 255, ..color });
        }
    }

    /// The columns and rows whose centres are in `rect`.
    pub(crate) fn clip(&self, rect: Rect) -> (Range<usize>, Range<usize>) {
        let range = |from: f32, to: f32, limit: usize| {
            let to = (to.round() as usize).min(limit);
            (from.round() as usize).min(to)..to
        };
        (
            range(rect.origin.x, rect.end().x, self.width),
            range(rect.origin.y, rect.end().y, self.height),
        )
    }

    /// A translucent colour is dithered, since blending would add colours to the palette.
    pub(crate) fn plot(&mut self, x: usize, y: usize, color: Color) {
        if color.a > 16 * DITHER[y % 4][x % 4] + 8 {
            self.pixels[y * self.width + x] = color.hex();
        }
    }

    /// Plots each dot of `rect` to which `shade` gives a colour, by that dot's centre.
    pub(crate) fn shade(&mut self, rect: Rect, shade: impl Fn(Point) -> Option<Color>) {
        let (columns, rows) = self.clip(rect);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            if let Some(color) = shade(Point::new(x as f32 + 0.5, y as f32 + 0.5)) {
                self.plot(x, y, color);
            }
        }
    }

    /// Copies what is inside `within` of an opaque, square `tile`, with its corner at `corner`.
    pub(crate) fn stamp(&mut self, tile: &[u32], side: usize, corner: Point, within: Rect) {
        let (columns, rows) =
            self.clip(clip_rect(Rect { origin: corner, size: Size::square(side as f32) }, within));
        if columns.is_empty() {
            return;
        }
        for y in rows {
            let first = ((y as f32 - corner.y) as usize) * side
                + (columns.start as f32 - corner.x) as usize;
            self.pixels[y * self.width..][columns.clone()]
                .copy_from_slice(&tile[first..][..columns.len()]);
        }
    }

    /// Blends one pixel, for the smooth edge of a letter.
    pub(crate) fn blend(&mut self, x: i32, y: i32, color: Color) {
        let is_inside = (0..self.width as i32).contains(&x) && y >= 0;
        if is_inside && let Some(pixel) = self.pixels.get_mut(y as usize * self.width + x as usize)
        {
            *pixel = color.over(Color::rgb(*pixel)).hex();
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, color: Color) {
        let (columns, rows) = self.clip(rect);
        rows.for_each(|y| self.fill_row(columns.clone(), y, color));
    }

    /// Blends `color` over an area that has one colour, and so adds only one to the palette.
    pub(crate) fn tint(&mut self, rect: Rect, color: Color) {
        let (columns, rows) = self.clip(rect);
        for y in rows {
            for x in columns.clone() {
                self.blend(x as i32, y as i32, color);
            }
        }
    }

    pub(crate) fn fill_row(&mut self, columns: Range<usize>, y: usize, color: Color) {
        if color.a == 255 {
            self.pixels[y * self.width..][columns].fill(color.hex());
        } else {
            columns.for_each(|x| self.plot(x, y, color));
        }
    }

    pub(crate) fn draw_border(&mut self, rect: Rect, thickness: f32, color: Color) {
        let Point { x, y } = rect.origin;
        let size = rect.size;
        let end = rect.end();
        self.fill(Rect::new(x, y, size.width, thickness), color);
        self.fill(Rect::new(x, end.y - thickness, size.width, thickness), color);
        self.fill(Rect::new(x, y, thickness, size.height), color);
        self.fill(Rect::new(end.x - thickness, y, thickness, size.height), color);
    }

    /// Copies `source` to `corner`, with each of its pixels `zoom` wide and high, and returns its area.
    pub(crate) fn blit_scaled(&mut self, source: &Self, corner: Point, zoom: usize) -> Rect {
        let size = Size::new((source.width * zoom) as f32, (source.height * zoom) as f32);
        let area = Rect { origin: corner, size };
        let (columns, rows) = self.clip(area);
        for (row, y) in source.pixels.chunks(source.width.max(1)).zip(rows.clone().step_by(zoom)) {
            let first = y * self.width + columns.start..y * self.width + columns.end;
            let line = &mut self.pixels[first.clone()];
            if zoom == 2 && line.len().is_multiple_of(2) {
                for (pair, &pixel) in line.as_chunks_mut().0.iter_mut().zip(row) {
                    *pair = [pixel; 2];
                }
            } else {
                for (run, &pixel) in line.chunks_mut(zoom).zip(row) {
                    run.fill(pixel);
                }
            }
            for copy in 1..zoom.min(rows.end - y) {
                self.pixels.copy_within(first.clone(), first.start + copy * self.width);
            }
        }
        area
    }
}
