//! Draws balls, tubes and bevelled faces. Each is a few flat triangles, and a shader works out the
//! light, the bands and a smooth edge at every pixel. A mesh that looked as round would have ten
//! times the triangles, which software OpenGL pays for one by one.

use crate::outline::{left_normal, normalize, normals};
use crate::shapes::{QUAD, load_shaders, strips, vertex};
use macroquad::material::{Material, gl_use_material};
use macroquad::math::{vec2, vec4};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::window::screen_dpi_scale;
use nibbler_plugin_api::{Color, Point, Result};

/// `texcoord` runs from -1 to 1 across a shape, and `position.z` is the share of that which is flat.
/// `normal` has the angle of the shape's x axis, its radius in pixels, and the bands' phase and roll.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec4 color;
varying vec4 place;
varying vec4 surface;
uniform mat4 Model;
uniform mat4 Projection;
const vec2 LIGHT = vec2(-0.6, -0.8);
void main() {
    gl_Position = Projection * Model * vec4(position.xy, 0.0, 1.0);
    color = color0 / 255.0;
    vec2 axis = vec2(cos(normal.x), sin(normal.x));
    float bevel = 1.0 - position.z;
    place = vec4(texcoord / bevel, dot(LIGHT, axis), dot(LIGHT, vec2(-axis.y, axis.x)));
    surface = vec4(position.z / bevel, max(0.5 * normal.y * bevel, 1.0), normal.zw);
}";

/// A surface that faces the viewer has exactly its own colour.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying vec4 color;
varying vec4 place;
varying vec4 surface;
void main() {
    vec2 slope = place.xy - clamp(place.xy, -surface.x, surface.x);
    float inside = 1.0 - dot(slope, slope);
    float facing = sqrt(max(inside, 0.0));
    float lit = dot(slope, place.zw);
    float gloss = max(lit * 7.0 + facing * 12.1 - 13.0, 0.0);
    float phase = fract(surface.z - 0.33 * abs(place.x - surface.w));
    float band = clamp((0.13 - abs(phase - 0.5)) * surface.y * 4.0, 0.0, 1.0) * step(0.0, surface.z);
    float shade = (0.55 + 0.45 * facing + 0.3 * lit) * (1.0 - 0.3 * band);
    gl_FragColor = vec4(color.rgb * shade + 0.3 * gloss * gloss, color.a * min(inside * surface.y, 1.0));
}";

/// A negative phase draws no bands.
const NO_BANDS: f32 = -1.0;

/// A cross section of a tube, in the window.
#[derive(Clone, Copy)]
pub struct Ring {
    pub at: Point,
    pub radius: f32,
    pub color: Color,
    /// There is a band halfway between whole phases.
    pub phase: Option<f32>,
    /// How far the tube's back is turned to one side, from -1 to 1.
    pub roll: f32,
}

pub struct RoundedPainter(Material);

impl RoundedPainter {
    pub fn load() -> Result<Self> {
        load_shaders(VERTEX_SHADER, FRAGMENT_SHADER, true).map(Self)
    }

    pub fn draw_ball(&self, at: Point, radius: f32, color: Color) {
        self.draw_ellipsoid(at, Point::new(radius, 0.0), radius, color);
    }

    /// `axis` leads from the centre to the front.
    pub fn draw_ellipsoid(&self, at: Point, axis: Point, radius: f32, color: Color) {
        let side = left_normal(normalize(axis)) * radius;
        let corners = [at - axis + side, at + axis + side, at + axis - side, at - axis - side];
        self.draw_quad(corners, color, 0.0, radius.min(axis.length()));
    }

    /// The corners run clockwise. The middle `flat` share of each side has no bevel.
    pub fn draw_face(&self, corners: [Point; 4], flat: f32, color: Color) {
        self.draw_quad(corners, color, flat, (corners[1] - corners[0]).length() / 2.0);
    }

    pub fn draw_tube(&self, rings: &[Ring]) {
        for end in rings.first().into_iter().chain(rings.last()) {
            self.draw_ball(end.at, end.radius, end.color);
        }
        let line = rings.iter().map(|ring| ring.at).collect::<Vec<_>>();
        let dpi_scale = screen_dpi_scale();
        let sides = |(ring, across): (&Ring, Point)| {
            let normal = vec4(
                across.y.atan2(across.x),
                ring.radius * dpi_scale,
                ring.phase.unwrap_or(NO_BANDS),
                ring.roll,
            );
            [-1.0, 1.0].map(|side| Vertex {
                uv: vec2(side, 0.0),
                normal,
                ..vertex(ring.at + across * (side * ring.radius), ring.color)
            })
        };
        let vertices: Vec<_> = rings.iter().zip(normals(&line)).flat_map(sides).collect();
        strips(&vertices).for_each(|(vertices, indices)| self.draw(vertices, indices));
    }

    fn draw_quad(&self, corners: [Point; 4], color: Color, flat: f32, radius: f32) {
        let axis = corners[1] - corners[0];
        let normal = vec4(axis.y.atan2(axis.x), radius * screen_dpi_scale(), NO_BANDS, 0.0);
        let places = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        let corner = |index: usize| {
            let plain = vertex(corners[index], color);
            Vertex { position: plain.position.with_z(flat), uv: places[index], normal, ..plain }
        };
        self.draw((0..4).map(corner).collect(), QUAD.into());
    }

    fn draw(&self, vertices: Vec<Vertex>, indices: Vec<u16>) {
        gl_use_material(&self.0);
        draw_mesh(&Mesh { vertices, indices, texture: None });
    }
}
