//! The geometry of shapes: bounds, hit tests and clipping.

use nibbler_plugin_api::abi::{SHAPE_ARROW, SHAPE_BOX, SHAPE_DISC, SHAPE_RING};
use nibbler_plugin_api::shapes::{clamp_corner_radius, effective_shape};
use nibbler_plugin_api::{Item, Point, Rect, Size};

/// An axis-aligned rectangle that contains the item at any rotation. Paths are not supported.
pub fn bounding_box(item: &Item) -> Rect {
    let turned = Size::square(2.0 * item.size.half().length());
    Rect::around(item.at, if item.rotation == 0.0 { item.size } else { turned })
}

/// Whether the item's effective shape covers `point`. Paths are not supported.
pub fn covers(item: &Item, point: Point) -> bool {
    let local = (point - item.at).rotated(-item.rotation);
    let half = item.size.half();
    match effective_shape(item) {
        SHAPE_BOX => {
            let corner = clamp_corner_radius(item.corner, item.size);
            let beyond = |along: f32, half: f32| (along.abs() - half + corner).max(0.0);
            Point::new(beyond(local.x, half.x), beyond(local.y, half.y)).length() <= corner
        }
        SHAPE_DISC => local.length() <= half.x,
        SHAPE_RING => (half.x - item.stroke..=half.x).contains(&local.length()),
        SHAPE_ARROW => {
            let out = local.y.abs() / half.y;
            (-half.x * (1.0 + out) / 2.0..=half.x * (1.0 - 2.0 * out)).contains(&local.x)
        }
        _ => false,
    }
}

/// The points of `line`, and then points between them, `density` to a unit but no more than
/// `max_steps` to a segment.
pub fn points_along(line: &[Point], density: f32, max_steps: f32) -> impl Iterator<Item = Point> {
    let between = move |&[from, to]: &[Point; 2]| {
        let steps = ((to - from).length() * density).min(max_steps).ceil();
        (1..steps as u32).map(move |step| from.towards(to, step as f32 / steps))
    };
    line.iter().copied().chain(line.array_windows().flat_map(between))
}

pub fn distance_to_segment(point: Point, from: Point, to: Point) -> f32 {
    let along = to - from;
    let offset = point - from;
    let squared = along.x * along.x + along.y * along.y;
    let fraction =
        if squared > 0.0 { (offset.x * along.x + offset.y * along.y) / squared } else { 0.0 };
    (offset - along * fraction.clamp(0.0, 1.0)).length()
}

/// The part of `rect` that is in `whole`.
pub fn clip_rect(rect: Rect, whole: Rect) -> Rect {
    Rect::between(clamp_point(rect.origin, whole), clamp_point(rect.end(), whole))
}

/// The point of `rect` that is nearest to `at`.
pub fn clamp_point(at: Point, rect: Rect) -> Point {
    let (first, last) = (rect.origin, rect.end());
    Point::new(at.x.max(first.x).min(last.x), at.y.max(first.y).min(last.y))
}

/// The parts of `whole` that are not in `hole`.
pub fn rects_around(hole: Rect, whole: Rect) -> [Rect; 4] {
    let hole = clip_rect(hole, whole);
    let (first, from, to, last) = (whole.origin, hole.origin, hole.end(), whole.end());
    [
        (first, Point::new(last.x, from.y)),
        (Point::new(first.x, to.y), last),
        (Point::new(first.x, from.y), Point::new(from.x, to.y)),
        (Point::new(to.x, from.y), Point::new(last.x, to.y)),
    ]
    .map(|(from, to)| Rect::between(from, to))
}

/// The part of an unrotated, opaque box that lies between its rounded corners.
pub fn opaque_rect(item: &Item) -> Option<Rect> {
    let is_plain = item.shape == SHAPE_BOX && item.rotation == 0.0 && item.color.a == u8::MAX;
    let corner = clamp_corner_radius(item.corner, item.size);
    is_plain.then(|| Rect::around(item.at, item.size).grown(-corner))
}

/// Cuts a wall along `line` into blocks of about a unit, and keeps those that touch `within`.
pub fn wall_blocks(line: &[Point], stroke: f32, within: Rect) -> Vec<Rect> {
    const MAX_BLOCKS: f32 = 1024.0;
    let thickness = Size::square(stroke);
    let mut blocks = Vec::new();
    let corners = match line {
        // A loop that starts in the middle of a side has no corner there.
        [first, corners @ .., last] if first == last && corners.len() == 4 => {
            [corners, &corners[..1]].concat()
        }
        _ => line.into(),
    };
    for &[from, to] in corners.array_windows() {
        blocks.push(Rect::around(from, thickness));
        let along = to - from;
        let length = (to - from).length() - stroke;
        let unit = along * along.length().recip();
        let count = length.round().clamp(1.0, MAX_BLOCKS);
        let step = length / count;
        let size = if unit.y == 0.0 { Size::new(step, stroke) } else { Size::new(stroke, step) };
        let centre = |index| from + unit * (stroke / 2.0 + step * (index as f32 + 0.5));
        blocks.extend((0..count as u32).map(|index| Rect::around(centre(index), size)));
    }
    blocks.retain(|block| within.grown(1.0).contains(block.centre()));
    blocks
}
