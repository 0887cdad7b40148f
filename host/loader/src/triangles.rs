//! Cuts shapes into triangles, for the drawing extension. Each result has three points a triangle.

use nibbler_plugin_api::abi::{SHAPE_ARROW, SHAPE_BOX, SHAPE_DISC, SHAPE_RING};
use nibbler_plugin_api::shapes::{arrow_outline, clamp_corner_radius, effective_shape};
use nibbler_plugin_api::{Item, Point, Size};

const MAX_SEGMENTS_PER_CORNER: f32 = 16.0;

/// Covers any item but a path or text.
pub fn cover_shape(item: &Item) -> Vec<Point> {
    let radius = item.size.half().x;
    let circle = || rounded_outline(Size::square(item.size.width), radius);
    let triangles = match effective_shape(item) {
        SHAPE_BOX => fan(&rounded_outline(item.size, item.corner)),
        SHAPE_RING if item.stroke < radius => band(&circle(), 1.0 - item.stroke / radius),
        SHAPE_DISC | SHAPE_RING => fan(&circle()),
        SHAPE_ARROW => fan(&arrow_outline(item.size)),
        _ => Vec::new(),
    };
    triangles.into_iter().map(|point| item.at + point.rotated(item.rotation)).collect()
}

/// Covers a line `stroke` wide, with one round-ended box for each straight run.
pub fn cover_line(line: &[Point], stroke: f32) -> Vec<Point> {
    let mut triangles = Vec::new();
    let mut start = 0;
    for (end, &to) in line.iter().enumerate() {
        let from = line[start];
        let run = to - line[start];
        let goes_straight_on = |&next: &Point| {
            let step = next - to;
            run.x * step.y == run.y * step.x && run.x * step.x + run.y * step.y >= 0.0
        };
        if !line.get(end + 1).is_some_and(goes_straight_on) {
            triangles.extend(cover_shape(&Item {
                shape: SHAPE_BOX,
                at: from.towards(to, 0.5),
                size: Size::new(run.length() + stroke, stroke),
                corner: stroke,
                rotation: run.y.atan2(run.x).to_degrees(),
                ..Item::default()
            }));
            start = end;
        }
    }
    triangles
}

/// The outline of a box round the origin. A larger corner has more segments.
fn rounded_outline(size: Size, corner: f32) -> Vec<Point> {
    let half = size.half();
    let radius = clamp_corner_radius(corner, size);
    let segments = radius.sqrt().ceil().min(MAX_SEGMENTS_PER_CORNER);
    let mut outline = Vec::new();
    let quarters = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
    for (quarter, (x, y)) in quarters.into_iter().enumerate() {
        let centre = Point::new(x * (half.x - radius), y * (half.y - radius));
        let degrees = |step: u32| 90.0 * (quarter as f32 + step as f32 / segments.max(1.0));
        for step in 0..=segments as u32 {
            outline.push(centre + Point::new(radius, 0.0).rotated(degrees(step)));
        }
    }
    outline
}

/// Fills an outline all of which can be seen from its first point.
fn fan(outline: &[Point]) -> Vec<Point> {
    outline[1..].windows(2).flat_map(|edge| [outline[0], edge[0], edge[1]]).collect()
}

/// Fills the space between an outline and a copy that is `hole` times as large.
fn band(outline: &[Point], hole: f32) -> Vec<Point> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges.flat_map(|(&from, &to)| [from, to, from * hole, to, to * hole, from * hole]).collect()
}
