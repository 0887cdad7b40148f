//! Paints an outline as bands of colour. A band that fades over one pixel smooths the edge, and a
//! wider one glows, so no blur or multisampling is needed: both are slow in software OpenGL.

use crate::outline::Ray;
use crate::shapes::{ShapePainter, vertex};
use macroquad::models::Vertex;
use nibbler_plugin_api::{Color, Point};

/// A line round a shape: `fraction` of the way along each ray, and `offset` pixels further.
#[derive(Clone, Copy)]
struct Contour {
    fraction: f32,
    offset: f32,
    color: Color,
}

fn half_pixel() -> f32 {
    0.5 / macroquad::window::screen_dpi_scale()
}

fn edge(offset: f32, color: Color) -> Contour {
    Contour { fraction: 1.0, offset, color }
}

fn contour_vertex(ray: &Ray, contour: Contour) -> Vertex {
    let length = (ray.length * contour.fraction + contour.offset).max(0.0);
    vertex(ray.origin + ray.direction * length, contour.color)
}

/// The colour in the middle of a raised shape.
pub fn highlight(color: Color) -> Color {
    color.mix(Color::WHITE, 0.2)
}

impl ShapePainter {
    /// Draws from the outside in, so that the inner band is on top where a tight corner overlaps
    /// itself.
    fn draw_bands(&self, outline: &[Ray], contours: &[Contour]) {
        for pair in contours.windows(2).rev() {
            let rays = outline.iter().chain(outline.first());
            let vertices: Vec<_> = rays
                .flat_map(|ray| [contour_vertex(ray, pair[0]), contour_vertex(ray, pair[1])])
                .collect();
            self.draw_strip(&vertices);
        }
    }

    /// Fills the polygon of the rays' origins, all of which must be visible from `centre`.
    pub fn fill_interior(&self, outline: &[Ray], centre: Point, color: Color) {
        let mut origins: Vec<_> = outline.iter().map(|ray| ray.origin).collect();
        origins.dedup();
        let rim = origins.into_iter().map(|at| vertex(at, color)).collect();
        self.draw_fan(vertex(centre, color), rim);
    }

    pub fn fill_flat(&self, outline: &[Ray], color: Color) {
        let inside = Contour { fraction: 0.0, offset: 0.0, color };
        self.draw_bands(
            outline,
            &[inside, edge(-half_pixel(), color), edge(half_pixel(), color.faded(0.0))],
        );
    }

    /// Shades the shape like a tube: light in the middle and dark at the edge.
    pub fn fill_raised(&self, outline: &[Ray], color: Color) {
        let inside = |fraction, color| Contour { fraction, offset: 0.0, color };
        let rim = color.mix(Color::BLACK, 0.3);
        let contours = [
            inside(0.0, highlight(color)),
            inside(0.55, color),
            edge(-half_pixel(), rim),
            edge(half_pixel(), rim.faded(0.0)),
        ];
        self.draw_bands(outline, &contours);
    }

    pub fn draw_glow(&self, outline: &[Ray], color: Color, radius: f32) {
        self.draw_bands(
            outline,
            &[
                edge(-half_pixel(), color),
                edge(0.35 * radius, color.faded(0.32)),
                edge(radius, color.faded(0.0)),
            ],
        );
    }

    /// Draws a line of `width` just inside the edge.
    pub fn draw_border(&self, outline: &[Ray], color: Color, width: f32) {
        let half = half_pixel();
        let clear = color.faded(0.0);
        let inner = -width.max(2.0 * half);
        self.draw_bands(
            outline,
            &[
                edge(inner - half, clear),
                edge(inner + half, color),
                edge(-half, color),
                edge(half, clear),
            ],
        );
    }
}
