//! The lines on a tiled floor. In software OpenGL they cost by their length, so close ones are thinned out.

use nibbler_plugin_api::{Color, Point, Rect};

/// In dots of the display.
const CLOSEST: f32 = 12.0;

/// The lines in `within` of a grid that crosses at `origin`, and every `pitch` pixels from there.
/// Each lies on whole dots of the display, which has `dots_a_pixel`.
pub fn lines(within: Rect, origin: Point, pitch: f32, dots_a_pixel: f32) -> Vec<Rect> {
    let step = pitch * (CLOSEST / (pitch * dots_a_pixel)).ceil();
    let thickness = dots_a_pixel.round().max(1.0) / dots_a_pixel;
    let along = |from: f32, length: f32, origin: f32| {
        let first = from + (origin - from).rem_euclid(step);
        let all = (0..=(length / step) as u32).map(move |index| first + index as f32 * step);
        all.filter(move |&at| from + thickness < at && at + thickness < from + length)
            .map(|at| (at * dots_a_pixel).round() / dots_a_pixel)
    };
    let Rect { origin: Point { x, y }, size } = within;
    let upright = along(x, size.width, origin.x).map(|x| Rect::new(x, y, thickness, size.height));
    let level = along(y, size.height, origin.y).map(|y| Rect::new(x, y, size.width, thickness));
    upright.chain(level).collect()
}

/// A theme chooses its `tiles` for whole squares. A thin line needs twice the contrast to show as well.
pub fn ink(tiles: Color, floor: Color) -> Color {
    let tiles = tiles.over(floor);
    let beyond = |near: u8, far: u8| (2 * i16::from(far) - i16::from(near)).clamp(0, 255) as u8;
    Color {
        r: beyond(floor.r, tiles.r),
        g: beyond(floor.g, tiles.g),
        b: beyond(floor.b, tiles.b),
        a: u8::MAX,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn upright(origin: f32, pitch: f32) -> Vec<f32> {
        let lines = lines(Rect::new(100.0, 0.0, 70.0, 50.0), Point::new(origin, 0.0), pitch, 1.0);
        lines.iter().filter(|line| line.size.width == 1.0).map(|line| line.origin.x).collect()
    }

    #[test]
    fn lines_keep_to_the_squares_wherever_the_origin_is() {
        assert_eq!(upright(100.0, 30.0), [130.0, 160.0]);
        assert_eq!(upright(-1075.4, 30.0), [125.0, 155.0]);
    }

    #[test]
    fn small_squares_share_a_line() {
        assert_eq!(upright(100.0, 10.0), [120.0, 140.0, 160.0]);
        assert_eq!(upright(100.0, 12.0), [112.0, 124.0, 136.0, 148.0, 160.0]);
    }
}
