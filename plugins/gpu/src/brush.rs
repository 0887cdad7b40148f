//! The two ways of painting: triangles of colour, and textures. The first has a shader of its own,
//! since macroquad's reads a texture at every pixel, and in software OpenGL takes three times as long.

use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use nibbler_plugin_api::{Color, Point, Rect, Result};

/// `zero` gives it the varyings of macroquad's shader, so that Mesa compiles one set-up for the two.
const VERTEX: &str = "#version 100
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

const FRAGMENT: &str = "#version 100
precision highp float;
varying vec2 zero;
varying vec4 color;
void main() {
    gl_FragColor = color + vec4(zero, 0.0, 0.0);
}";

pub struct Brush(Material);

impl Brush {
    pub fn load() -> Result<Self> {
        let alpha = BlendValue::SourceAlpha;
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::Value(alpha),
            BlendFactor::OneMinusValue(alpha),
        );
        let params = MaterialParams {
            pipeline_params: PipelineParams { color_blend: Some(over), ..Default::default() },
            ..Default::default()
        };
        Ok(Self(load_material(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, params)?))
    }

    pub fn triangles(&self, vertices: Vec<Vertex>, indices: Vec<u16>) {
        gl_use_material(&self.0);
        draw_mesh(&Mesh { vertices, indices, texture: None });
    }

    /// With hard edges.
    pub fn fill(&self, rects: impl IntoIterator<Item = Rect>, color: Color) {
        let has_area = |rect: &Rect| rect.size.width > 0.0 && rect.size.height > 0.0;
        for (from, to) in rects.into_iter().filter(has_area).map(|rect| (rect.origin, rect.end())) {
            let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
            self.triangles(corners.map(|at| vertex(at, color)).into(), vec![0, 1, 2, 0, 2, 3]);
        }
    }
}

pub fn native(color: Color) -> macroquad::color::Color {
    [color.r, color.g, color.b, color.a].into()
}

pub fn vertex(at: Point, color: Color) -> Vertex {
    Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, native(color))
}

/// Paints a texture, with macroquad's own shader.
pub fn stamp(texture: &Texture2D, place: Rect, degrees: f32, tint: Color) {
    let style = DrawTextureParams {
        dest_size: Some(vec2(place.size.width, place.size.height)),
        rotation: degrees.to_radians(),
        ..Default::default()
    };
    gl_use_default_material();
    draw_texture_ex(texture, place.origin.x, place.origin.y, native(tint), style);
}
