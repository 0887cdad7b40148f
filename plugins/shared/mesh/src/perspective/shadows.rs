//! Soft shadows, as bands of colour that fade out. They are drawn in the plan, on the floor's plane.

use super::walls::Block;
use crate::items::{ItemPainter, MIN_PIXELS_FOR_DETAIL};
use crate::outline::normals;
use crate::shapes::{corners, vertex};
use nibbler_layout::SpinePoint;
use nibbler_plugin_api::{Color, Item, Point};

const DARK: Color = Color { r: 4, g: 4, b: 16, a: 130 };
const CLEAR: Color = Color { a: 0, ..DARK };
/// Where the shadow of a point one unit above the floor falls.
const FALL: Point = Point::new(0.5, 0.62);
/// A smaller body's shadow would be a thin line, and cost as much as the body.
const MIN_PIXELS_FOR_BODIES: f32 = 18.0;
const FAN_POINTS: u16 = 12;

pub fn draw_for_block(painter: &ItemPainter, block: &Block) {
    if painter.projection.scale < MIN_PIXELS_FOR_DETAIL {
        return;
    }
    let [_, far, near, left] = corners(block.rect);
    let [inner, outer] = [(0.0, DARK), (1.3 * block.height, CLEAR)].map(|(height, color)| {
        move |at: Point| (painter.projection.stage_to_plan(at + FALL * height), color)
    });
    for (from, to) in [(far, near), (near, left)] {
        painter.shapes.fill_quad([inner(from), inner(to), outer(to), outer(from)]);
    }
}

pub fn draw_for_body(painter: &ItemPainter, spine: &[SpinePoint]) {
    let scale = painter.projection.scale;
    if scale < MIN_PIXELS_FOR_BODIES {
        return;
    }
    let line: Vec<_> = spine
        .iter()
        .map(|it| painter.projection.stage_to_plan(it.at + FALL * (0.35 * it.radius)))
        .collect();
    for side in [-1.45, 1.45] {
        let pair = |((&at, across), point): ((&Point, Point), &SpinePoint)| {
            [
                vertex(at, Color { a: 200, ..DARK }),
                vertex(at + across * (side * point.radius * scale), CLEAR),
            ]
        };
        let vertices: Vec<_> = line.iter().zip(normals(&line)).zip(spine).flat_map(pair).collect();
        painter.shapes.draw_strip(&vertices);
    }
}

pub fn draw_for_figure(painter: &ItemPainter, item: &Item) {
    let shown = painter.on_plan(item);
    let radius = 0.3 * (shown.size.width + shown.size.height);
    let centre = shown.at + FALL * (0.35 * radius);
    let rim = (0..FAN_POINTS).map(|step| {
        centre + Point::new(radius, 0.0).rotated(360.0 * f32::from(step) / f32::from(FAN_POINTS))
    });
    let rim = rim.map(|at| vertex(at, CLEAR)).collect();
    painter.shapes.draw_fan(vertex(centre, Color { a: 190, ..DARK }), rim);
}
