//! The ground of Zombies: rows of old graves. All of it lies flat and is faint, so that
//! nobody takes it for an obstacle. A display of characters shows none of it.

use super::builder::{Layer, SceneBuilder, item};
use nibbler_plugin_api::abi::*;

const PLOT: Size = Size::new(4.0, 4.6);
const EARTH: Color = Color::rgb(0x6B4F33);

pub fn draw(builder: &mut SceneBuilder, field: Rect) {
    let (floor, stone) = (builder.scenery.floor, builder.scenery.wall);
    let centre = field.centre();
    let [columns, rows] = [field.size.width / PLOT.width, field.size.height / PLOT.height];
    let mut add = |at: Point, [width, height]: [f32; 2], corner, rotation, color| {
        let size = Size::new(width, height);
        if field.grown(-0.5).contains(at) {
            let shape = item(SHAPE_BOX, Layer::Floor, at, 0.0, color);
            builder.add(Item { size, corner, rotation, rotation_before: rotation, ..shape });
        }
    };
    for row in 0..rows as u16 {
        for column in 0..columns as u16 {
            // Multiples of irrational numbers look random, and are the same in every frame.
            let [luck, lean] = [0.618_034, 0.414_214]
                .map(|it| (it * f32::from(column) + it * it * 7.0 * f32::from(row)).fract());
            let x = (f32::from(column) - (columns.floor() - 1.0) / 2.0) * PLOT.width;
            let y = (f32::from(row) - (rows.floor() - 1.0) / 2.0) * PLOT.height;
            let at = centre + Point::new(x + lean - 0.5, y + luck - 0.5);
            let tilt = 16.0 * (lean - 0.5);
            let head = at + Point::new(0.0, -1.0).rotated(tilt);
            if luck < 0.3 {
                for (dx, dy) in [(0.0, 0.0), (0.8, 0.4), (-0.5, 0.7)] {
                    add(at + Point::new(dx, dy), [0.5, 0.35], 0.15, 0.0, floor.mix(stone, 0.3));
                }
                continue;
            }
            add(at + Point::new(0.0, 0.4), [1.2, 2.0], 0.45, tilt, floor.mix(EARTH, 0.28));
            if luck < 0.65 {
                add(head, [1.1, 0.9], 0.35, tilt, floor.mix(stone, 0.5));
                add(head, [0.6, 0.12], 0.0, tilt, floor.mix(stone, 0.15));
            } else {
                add(head, [0.28, 1.3], 0.0, tilt, floor.mix(stone, 0.5));
                add(head - Point::new(0.0, 0.2), [0.9, 0.28], 0.0, tilt, floor.mix(stone, 0.5));
            }
        }
    }
}

/// A shadow under the feet of something that stands, or under something that flies.
pub fn draw_shadow(builder: &mut SceneBuilder, at: Point, before: Point, drop: f32) {
    let drop = Point::new(0.0, drop);
    let shadow = item(SHAPE_BOX, Layer::Scenery, at + drop, 0.0, Color::BLACK.faded(0.35));
    builder.add(Item { before: before + drop, size: Size::new(1.2, 0.4), corner: 0.2, ..shadow });
}
