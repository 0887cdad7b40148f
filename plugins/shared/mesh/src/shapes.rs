//! Draws coloured triangles and textures. Triangles have a shader of their own, since macroquad's
//! shader reads a texture at every pixel, which takes three times as long in software OpenGL.

use crate::projection::Projection;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::vec2;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;
use nibbler_layout::clamp_point;
use nibbler_plugin_api::{Color, Point, Rect, Result};
use std::cell::Cell;

/// The limit for one call to macroquad. Each batch allocates buffers for a few such calls, however
/// little the batch holds.
const MAX_VERTICES: usize = 256;
/// The two triangles of a quadrilateral whose corners are given in order.
pub const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// `zero` gives this shader the same varyings as macroquad's, so that Mesa compiles one triangle
/// set-up for both.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying vec2 zero;
varying vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    color = color0 / 255.0;
    zero = texcoord;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying vec2 zero;
varying vec4 color;
void main() {
    gl_FragColor = color + vec4(zero, 0.0, 0.0);
}";

/// A level surface in a perspective. Shapes on a plane are given in the projection's plan.
#[derive(Clone, Copy)]
pub struct Plane {
    pub projection: Projection,
    pub height: f32,
    /// The part of the stage to keep. The rest might lie behind the camera.
    pub bounds: Rect,
}

pub struct ShapePainter {
    material: Material,
    plane: Cell<Option<Plane>>,
}

impl ShapePainter {
    pub fn load() -> Result<Self> {
        Ok(Self {
            material: load_shaders(VERTEX_SHADER, FRAGMENT_SHADER, true)?,
            plane: Cell::default(),
        })
    }

    /// Lays all that `draw` draws with this painter onto `plane`.
    pub fn on_plane(&self, plane: Plane, draw: impl FnOnce()) {
        self.plane.set(Some(plane));
        draw();
        self.plane.set(None);
    }

    pub fn draw_triangles(&self, vertices: Vec<Vertex>, indices: Vec<u16>) {
        gl_use_material(&self.material);
        draw_mesh(&Mesh { vertices: self.lay_on_plane(vertices), indices, texture: None });
    }

    pub fn draw_strip(&self, vertices: &[Vertex]) {
        for (vertices, indices) in strips(vertices) {
            self.draw_triangles(vertices, indices);
        }
    }

    /// Draws a triangle between `centre` and each side of the polygon `rim`.
    pub fn draw_fan(&self, centre: Vertex, mut rim: Vec<Vertex>) {
        let count = rim.len() as u16;
        let indices = (0..count).flat_map(|index| [count, index, (index + 1) % count]).collect();
        rim.push(centre);
        self.draw_triangles(rim, indices);
    }

    /// Fills a quadrilateral without anti-aliasing.
    pub fn fill_quad(&self, corners: [(Point, Color); 4]) {
        self.draw_triangles(corners.map(|(at, color)| vertex(at, color)).into(), QUAD.into());
    }

    pub fn fill_rects(&self, rects: impl IntoIterator<Item = Rect>, color: Color) {
        for rect in rects.into_iter().filter(has_area) {
            self.fill_quad(corners(rect).map(|at| (at, color)));
        }
    }

    /// Paints the top `share` of a texture, with macroquad's own shader.
    pub fn draw_texture(&self, texture: &Texture2D, corners: [Point; 4], share: f32, tint: Color) {
        let places = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, share), vec2(0.0, share)];
        let vertices = corners
            .into_iter()
            .zip(places)
            .map(|(at, uv)| Vertex { uv, ..vertex(at, tint) })
            .collect();
        gl_use_default_material();
        draw_mesh(&Mesh {
            vertices: self.lay_on_plane(vertices),
            indices: QUAD.into(),
            texture: Some(texture.clone()),
        });
    }

    fn lay_on_plane(&self, mut vertices: Vec<Vertex>) -> Vec<Vertex> {
        let Some(Plane { projection, height, bounds }) = self.plane.get() else { return vertices };
        for Vertex { position, .. } in &mut vertices {
            let on_stage =
                clamp_point(projection.plan_to_stage(Point::new(position.x, position.y)), bounds);
            let at = projection.project(on_stage, height).at;
            (position.x, position.y) = (at.x, at.y);
        }
        vertices
    }
}

/// Adds the painter's settings to those of a window.
pub fn macroquad_conf(window: Conf) -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        // Edges are smoothed by their geometry: multisampling is five times slower in software. EGL
        // and WGL would take 1 to mean at least one sample, and so turn it on.
        miniquad_conf: Conf { sample_count: 0, ..window },
        draw_call_vertex_capacity: 4 * MAX_VERTICES,
        draw_call_index_capacity: 12 * MAX_VERTICES,
        ..Default::default()
    }
}

pub fn load_shaders(vertex: &str, fragment: &str, blends: bool) -> Result<Material> {
    let alpha = BlendValue::SourceAlpha;
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::Value(alpha),
        BlendFactor::OneMinusValue(alpha),
    );
    let pipeline_params =
        PipelineParams { color_blend: blends.then_some(over), ..Default::default() };
    Ok(load_material(
        ShaderSource::Glsl { vertex, fragment },
        MaterialParams { pipeline_params, ..Default::default() },
    )?)
}

pub fn has_area(rect: &Rect) -> bool {
    rect.size.width > 0.0 && rect.size.height > 0.0
}

/// A rectangle's corners, clockwise from the top left.
pub fn corners(rect: Rect) -> [Point; 4] {
    let (from, to) = (rect.origin, rect.end());
    [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]
}

pub fn vertex(at: Point, Color { r, g, b, a }: Color) -> Vertex {
    Vertex {
        position: [at.x, at.y, 0.0].into(),
        uv: Default::default(),
        color: [r, g, b, a],
        normal: Default::default(),
    }
}

/// Cuts a strip of triangles into meshes that are small enough for one call.
pub fn strips(vertices: &[Vertex]) -> impl Iterator<Item = (Vec<Vertex>, Vec<u16>)> {
    (0..vertices.len().saturating_sub(2)).step_by(MAX_VERTICES - 2).map(|first| {
        let part = &vertices[first..vertices.len().min(first + MAX_VERTICES)];
        (part.into(), (2..part.len() as u16).flat_map(|last| [last - 2, last - 1, last]).collect())
    })
}
