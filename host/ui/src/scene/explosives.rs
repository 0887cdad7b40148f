//! The bombs and blasts of Zombies. Nothing of them reaches beyond the field.

use super::builder::{Layer, SceneBuilder, item, plain_glyph, styled_item};
use super::coordinates::{stage_length, stage_point};
use nibbler_content::theme::{ColorRole, Element};
use nibbler_engine::zombies::{Blast, Bomb, Game, Rules};
use nibbler_plugin_api::abi::*;

const RING_POINTS: u16 = 72;

pub fn draw(builder: &mut SceneBuilder, game: &Game, field: Rect) {
    game.bombs().iter().for_each(|bomb| draw_bomb(builder, game.rules(), bomb, field));
    game.blasts().iter().for_each(|blast| draw_blast(builder, game.rules(), blast, field));
}

/// The fuse is a ring that closes in on the bomb.
fn draw_bomb(builder: &mut SceneBuilder, rules: &Rules, bomb: &Bomb, field: Rect) {
    let at = stage_point(bomb.at);
    let remaining = bomb.fuse as f32 / rules.fuse as f32;
    let style = builder.theme.element(Element::Bomb);
    let side = if style.image.is_some() { 1.3 } else { 0.8 };
    builder.add(Item {
        glow: 1.0 - remaining,
        flags: ITEM_UPRIGHT,
        ..styled_item(style, SHAPE_DISC, Layer::Food, at, side)
    });
    let fuse = item(SHAPE_PATH, Layer::Scenery, at, 0.0, builder.theme.color(ColorRole::Danger));
    let fuse = Item { stroke: 0.1, glyph: plain_glyph('·', b'.'), ..fuse };
    draw_ring(builder, fuse, 0.65 + 1.1 * remaining, field);
}

/// A ring marks the blast's reach, a wave runs out to it, and a ball of fire dies down.
fn draw_blast(builder: &mut SceneBuilder, rules: &Rules, blast: &Blast, field: Rect) {
    let at = stage_point(blast.at);
    let radius = stage_length(rules.blast_radius);
    let remaining = 1.0 - blast.age as f32 / rules.blast_duration as f32;
    let color = builder.theme.element(Element::Bomb).color();
    let ring = item(SHAPE_PATH, Layer::Scenery, at, 0.0, color);
    if !builder.theme.is_lettered() {
        let hot = color.mix(Color::rgb(0xFFE14D), 0.8);
        for (share, color) in [(0.62, color), (0.46, hot), (0.28, Color::WHITE)] {
            let (centre, diameter) = disc_inside(field, at, radius * share * remaining);
            builder.add_as_is(item(SHAPE_DISC, Layer::Scenery, centre, diameter, color));
        }
        let wave = Item { stroke: 0.06 + 0.2 * remaining, color: hot, ..ring };
        draw_ring(builder, wave, radius * (1.0 - 0.35 * remaining * remaining), field);
    }
    let reach = Item { stroke: 0.1 + 0.2 * remaining, glyph: plain_glyph('*', b'*'), ..ring };
    draw_ring(builder, reach, radius, field);
}

/// The centre and the diameter of the largest disc that fits both `field` and the given disc's bounding box.
fn disc_inside(field: Rect, centre: Point, radius: f32) -> (Point, f32) {
    let reach = Point::new(radius, radius);
    let clamp = |it: Point| {
        Point::new(
            it.x.clamp(field.origin.x, field.end().x),
            it.y.clamp(field.origin.y, field.end().y),
        )
    };
    let (from, to) = (clamp(centre - reach), clamp(centre + reach));
    (from.towards(to, 0.5), (to.x - from.x).min(to.y - from.y))
}

/// Draws the arcs of a circle round `line.at` that are inside the field.
fn draw_ring(builder: &mut SceneBuilder, line: Item, radius: f32, field: Rect) {
    let on_ring = |step| {
        let degrees = 360.0 * f32::from(step % RING_POINTS) / f32::from(RING_POINTS);
        line.at + Point::new(radius, 0.0).rotated(degrees)
    };
    let points: Vec<_> = (0..=RING_POINTS).map(on_ring).collect();
    for arc in points.split(|&at| !field.grown(-line.stroke / 2.0).contains(at)) {
        builder.add_path(line, arc, None, None);
    }
}
