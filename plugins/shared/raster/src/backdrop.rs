//! The pattern beside a board that does not fill the window.

use crate::canvas::Canvas;
use crate::font::snap;
use nibbler_layout::{brightness, noise};
use nibbler_plugin_api::{Color, Point, Rect, Size};

/// There is one star in each square of this many dots.
const SPACING: f32 = 22.0;
const SPARKLE: [(f32, f32); 5] = [(0.0, 0.0), (-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];

/// Scatters stars over what `stage` leaves of `room`. A dot is `zoom` pixels wide.
pub fn draw(screen: &mut Canvas, stage: Rect, room: Rect, backdrop: Color, zoom: f32) {
    // A theme with a black backdrop wants contrast, and no scenery.
    if backdrop == Color::BLACK {
        return;
    }
    let color = backdrop.mix(Color::WHITE, if brightness(backdrop) < 128.0 { 0.25 } else { 0.9 });
    let step = SPACING * zoom;
    let [columns, rows] = [room.size.width, room.size.height].map(|it| (it / step) as u32);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let [across, down, size] = noise(x, y);
        let at = snap(room.origin + Point::new(x as f32 + across, y as f32 + down) * step, zoom);
        if stage.grown(2.0 * zoom).contains(at) {
            continue;
        }
        for &(x, y) in if size > 0.8 { &SPARKLE[..] } else { &SPARKLE[..1] } {
            let origin = at + Point::new(x, y) * zoom;
            screen.fill(Rect { origin, size: Size::square(zoom) }, color);
        }
    }
}
