//! The ships, zombies, bullets and orb of Zombies.

use super::board::{add_pointer, arrow_symbols};
use super::builder::{
    Layer, SceneBuilder, autopilot_color, item, plain_glyph, player_id, styled_item,
};
use super::coordinates::stage_point;
use super::frame::FIELD_MARGIN;
use super::{explosives, graveyard, outcome};
use crate::moments;
use crate::state::AppState;
use nibbler_content::theme::{Element, Style, Theme};
use nibbler_engine::zombies::*;
use nibbler_plugin_api::abi::*;

/// The ids of zombies and bullets start here, as the players and the orb have the lowest.
pub const FIRST_ID: u32 = 10;
pub const ORB_ID: u32 = 3;
/// A zombie bites from the start, so at least this share of it is above the ground.
const MIN_EMERGENCE: f32 = 0.3;

fn degrees(heading: Heading) -> f32 {
    heading.tenths_of_a_degree() as f32 / 10.0
}

pub fn zombie_style(theme: &Theme, target: usize) -> &Style {
    theme.element([Element::FirstZombie, Element::SecondZombie][target])
}

pub fn draw(builder: &mut SceneBuilder, state: &AppState, game: &Game) {
    let theme = builder.theme;
    let orb = theme.element(Element::Orb);
    let at = stage_point(game.orb().at);
    let before = stage_point(game.orb().before);
    builder.add(Item {
        id: ORB_ID,
        before,
        glow: 1.0,
        flags: ITEM_LIVELY | ITEM_UPRIGHT,
        ..styled_item(orb, SHAPE_DISC, Layer::Food, at, 1.45)
    });
    add_pointer(builder, at, orb.color());
    let field = Rect::between(Point::default(), stage_point(game.corner())).grown(FIELD_MARGIN);
    graveyard::draw(builder, field);
    explosives::draw(builder, game, field);
    for zombie in game.zombies() {
        draw_zombie(builder, game, zombie, moments::emergence(state, zombie.id));
    }
    for bullet in game.bullets() {
        let rotation = degrees(bullet.heading);
        let color = theme.snake(bullet.owner).head();
        builder.add(Item {
            id: FIRST_ID + bullet.id,
            before: stage_point(bullet.before),
            size: Size::new(0.75, 0.26),
            rotation,
            rotation_before: rotation,
            flags: ITEM_RAISED,
            corner: 0.13,
            glow: 0.4,
            glyph: plain_glyph('·', b'*'),
            ..item(SHAPE_BOX, Layer::Mark, stage_point(bullet.at), 0.0, color)
        });
    }
    for (index, player) in game.players().iter().enumerate() {
        if player.alive {
            let color = autopilot_color(&state.session, index).unwrap_or(theme.snake(index).body());
            draw_player(builder, field, index, player, color);
        } else {
            outcome::draw_hit(builder, stage_point(player.at));
        }
    }
}

/// `emergence` is the share of the zombie that is above the ground.
fn draw_zombie(builder: &mut SceneBuilder, game: &Game, zombie: &Zombie, emergence: f32) {
    let style = zombie_style(builder.theme, zombie.target);
    let offset = game.players()[zombie.target].at - zombie.at;
    let side = if style.image.is_some() { 1.7 } else { 1.2 };
    let height = side * (MIN_EMERGENCE + (1.0 - MIN_EMERGENCE) * emergence);
    let (size, flags, rotation) = if !style.upright {
        (Size::square(height), 0, (offset.y as f32).atan2(offset.x as f32).to_degrees())
    } else if emergence < 1.0 {
        (Size::new(side, height), ITEM_UPRIGHT | ITEM_SUNK, 0.0)
    } else {
        // The zombie lurches from one foot to the other.
        let lurch = 7.0 * (0.35 * (game.tick() % 1800) as f32 + zombie.id as f32).sin();
        (Size::square(side), ITEM_UPRIGHT, lurch)
    };
    // The feet stay where they are while the top comes up.
    let drop = Point::new(0.0, if style.upright { (side - height) / 2.0 } else { 0.0 });
    let (at, before) = (stage_point(zombie.at) + drop, stage_point(zombie.before) + drop);
    graveyard::draw_shadow(builder, at, before, height / 2.0);
    let shape = [SHAPE_BOX, SHAPE_RING][zombie.target];
    builder.add(Item {
        id: FIRST_ID + zombie.id,
        before,
        size,
        flags,
        rotation,
        rotation_before: rotation,
        stroke: 0.25,
        corner: 0.2,
        ..styled_item(style, shape, Layer::Body, at, side)
    });
}

fn draw_player(
    builder: &mut SceneBuilder,
    field: Rect,
    index: usize,
    player: &Player,
    color: Color,
) {
    let id = player_id(index);
    let (at, before) = (stage_point(player.at), stage_point(player.before));
    let (rotation, rotation_before) = (degrees(player.heading), degrees(player.heading_before));
    // A ship of a few pixels cannot show its angle, but a row of dots ahead of it can.
    for distance in [1.5, 2.1, 2.7] {
        let ahead = |from: Point, rotation| from + Point::new(distance, 0.0).rotated(rotation);
        if !field.contains(ahead(at, rotation)) {
            break;
        }
        let dot = item(SHAPE_DISC, Layer::Scenery, ahead(at, rotation), 0.18, color);
        let before = ahead(before, rotation_before);
        builder.add(Item { id, before, glyph: plain_glyph('·', b'.'), ..dot });
    }
    graveyard::draw_shadow(builder, at, before, 0.9);
    let (unicode, ascii) = arrow_symbols(index, rotation);
    let ship = styled_item(builder.theme.element(Element::Ship), SHAPE_ARROW, Layer::Head, at, 1.9);
    let number = b'0' + id as u8;
    let glyph = Glyph {
        style: GLYPH_INKED,
        unicode: [unicode.into(), number.into()],
        ascii: [ascii, number],
    };
    builder.add(Item {
        id,
        before,
        rotation,
        rotation_before,
        color: builder.theme.snake(index).body(),
        glyph,
        glow: 0.7,
        ink: Color::BLACK,
        flags: ITEM_TINTED | ITEM_RAISED,
        ..ship
    });
    let behind = |from: Point, rotation| from - Point::new(1.5, 0.0).rotated(rotation);
    // A terminal has the number in the ship's own glyph, and shows a dot of exhaust here.
    let glyph =
        if builder.theme.is_lettered() { Glyph::default() } else { plain_glyph('·', b'.') };
    let label =
        Item { glyph, ..item(SHAPE_TEXT, Layer::Overlay, behind(at, rotation), 0.8, color) };
    builder
        .add_text(Item { id, before: behind(before, rotation_before), ..label }, &id.to_string());
}
