//! Walls, as blocks of stone or of hedge.

use crate::items::ItemPainter;
use crate::projection::Projected;
use crate::quality::Quality;
use crate::shapes::corners;
use nibbler_layout::{bounding_box, noise, scaled, wall_blocks};
use nibbler_plugin_api::abi::{ITEM_ROUGH, SHAPE_PATH};
use nibbler_plugin_api::{Color, Item, Point, Rect, Scene};

/// A wall is low enough to leave the middle of the square behind it in sight.
pub const WALL_HEIGHT: f32 = 0.46;
/// Side faces and leaves need this many pixels per unit.
const MIN_PIXELS_FOR_SIDES: f32 = 12.0;

pub struct Block {
    pub rect: Rect,
    pub height: f32,
    pub color: Color,
    pub is_rough: bool,
}

/// The blocks of these walls within `bounds`, from the farthest to the nearest.
pub fn blocks<'a>(
    scene: &Scene,
    walls: impl Iterator<Item = &'a Item>,
    bounds: Rect,
    eye_x: f32,
) -> Vec<Block> {
    let mut blocks = Vec::new();
    for wall in walls {
        let block =
            |rect, height, color| Block { rect, height, color, is_rough: wall.has(ITEM_ROUGH) };
        if wall.shape == SHAPE_PATH {
            let rects = wall_blocks(scene.points_of(wall), wall.stroke, bounds);
            blocks
                .extend(rects.into_iter().map(|rect| block(rect, 0.75 * WALL_HEIGHT, wall.color)));
        } else if bounds.contains(wall.at) {
            let [tone, ..] = noise(wall.at.x as u32, wall.at.y as u32);
            let color = scaled(wall.color, 0.98 + 0.14 * tone);
            blocks.push(block(bounding_box(wall), WALL_HEIGHT, color));
        }
    }
    let order = |block: &Block| {
        let row = (block.rect.end().y * 8.0).round() as i32;
        let nearness_to_eye = (-8.0 * (block.rect.centre().x - eye_x).abs()) as i32;
        (row, nearness_to_eye)
    };
    blocks.sort_by_cached_key(order);
    blocks
}

pub fn draw(painter: &ItemPainter, blocks: &[Block]) {
    let has_sides = painter.projection.scale >= MIN_PIXELS_FOR_SIDES;
    for block in blocks {
        draw_block(painter, block, 0.0, has_sides);
        if block.is_rough && has_sides && painter.quality == Quality::High {
            draw_leaves(painter, block);
        }
    }
}

/// Draws a block that stands at the height `base`.
pub fn draw_block(painter: &ItemPainter, block: &Block, base: f32, has_sides: bool) {
    let projection = painter.projection;
    let rect = block.rect;
    let [top, foot] = [base + block.height, base]
        .map(|height| corners(rect).map(|at| projection.project(at, height).at));
    let face =
        |corners, flat, light| painter.rounded.draw_face(corners, flat, scaled(block.color, light));
    // The sides reach a little under the top, to fill the gaps at its rounded corners.
    let under = |corner: usize, towards: usize| top[corner].towards(top[towards], 0.25);
    if has_sides && rect.origin.x > projection.eye_x() {
        face([foot[0], under(0, 1), under(3, 2), foot[3]], 0.9, 0.8);
    } else if has_sides && rect.end().x < projection.eye_x() {
        face([under(1, 0), foot[1], foot[2], under(2, 3)], 0.9, 0.45);
    }
    face([under(3, 0), under(2, 1), foot[2], foot[3]], 0.86, 0.6);
    face(top, if block.is_rough { 0.45 } else { 0.74 }, if block.is_rough { 0.85 } else { 1.0 });
}

fn draw_leaves(painter: &ItemPainter, Block { rect, height, color, .. }: &Block) {
    let count = (5.0 * rect.size.width * rect.size.height).ceil().min(5.0) as u32;
    for index in 0..count {
        let [across, down, tone] = noise(
            (rect.origin.x * 2.0) as i32 as u32,
            (rect.origin.y * 16.0) as i32 as u32 ^ index,
        );
        let inner = rect.grown(-0.16);
        let place = inner.origin
            + Point::new(
                inner.size.width * across,
                inner.size.height * (index as f32 + down) / count as f32,
            );
        let Projected { at, scale } = painter.projection.project(place, *height);
        let color = scaled(*color, 0.9 + 0.3 * tone);
        painter.rounded.draw_ball(at, (0.17 + 0.07 * tone) * scale, color);
    }
}
