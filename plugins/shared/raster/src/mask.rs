//! A shape as a set of dots, painted flat or with the outline and shading of pixel art.

use crate::canvas::Canvas;
use crate::ramp::Ramp;
use nibbler_plugin_api::{Color, Point, Rect};

#[derive(Default)]
pub struct Mask {
    /// One flag for each pixel of the canvas. All are false between shapes.
    is_set: Vec<bool>,
    indices: Vec<usize>,
}

impl Mask {
    /// Adds the dots in `within` whose centres are `covered`.
    pub fn add(&mut self, canvas: &Canvas, within: Rect, covered: impl Fn(Point) -> bool) {
        self.is_set.resize(canvas.pixels().len(), false);
        let (columns, rows) = canvas.clip(within.grown(0.5));
        for y in rows {
            for x in columns.clone() {
                let index = y * canvas.width() + x;
                if !self.is_set[index] && covered(Point::new(x as f32 + 0.5, y as f32 + 0.5)) {
                    self.is_set[index] = true;
                    self.indices.push(index);
                }
            }
        }
    }

    /// Paints the shape, lit from the top left if `is_raised`, and clears the mask.
    pub fn paint(&mut self, canvas: &mut Canvas, color: Color, is_raised: bool) {
        let width = canvas.width();
        let Ramp { outline, shade, light, .. } = color.into();
        for &index in &self.indices {
            let outside = |at: Option<usize>| at.and_then(|at| self.is_set.get(at)) == Some(&false);
            let edge_before =
                |dots| outside(index.checked_sub(dots)) || outside(index.checked_sub(dots * width));
            let edge_after =
                |dots| outside(Some(index + dots)) || outside(Some(index + dots * width));
            let color = if !is_raised {
                color
            } else if edge_before(1) || edge_after(1) {
                outline
            } else if edge_after(2) || outside(Some(index + 3 * width)) {
                shade
            } else if edge_before(2) {
                light
            } else {
                color
            };
            canvas.plot(index % width, index / width, color);
        }
        for index in self.indices.drain(..) {
            self.is_set[index] = false;
        }
    }
}
