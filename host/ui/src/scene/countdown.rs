//! The countdown's numeral. It stands at the top of the view, under the snakes and the food, so that it
//! hides nothing.

use super::builder::{Layer, SceneBuilder, item};
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::abi::*;

/// A numeral is this many of its own units high, and takes this share of the view's height.
const HEIGHT_IN_UNITS: f32 = 8.0;
const SHARE_OF_VIEW: f32 = 0.2;
/// With fewer squares than this, a terminal could not show its shape.
const MIN_HEIGHT: f32 = 4.0;
const ARC_STEPS: u8 = 14;
/// A plain glyph leaves the colour of a wall under it.
const GLYPH: Glyph = Glyph { style: GLYPH_PLAIN, unicode: ['▒' as u32; 2], ascii: *b"::" };

pub fn draw(builder: &mut SceneBuilder, count: u32) {
    let view = builder.camera().view;
    let height = (view.size.height * SHARE_OF_VIEW).round().max(MIN_HEIGHT);
    let unit = height / HEIGHT_IN_UNITS;
    let centre = Point::new(view.centre().x, view.origin.y + 2.5 + height / 2.0);
    let points: Vec<_> = numeral(count).into_iter().map(|at| centre + at * unit).collect();
    let color = builder.theme.color(ColorRole::Text).faded(0.8);
    let line = item(SHAPE_PATH, Layer::Scenery, centre, 0.0, color);
    builder.add_path(Item { stroke: unit, glyph: GLYPH, ..line }, &points, None, None);
}

/// One stroke round the numeral's centre. It has curves and slants, as no wall does. Its corners are
/// arcs wider than the stroke, which would otherwise overlap itself there.
fn numeral(count: u32) -> Vec<Point> {
    let arc = |(x, y): (f32, f32), radius: f32, from: f32, to: f32| -> Vec<Point> {
        let degrees =
            (0..=ARC_STEPS).map(|step| from + (to - from) * f32::from(step) / f32::from(ARC_STEPS));
        degrees.map(|it| Point::new(x, y) + Point::new(radius, 0.0).rotated(it)).collect()
    };
    let corner = |centre, from, to| arc(centre, 0.55, from, to);
    let end = |x, y| vec![Point::new(x, y)];
    match count {
        1 => [end(-2.0, -2.2), corner((0.05, -3.45), 228.0, 360.0), end(0.6, 4.0)].concat(),
        2 => {
            [arc((0.0, -1.9), 2.1, 195.0, 403.0), corner((-1.6, 3.45), 223.0, 90.0), end(2.4, 4.0)]
                .concat()
        }
        3 => [
            end(-2.2, -4.0),
            corner((1.4, -3.45), 270.0, 405.0),
            corner((0.0, -1.05), 225.0, 100.0),
            arc((0.0, 1.75), 2.25, 280.0, 515.0),
        ]
        .concat(),
        _ => Vec::new(),
    }
}
