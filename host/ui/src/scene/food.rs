//! Food, and all else that lies on a square to be eaten or avoided.

use super::board::add_pointer;
use super::builder::{Layer, SceneBuilder, item, plain_glyph, styled_item, with_image};
use super::coordinates::square_centre;
use nibbler_content::theme::{Element, FoodKey};
use nibbler_engine::Cheat;
use nibbler_engine::snake::{Food, FoodKind, Game, Power};
use nibbler_plugin_api::abi::*;
use nibbler_session::Session;

/// The ids of foods start here, as snakes have the lowest.
pub const FIRST_FOOD_ID: u32 = 100;
/// Only the nearest foods get an arrow while they are out of view.
const MAX_POINTERS: usize = 4;

/// Which of the theme's sets of food is shown. Each use of the cheat that moves the food shows the next set.
pub fn food_set(session: &Session) -> usize {
    session.playthrough().cheat_count(Cheat::MoveFood)
}

pub fn food_key(food: Food) -> FoodKey {
    match food.kind {
        _ if food.is_locked => FoodKey::Locked,
        FoodKind::Normal => FoodKey::Normal,
        FoodKind::Bonus { .. } => FoodKey::Bonus,
        FoodKind::Special => FoodKey::Special,
        FoodKind::Winning => FoodKey::Winning,
        FoodKind::Poison => FoodKey::Poison,
        FoodKind::Key => FoodKey::Key,
        FoodKind::Pickup { power, .. } => power_key(power),
    }
}

pub fn power_key(power: Power) -> FoodKey {
    match power {
        Power::Phase => FoodKey::Phase,
        Power::Slow => FoodKey::Slow,
        Power::Magnet => FoodKey::Magnet,
        Power::Shrink => FoodKey::Shrink,
        Power::Double => FoodKey::Double,
    }
}

pub fn draw(builder: &mut SceneBuilder, game: &Game, set: usize) {
    let foods = game.arena().foods();
    for (id, &food) in (FIRST_FOOD_ID..).zip(foods) {
        draw_food(builder, id, food, set, game);
    }
    let centre = builder.camera().view.centre();
    let mut wanted: Vec<_> = foods.iter().filter(|food| !food.is_harmful()).collect();
    wanted.sort_by_key(|food| (square_centre(food.at) - centre).length() as u32);
    for &food in wanted.into_iter().take(MAX_POINTERS) {
        add_pointer(
            builder,
            square_centre(food.at),
            builder.theme.food(set, food_key(food)).color(),
        );
    }
}

fn draw_food(builder: &mut SceneBuilder, id: u32, food: Food, set: usize, game: &Game) {
    let style = builder.theme.food(set, food_key(food));
    let at = square_centre(food.at);
    let has_glided = |&(tick, from): &(_, _)| tick == game.tick() && food.at.distance(from) <= 2;
    let before = food.last_move.filter(has_glided).map_or(at, |(_, from)| square_centre(from));
    // Where there is no room for an image, the kinds still differ by shape.
    let shape = match food.kind {
        _ if food.is_harmful() => SHAPE_BOX,
        FoodKind::Normal => SHAPE_DISC,
        _ => SHAPE_RING,
    };
    let side = if style.image.is_some() && !game.rules().is_maze { 1.15 } else { 0.8 };
    let is_still = food.is_locked || game.rules().is_maze;
    builder.add(Item {
        id,
        before,
        glow: if is_still { 0.0 } else { 0.9 },
        stroke: 0.25,
        flags: if is_still { ITEM_UPRIGHT } else { ITEM_LIVELY | ITEM_UPRIGHT },
        ..styled_item(style, shape, Layer::Food, at, side)
    });
    if let Some((since, until)) = food.kind.lifetime() {
        let left =
            until.saturating_sub(game.tick()) as f32 / until.saturating_sub(since).max(1) as f32;
        draw_timer(builder, id, at, left, style.color());
    }
    if food.drift != (0, 0) {
        let way = Point::new(food.drift.0.into(), food.drift.1.into()) * 0.68;
        let rotation = way.y.atan2(way.x).to_degrees();
        let arrow = item(SHAPE_ARROW, Layer::Food, at + way, 0.42, style.color());
        builder.add(Item { before: before + way, rotation, rotation_before: rotation, ..arrow });
    }
    draw_link(builder, food, before, game);
}

/// An arc round `at`, of which the share `left` remains.
fn draw_timer(builder: &mut SceneBuilder, id: u32, at: Point, left: f32, color: Color) {
    if builder.theme.is_lettered() || !builder.is_visible(at) {
        return;
    }
    let on_arc =
        |step: u8| at + Point::new(0.0, -0.85).rotated(360.0 * left * f32::from(step) / 24.0);
    let arc = Item { id, stroke: 0.12, ..item(SHAPE_PATH, Layer::Food, at, 0.0, color) };
    builder.add_path(arc, &(0..=24).map(on_arc).collect::<Vec<_>>(), None, None);
}

/// The foods of a pair lie on portals of one colour. Among several keys, each has its lock's colour.
fn draw_link(builder: &mut SceneBuilder, food: Food, before: Point, game: &Game) {
    let (arena, theme) = (game.arena(), builder.theme);
    let is_paired = arena.twin_of(&food).is_some();
    let keys = || arena.foods().iter().filter(|it| it.kind == FoodKind::Key).count();
    if is_paired || (food.is_locked || food.kind == FoodKind::Key) && keys() > 1 {
        let color = theme.snake(1 + food.id as usize % 7).body();
        let at = square_centre(food.at);
        // In characters the colour lies behind the symbol, which must stay easy to see.
        let shade =
            item(SHAPE_TEXT, Layer::Scenery, at, 0.0, color.mix(builder.scenery.floor, 0.55));
        let glyph = Glyph { style: GLYPH_SOLID, ..plain_glyph(' ', b' ') };
        builder.add(Item { glyph, ..shade });
        let ring = item(SHAPE_RING, Layer::Scenery, at, 1.6, color);
        let ring = Item { before, stroke: 0.16, flags: ITEM_TINTED, ..ring };
        let portal = theme.element(Element::Portal).image.as_ref().filter(|_| is_paired);
        builder.add(with_image(ring, portal));
    }
}
