//! Large opaque rectangles. macroquad's own shader blends and reads a texture at every pixel, which
//! in software OpenGL is most of a frame's time. This one does neither, and rules a grid for free.

use crate::mesh::native;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::miniquad::{ShaderSource, UniformDesc, UniformType};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use nibbler_plugin_api::{Color, Point, Rect, Result};

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying vec2 square;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    square = texcoord;
}";

const FRAGMENT: &str = "#version 100
precision highp float;
varying vec2 square;
uniform vec4 ground;
uniform vec4 ink;
uniform float line;
void main() {
    vec2 within = fract(square);
    gl_FragColor = min(within.x, within.y) < line ? ink : ground;
}";

/// In pixels.
const LINE: f32 = 2.0;

pub struct Ground(Material);

/// Lines that cross at `origin`, and every `pitch` pixels from there.
#[derive(Clone, Copy)]
pub struct Grid {
    pub origin: Point,
    pub pitch: f32,
    pub ink: Color,
}

impl Ground {
    pub fn load() -> Result<Self> {
        let uniforms = [
            ("ground", UniformType::Float4),
            ("ink", UniformType::Float4),
            ("line", UniformType::Float1),
        ];
        let params = MaterialParams {
            uniforms: uniforms.map(|(name, kind)| UniformDesc::new(name, kind)).into(),
            ..Default::default()
        };
        Ok(Self(load_material(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, params)?))
    }

    pub fn fill(&self, rects: &[Rect], color: Color, grid: Option<Grid>) {
        let Grid { origin, pitch, ink } =
            grid.unwrap_or(Grid { origin: Point::default(), pitch: 1.0, ink: color });
        let vertex = |at: Point| {
            let square = (at - origin + Point::new(LINE, LINE) * 0.5) * (1.0 / pitch);
            Vertex::new(at.x, at.y, 0.0, square.x, square.y, native(color))
        };
        gl_use_material(&self.0);
        self.0.set_uniform("ground", native(color).to_vec());
        self.0.set_uniform("ink", native(ink.over(color)).to_vec());
        self.0.set_uniform("line", LINE / pitch);
        for (from, to) in rects.iter().map(|rect| (rect.origin, rect.end())) {
            let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
            draw_mesh(&Mesh {
                vertices: corners.map(vertex).into(),
                indices: vec![0, 1, 2, 0, 2, 3],
                texture: None,
            });
        }
        gl_use_default_material();
    }
}

/// The parts of `whole` that are not in `hole`.
pub fn around(hole: Rect, whole: Rect) -> [Rect; 4] {
    let (first, last) = (whole.origin, whole.end());
    let within =
        |at: Point| Point::new(at.x.max(first.x).min(last.x), at.y.max(first.y).min(last.y));
    let (from, to) = (within(hole.origin), within(hole.end()));
    [
        (first, Point::new(last.x, from.y)),
        (Point::new(first.x, to.y), last),
        (Point::new(first.x, from.y), Point::new(from.x, to.y)),
        (Point::new(to.x, from.y), Point::new(last.x, to.y)),
    ]
    .map(|(from, to)| Rect::new(from.x, from.y, to.x - from.x, to.y - from.y))
}
