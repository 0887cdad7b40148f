//! A floor of flagstones or of grass.

use crate::canvas::Canvas;
use nibbler_layout::{brightness, lit_floor, noise, scaled};
use nibbler_plugin_api::abi::ITEM_ROUGH;
use nibbler_plugin_api::{Color, Item, Point, Rect, Size};

/// Each of the floor's two colours has this many different tiles.
const VARIANTS: u32 = 16;
/// With fewer dots in a square than this, a texture would be mere noise.
const MIN_SIDE_FOR_TEXTURE: usize = 7;
const PETALS: [Color; 2] = [Color::rgb(0xFFF0C2), Color::rgb(0xFF9EC0)];

/// Paints the `part` of a tiled floor. The stage's origin is at `origin`, and a square is `side` dots wide.
pub fn draw(canvas: &mut Canvas, floor: &Item, part: Rect, origin: Point, side: usize) {
    let (columns, rows) = canvas.clip(part);
    if columns.is_empty() || rows.is_empty() {
        return;
    }
    let gain = brightness(lit_floor(floor.color)) / brightness(floor.color);
    let colors = [floor.color, floor.ink.over(floor.color)].map(|color| scaled(color, gain.sqrt()));
    let tiles = colors.map(|color| {
        (0..VARIANTS).map(|it| tile(color, floor.has(ITEM_ROUGH), it, side)).collect::<Vec<_>>()
    });
    let squares = |dots: std::ops::Range<usize>, origin: f32| {
        let square = |dot: usize| ((dot as f32 - origin) / side as f32).floor() as i32;
        square(dots.start)..=square(dots.end - 1)
    };
    for row in squares(rows, origin.y) {
        for column in squares(columns.clone(), origin.x) {
            let variant = (noise(column as u32, row as u32)[0] * VARIANTS as f32) as usize;
            let corner = origin + Point::new(column as f32, row as f32) * side as f32;
            canvas.stamp(&tiles[((column ^ row) & 1) as usize][variant], side, corner, part);
        }
    }
}

fn tile(color: Color, is_rough: bool, variant: u32, side: usize) -> Vec<u32> {
    let (dark, light) = (color.mix(Color::BLACK, 0.2), color.mix(Color::WHITE, 0.08));
    let mut tile = Canvas::default();
    let length = side as f32;
    tile.resize(side, side);
    tile.fill(Rect::of(Size::square(length)), Color { a: u8::MAX, ..color });
    // Each mark is some dots round a place that is well inside the tile.
    let mut mark = |index: u32, dots: &[(i8, i8)], color| {
        let [x, y, _] = noise(variant, index).map(|it| (2.0 + it * (length - 5.0)).floor());
        for &(dx, dy) in dots {
            tile.fill(Rect::new(x + f32::from(dx), y + f32::from(dy), 1.0, 1.0), color);
        }
    };
    let marks = (side * side / 90).max(1) as u32;
    let has_texture = side >= MIN_SIDE_FOR_TEXTURE;
    if has_texture && is_rough {
        for index in 0..marks {
            let color = [dark, light][(index + variant) as usize % 2];
            mark(index, &[(-1, 0), (0, 1), (1, 0), (1, -1)], color);
        }
        // Flowers grow only on a floor that is as bright as daylight.
        if color.g > 100
            && let Some(&petal) = PETALS.get(variant as usize)
        {
            mark(marks, &[(0, -1), (-1, 0), (1, 0), (0, 1)], petal.mix(color, 0.3));
        }
    } else if has_texture {
        if variant == 0 {
            mark(0, &[(-1, -1), (0, 0), (1, 0), (2, 1), (2, 2)], dark);
        } else if variant < 6 {
            for index in 0..marks {
                mark(index, &[(0, 0), (1, 0)], [dark, light][index as usize % 2]);
            }
        }
        tile.fill(Rect::new(0.0, length - 1.0, length, 1.0), dark);
        tile.fill(Rect::new(length - 1.0, 0.0, 1.0, length), dark);
        tile.fill(Rect::new(0.0, 0.0, (length / 3.0).floor(), 1.0), light);
        tile.fill(Rect::new(0.0, 0.0, 1.0, (length / 3.0).floor()), light);
    }
    tile.pixels().to_vec()
}
