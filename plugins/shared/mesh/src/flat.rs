//! The view from straight above, in which items are painted in the scene's own order.

use crate::context::{clear, clip_to};
use crate::creature::CreaturePainter;
use crate::grid;
use crate::items::{ItemPainter, MIN_PIXELS_FOR_DETAIL, centre_color};
use macroquad::prelude::screen_dpi_scale;
use nibbler_layout::{Occluders, clip_rect, opaque_rect, particles, rects_around};
use nibbler_plugin_api::abi::*;

/// Paints the whole screen.
pub fn draw(painter: &ItemPainter, creatures: &CreaturePainter) {
    let &ItemPainter { scene, shapes, projection, area, screen, .. } = painter;
    let shown: Vec<_> = scene.items.iter().map(|item| painter.on_plan(item)).collect();
    let occluders = Occluders::find(&shown);
    let backdrop = Color { a: u8::MAX, ..scene.stage.backdrop };
    // Clearing is ten times as quick as painting.
    if let Some(base) = occluders.base() {
        clear(centre_color(&scene.items[0]));
        shapes.fill_rects(rects_around(clip_rect(base, area), Rect::of(screen)), backdrop);
    } else {
        clear(backdrop);
    }
    clip_to(Some(area));
    for (index, (item, shown)) in scene.items.iter().zip(&shown).enumerate() {
        // Clearing has already painted the inside of the base.
        let occluded = match occluders.base() {
            Some(base) if index == 0 => base,
            _ => occluders.occluded_from(index + 1),
        };
        match item.shape {
            SHAPE_PATH if item.has(ITEM_BODY) => creatures.draw_body(item, &creatures.spine(item)),
            SHAPE_DISC if item.has(ITEM_HEAD) => creatures.draw_head(item),
            _ if item.flags & (ITEM_BULGE | ITEM_FACE) != 0 => {}
            _ => painter.draw(item, shown, occluded),
        }
        if item.has(ITEM_TILED)
            && projection.scale >= MIN_PIXELS_FOR_DETAIL
            && let Some(rect) = opaque_rect(shown)
        {
            let origin = projection.stage_to_plan(Point::default());
            let lines =
                grid::lines(clip_rect(rect, area), origin, projection.scale, screen_dpi_scale());
            shapes.fill_rects(lines, grid::line_color(item.ink, item.color));
        }
    }
    for particle in &particles(scene, painter.moment) {
        painter.draw_particle(particle, 0.0);
    }
    clip_to(None);
}
