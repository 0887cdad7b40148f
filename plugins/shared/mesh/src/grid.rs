//! The lines on a tiled floor. Software OpenGL pays for a line by its length, so close lines are
//! thinned out.

use nibbler_plugin_api::{Color, Point, Rect};

/// The smallest distance between two lines, in physical pixels.
const MIN_SPACING: f32 = 12.0;

/// The lines inside `within` of a grid that crosses at `origin` and repeats every `spacing` logical
/// pixels. Each line is snapped to physical pixels.
pub fn lines(within: Rect, origin: Point, spacing: f32, dpi_scale: f32) -> Vec<Rect> {
    let step = spacing * (MIN_SPACING / (spacing * dpi_scale)).ceil();
    let thickness = dpi_scale.round().max(1.0) / dpi_scale;
    let along = |from: f32, length: f32, origin: f32| {
        let first = from + (origin - from).rem_euclid(step);
        let all = (0..=(length / step) as u32).map(move |index| first + index as f32 * step);
        all.filter(move |&at| from + thickness < at && at + thickness < from + length)
            .map(|at| (at * dpi_scale).round() / dpi_scale)
    };
    let Rect { origin: Point { x, y }, size } = within;
    let vertical = along(x, size.width, origin.x).map(|x| Rect::new(x, y, thickness, size.height));
    let horizontal =
        along(y, size.height, origin.y).map(|y| Rect::new(x, y, size.width, thickness));
    vertical.chain(horizontal).collect()
}

/// A theme's `tiles` colour is meant for whole squares, so a thin line gets twice the contrast.
pub fn line_color(tiles: Color, floor: Color) -> Color {
    let tiles = tiles.over(floor);
    let double_contrast =
        |near: u8, far: u8| (2 * i16::from(far) - i16::from(near)).clamp(0, 255) as u8;
    Color {
        r: double_contrast(floor.r, tiles.r),
        g: double_contrast(floor.g, tiles.g),
        b: double_contrast(floor.b, tiles.b),
        a: u8::MAX,
    }
}
