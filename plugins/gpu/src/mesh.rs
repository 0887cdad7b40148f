//! Paints an outline as bands of colour. A band that fades over one pixel smooths the edge, and a
//! wider one glows, so no blur or multisampling is needed: both are slow in software OpenGL.

use crate::brush::{Brush, vertex};
use crate::outline::Spoke;
use macroquad::models::Vertex;
use nibbler_plugin_api::{Color, Point};

/// In one call to macroquad. Each of its batches gets buffers for a few such calls, however little it holds.
pub const MOST_VERTICES: usize = 256;

/// A line round a shape: `share` of the way along each spoke, and `beyond` pixels further.
#[derive(Clone, Copy)]
struct Contour {
    share: f32,
    beyond: f32,
    color: Color,
}

fn half_pixel() -> f32 {
    0.5 / macroquad::window::screen_dpi_scale()
}

fn edge(beyond: f32, color: Color) -> Contour {
    Contour { share: 1.0, beyond, color }
}

fn on(spoke: &Spoke, contour: Contour) -> Vertex {
    let length = (spoke.length * contour.share + contour.beyond).max(0.0);
    vertex(spoke.root + spoke.direction * length, contour.color)
}

/// The colour in the middle of a raised shape.
pub fn highlight(color: Color) -> Color {
    color.mix(Color::WHITE, 0.2)
}

impl Brush {
    /// From the outside in, so that where a tight corner overlaps itself the inside wins.
    fn bands(&self, outline: &[Spoke], contours: &[Contour]) {
        for pair in contours.windows(2).rev() {
            for first in (0..outline.len()).step_by(MOST_VERTICES / 2 - 1) {
                let spokes = outline[first..].iter().chain(&outline[..1]).take(MOST_VERTICES / 2);
                let vertices: Vec<_> =
                    spokes.flat_map(|spoke| [on(spoke, pair[0]), on(spoke, pair[1])]).collect();
                let indices = (2..vertices.len() as u16)
                    .flat_map(|last| [last - 2, last - 1, last])
                    .collect();
                self.triangles(vertices, indices);
            }
        }
    }

    /// Fills the part between the spokes' roots, all of which can be seen from `centre`.
    pub fn core(&self, outline: &[Spoke], centre: Point, color: Color) {
        let mut roots: Vec<_> = outline.iter().map(|spoke| spoke.root).collect();
        roots.dedup();
        let count = roots.len() as u16;
        let indices = (0..count).flat_map(|index| [count, index, (index + 1) % count]).collect();
        let vertices = roots.into_iter().chain([centre]).map(|at| vertex(at, color)).collect();
        self.triangles(vertices, indices);
    }

    pub fn flat(&self, outline: &[Spoke], color: Color) {
        let inside = Contour { share: 0.0, beyond: 0.0, color };
        self.bands(
            outline,
            &[inside, edge(-half_pixel(), color), edge(half_pixel(), color.faded(0.0))],
        );
    }

    /// Light in the middle and dark at the edge, like a tube.
    pub fn raised(&self, outline: &[Spoke], color: Color) {
        let inside = |share, color| Contour { share, beyond: 0.0, color };
        let rim = color.mix(Color::BLACK, 0.3);
        let edges = [edge(-half_pixel(), rim), edge(half_pixel(), rim.faded(0.0))];
        self.bands(
            outline,
            &[inside(0.0, highlight(color)), inside(0.55, color), edges[0], edges[1]],
        );
    }

    pub fn glow(&self, outline: &[Spoke], color: Color, reach: f32) {
        self.bands(
            outline,
            &[
                edge(-half_pixel(), color),
                edge(0.35 * reach, color.faded(0.32)),
                edge(reach, color.faded(0.0)),
            ],
        );
    }

    /// A line of `width` just inside the edge.
    pub fn rim(&self, outline: &[Spoke], color: Color, width: f32) {
        let (half, clear) = (half_pixel(), color.faded(0.0));
        let inner = -width.max(2.0 * half);
        self.bands(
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
