//! A block of a wall: bricks, or the leaves of a hedge.

use crate::canvas::Canvas;
use crate::ramp::Ramp;
use nibbler_layout::noise;
use nibbler_plugin_api::abi::ITEM_ROUGH;
use nibbler_plugin_api::{Color, Item, Point, Rect};

/// The width of a clump of leaves, in dots.
const LEAF: i32 = 4;

/// `rect` is in dots. The texture is fixed to the stage, whose origin is at `origin`.
pub fn draw(canvas: &mut Canvas, wall: &Item, rect: Rect, origin: Point, dots_per_unit: f32) {
    let ramp = Ramp::from(wall.color);
    let round = |it: Point| Point::new(it.x.round(), it.y.round());
    let rect = Rect::between(round(rect.origin), round(rect.end()));
    let (width, height) = (rect.size.width as i32, rect.size.height as i32);
    // A whole square has two courses of bricks.
    let course = if height as f32 > 0.7 * dots_per_unit && width >= height && height >= 10 {
        (height + 1) / 2
    } else {
        height.max(1)
    };
    canvas.shade(rect, |dot| {
        let (local, world) = (dot - rect.origin, dot - origin);
        Some(if wall.has(ITEM_ROUGH) {
            let from_bottom = height - local.y as i32;
            leaves(ramp, world.x.floor() as i32, world.y.floor() as i32, from_bottom)
        } else {
            bricks(ramp, local.x as i32, local.y as i32, [width.max(1), height], course)
        })
    });
}

fn bricks(ramp: Ramp, x: i32, y: i32, [width, height]: [i32; 2], course: i32) -> Color {
    let x = (x + y / course * (width / 2)) % width;
    let row = y % course;
    let from_bottom = (course - row).min(height - y);
    match (x, row) {
        _ if x == width - 1 || from_bottom == 1 => ramp.outline,
        _ if from_bottom == 2 && course > 4 => ramp.shade,
        (0, _) | (_, 0) => ramp.light,
        _ => ramp.base,
    }
}

fn leaves(ramp: Ramp, x: i32, y: i32, from_bottom: i32) -> Color {
    let x = x + y.div_euclid(LEAF) % 2 * (LEAF / 2);
    let [tone, ..] = noise(x.div_euclid(LEAF) as u32, y.div_euclid(LEAF) as u32);
    match (x.rem_euclid(LEAF), y.rem_euclid(LEAF)) {
        (0, 3) => ramp.outline,
        (_, 3) | (0, 2) => ramp.shade,
        _ if from_bottom == 1 => ramp.shade,
        (1 | 2, 0) | (1, 1) if tone > 0.5 => ramp.light,
        _ => ramp.base,
    }
}
