//! What the shapes of items are. The host's drawing extension and the shipped front ends share these.

use crate::abi::{Item, Point, SHAPE_IMAGE, Size};

/// The item's shape, or an image's fallback shape.
pub fn effective_shape(item: &Item) -> u32 {
    if item.shape == SHAPE_IMAGE { item.fallback } else { item.shape }
}

/// The radius of a box's corners, made no larger than the box allows.
pub fn clamp_corner_radius(corner: f32, size: Size) -> f32 {
    corner.min(size.width / 2.0).min(size.height / 2.0).max(0.0)
}

/// The corners of an arrowhead that points right: the tip, a wing, the notch and the other wing.
pub fn arrow_outline(size: Size) -> [Point; 4] {
    let Point { x, y } = size.half();
    [Point::new(x, 0.0), Point::new(-x, y), Point::new(-x / 2.0, 0.0), Point::new(-x, -y)]
}
