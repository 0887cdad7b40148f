//! The tiled floor, under a lamp. A shader draws the squares, so their number costs nothing.

use crate::items::ItemPainter;
use crate::projection::Projected;
use crate::quality::Quality;
use crate::shapes::{QUAD, corners, has_area, load_shaders, vertex};
use macroquad::material::{Material, gl_use_material};
use macroquad::math::{vec2, vec3, vec4};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::window::screen_dpi_scale;
use nibbler_layout::{brightness, lit_floor, noise, scaled};
use nibbler_plugin_api::abi::ITEM_ROUGH;
use nibbler_plugin_api::{Color, Item, Point, Rect, Result};

/// `position.z` is the distance from the camera, by which OpenGL corrects `texcoord` for perspective.
/// `normal` has the brightness of the odd squares and of the joints, and the pixels per unit.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec3 color;
varying vec2 place;
varying vec3 pattern;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position.xy, 0.0, 1.0) * position.z;
    color = color0.rgb / 255.0;
    place = texcoord * 0.5 + 0.25;
    pattern = normal.xyz;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying vec3 color;
varying vec2 place;
varying vec3 pattern;
void main() {
    vec2 from_joint = (abs(fract(place) - 0.5) - 0.25) * pattern.z;
    vec2 side = clamp(from_joint, -1.0, 1.0);
    float parity = side.x * side.y;
    gl_FragColor = vec4(color * (1.0 - pattern.x * parity + pattern.y * (1.0 - abs(parity))), 1.0);
}";

/// The light is worked out at the corners of this many patches each way.
const PATCHES: u8 = 6;
/// Joints and grass need this many pixels per unit.
const MIN_PIXELS_FOR_TEXTURE: f32 = 13.0;
const WHITE_PETAL: Color = Color::rgb(0xFFF6DC);
const PINK_PETAL: Color = Color::rgb(0xFFB3CE);

pub struct FloorPainter(Material);

impl FloorPainter {
    pub fn load() -> Result<Self> {
        load_shaders(VERTEX_SHADER, FRAGMENT_SHADER, false).map(Self)
    }

    /// Paints `part` of the floor.
    pub fn draw(&self, painter: &ItemPainter, floor: &Item, part: Rect) {
        let view = painter.scene.camera.blended(painter.moment.blend);
        let &ItemPainter { projection, quality, .. } = painter;
        let [even, odd] = [floor.color, floor.ink.over(floor.color)];
        let mean = even.mix(odd, 0.5);
        let has_texture = projection.scale >= MIN_PIXELS_FOR_TEXTURE;
        let contrast = (brightness(odd) - brightness(even)) / (2.0 * brightness(mean));
        let joints = if has_texture && !floor.has(ITEM_ROUGH) {
            -0.12 - contrast.abs().min(0.1)
        } else {
            0.0
        };
        let falloff = if brightness(mean) > 160.0 { 0.1 } else { 0.32 };
        let corner = |at: Point| {
            let Projected { at: on_screen, scale } = projection.project(at, 0.0);
            let from_lamp = (at - view.centre()).length() / view.size.half().length();
            let color = scaled(lit_floor(mean), 1.03 - falloff * from_lamp.powi(2).min(1.3));
            let normal =
                vec4(contrast.clamp(-0.3, 0.3), joints, 1.7 * scale * screen_dpi_scale(), 0.0);
            Vertex {
                position: vec3(on_screen.x, on_screen.y, projection.scale / scale),
                uv: vec2(at.x, at.y),
                normal,
                ..vertex(on_screen, color)
            }
        };
        if !has_area(&part) {
            return;
        }
        let patches = if quality == Quality::Low { 1 } else { PATCHES };
        let along = |x: u8, y: u8| {
            part.origin
                + Point::new(part.size.width * f32::from(x), part.size.height * f32::from(y))
                    * f32::from(patches).recip()
        };
        gl_use_material(&self.0);
        for (x, y) in (0..patches).flat_map(|y| (0..patches).map(move |x| (x, y))) {
            let vertices =
                [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(|(x, y)| corner(along(x, y)));
            draw_mesh(&Mesh { vertices: vertices.into(), indices: QUAD.into(), texture: None });
        }
        if has_texture && floor.has(ITEM_ROUGH) && quality == Quality::High {
            draw_grass(painter, part, lit_floor(mean));
        }
    }
}

/// A tuft stands on one square in four. Flowers grow only on a floor that is as bright as daylight.
fn draw_grass(painter: &ItemPainter, part: Rect, color: Color) {
    let [from, _, to, _] =
        corners(part.grown(-0.5)).map(|it| [it.x, it.y].map(|it| it.round() as i32));
    let mut flowers = Vec::new();
    for (x, y) in (from[1]..to[1]).flat_map(|y| (from[0]..to[0]).map(move |x| (x, y))) {
        let [kind, across, down] = noise(x as u32, y as u32);
        let Projected { at, scale } =
            painter.projection.project(Point::new(x as f32 + across, y as f32 + down), 0.0);
        if kind < 0.25 {
            let blade = |lean: f32| {
                let root = at + Point::new(0.4 * lean * scale, 0.0);
                let [left, right] = [-0.04, 0.04]
                    .map(|it| vertex(root + Point::new(it * scale, 0.0), scaled(color, 0.62)));
                let tip = root + Point::new(lean, lean.abs() / 2.0 - 0.27) * scale;
                [left, right, vertex(tip, scaled(color, 1.2))]
            };
            let blades = [-0.13, 0.0, 0.13].into_iter().flat_map(blade);
            painter.shapes.draw_triangles(blades.collect(), (0..9).collect());
        } else if kind < 0.29 && color.g > 100 {
            flowers.push((at, scale, if kind < 0.265 { PINK_PETAL } else { WHITE_PETAL }));
        }
    }
    for (at, scale, petal) in flowers {
        for degrees in [0.0, 72.0, 144.0, 216.0, 288.0] {
            let offset = Point::new(0.075 * scale, 0.0).rotated(degrees);
            painter.rounded.draw_ball(at + offset, 0.065 * scale, petal.mix(color, 0.2));
        }
    }
}
