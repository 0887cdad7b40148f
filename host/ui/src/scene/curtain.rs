//! The wipe between two levels: bars that slide across the view, each a little after the one above it.

use super::builder::{Layer, SceneBuilder, block};
use nibbler_content::theme::Scenery;
use nibbler_plugin_api::abi::*;

const MAX_BARS: f32 = 24.0;
/// How far the last bar is behind the first, as a share of the view's width.
const LAG: f32 = 0.35;
const EDGE_WIDTH: f32 = 0.03;

/// The curtain has the colours of the `next` level. `progress` runs from -1 to 1, and at 0 the curtain covers the view.
pub fn draw(builder: &mut SceneBuilder, next: Scenery, progress: f32) {
    let view = builder.camera().view;
    let height = (view.size.height / MAX_BARS).ceil();
    let count = (view.size.height / height).ceil();
    let [cloth, edge] = [next.backdrop, next.wall];
    for bar in (0..count as u16).map(f32::from) {
        let travelled = if progress < 0.0 { progress + 1.0 } else { progress };
        let front = travelled * (1.0 + LAG + EDGE_WIDTH) - LAG * bar / count;
        let covered = if progress < 0.0 { [0.0, front] } else { [front, 1.0] };
        for (span, color) in [(covered, cloth), ([front - EDGE_WIDTH, front], edge)] {
            let [left, right] = span.map(|it| view.origin.x + it.clamp(0.0, 1.0) * view.size.width);
            if left < right {
                let top = view.origin.y + bar * height;
                let bottom = view.end().y.min(top + height);
                let rect = Rect::between(Point::new(left, top), Point::new(right, bottom));
                builder
                    .add_as_is(Item { flags: ITEM_CURTAIN, ..block(rect, Layer::Curtain, color) });
            }
        }
    }
}
