//! Walls, portals and food.

use super::easel::{Easel, Layer, centre_of, item, pictured, plain_glyph, thing};
use crate::theme::{FoodKey, Shade, Thing};
use nibbler_engine::snake::{Board, Food, FoodKind, Game};
use nibbler_engine::{Edges, Square};
use nibbler_plugin_api::abi::*;

/// For how many ticks a ring of squares is marked before it becomes wall.
const CLOSING_WARNING: u64 = 16;
/// Added to the index of a food, as snakes have the lowest ids.
const FIRST_FOOD_ID: u32 = 100;

pub fn food_key(kind: FoodKind) -> FoodKey {
    match kind {
        FoodKind::Normal => FoodKey::Normal,
        FoodKind::Bonus { .. } => FoodKey::Bonus,
        FoodKind::Special => FoodKey::Special,
        FoodKind::Winning => FoodKey::Winning,
    }
}

/// The ring that is about to become wall.
pub fn closing_ring(game: &Game) -> Option<u16> {
    game.next_closing()
        .filter(|&(_, due)| due <= game.tick() + CLOSING_WARNING)
        .map(|(ring, _)| ring)
}

pub fn draw(easel: &mut Easel, game: &Game, food_set: usize) {
    let board = game.arena().board();
    walls(easel, board);
    portals(easel, board);
    if let Some(ring) = closing_ring(game) {
        let (size, color) = (board.size(), easel.theme.shade(Shade::Danger));
        for square in
            size.squares().filter(|&square| size.ring(square) == ring && !board.is_wall(square))
        {
            let mark = item(SHAPE_BOX, Layer::Scenery, centre_of(square), 0.5, color.faded(0.55));
            easel.put(Item {
                corner: 0.1,
                flags: ITEM_LIVELY,
                glyph: plain_glyph('!', b'!'),
                ..mark
            });
        }
    }
    for (id, &food) in (FIRST_FOOD_ID..).zip(game.arena().foods()) {
        draw_food(easel, id, food, food_set, game);
    }
}

fn walls(easel: &mut Easel, board: &Board) {
    let (wall, gap) = (easel.theme.thing(Thing::Wall), easel.theme.thing(Thing::Gap));
    for &square in board.walls() {
        let at = centre_of(square);
        if board.edges() == Edges::WrapInsideBorder && board.size().ring(square) == 0 {
            easel.put(thing(gap, SHAPE_DISC, Layer::Scenery, at, 0.3));
        } else {
            let block = item(SHAPE_BOX, Layer::Scenery, at, 1.0, wall.color());
            let block =
                Item { corner: 0.14, flags: ITEM_RAISED, glyph: wall.glyph(GLYPH_SOLID), ..block };
            easel.put(pictured(block, wall.image.as_ref()));
        }
    }
}

/// The two ends of a portal share a colour and a letter.
fn portals(easel: &mut Easel, board: &Board) {
    let mut pairs: Vec<[Square; 2]> = Vec::new();
    for portal in board.portals() {
        let is_near = |a: Square, b: Square| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;
        let is_same = |&[a, b]: &[Square; 2]| {
            is_near(a, portal.from) && is_near(b, portal.to)
                || is_near(b, portal.from) && is_near(a, portal.to)
        };
        let pair = pairs.iter().position(is_same).unwrap_or_else(|| {
            pairs.push([portal.from, portal.to]);
            pairs.len() - 1
        });
        // Any colour but the first player's.
        let (color, letter) = (easel.theme.snake(1 + pair % 7).body(), b'A' + (pair % 26) as u8);
        let exit = board.is_open(portal.to).then_some((
            Thing::Exit,
            portal.to,
            letter.to_ascii_lowercase(),
        ));
        for (kind, square, letter) in [(Thing::Portal, portal.from, letter)].into_iter().chain(exit)
        {
            let look =
                thing(easel.theme.thing(kind), SHAPE_RING, Layer::Scenery, centre_of(square), 1.05);
            let mut glyph = look.glyph;
            if glyph.unicode[1] != 0 {
                (glyph.unicode[1], glyph.ascii[1]) = (letter.into(), letter);
            }
            let glow = if kind == Thing::Portal { 0.7 } else { 0.0 };
            easel.put(Item { color, glyph, glow, stroke: 0.2, flags: ITEM_TINTED, ..look });
        }
    }
}

fn draw_food(easel: &mut Easel, id: u32, food: Food, set: usize, game: &Game) {
    let (look, at) = (easel.theme.food(set, food_key(food.kind)), centre_of(food.at));
    // Where there is no room for a picture, the kinds still differ by shape.
    let shape = match food.kind {
        FoodKind::Normal => SHAPE_DISC,
        FoodKind::Special => SHAPE_BOX,
        FoodKind::Bonus { .. } | FoodKind::Winning => SHAPE_RING,
    };
    let side = if look.image.is_some() { 1.15 } else { 0.8 };
    easel.put(Item {
        id,
        glow: 0.9,
        stroke: 0.25,
        flags: ITEM_LIVELY,
        ..thing(look, shape, Layer::Food, at, side)
    });
    if let FoodKind::Bonus { since, until } = food.kind
        && !easel.theme.is_lettered()
    {
        let left = until.saturating_sub(game.tick()) as f32 / (until - since) as f32;
        let on_dial =
            |step: u8| at + Point::new(0.0, -0.85).rotated(360.0 * left * f32::from(step) / 24.0);
        let dial =
            Item { id, stroke: 0.12, ..item(SHAPE_PATH, Layer::Food, at, 0.0, look.color()) };
        easel.line(dial, &(0..=24).map(on_dial).collect::<Vec<_>>(), None, None);
    }
    if food.kind != FoodKind::Special {
        point_at(easel, at, look.color());
    }
}

/// An arrow at the edge of the view, towards something beyond it.
pub fn point_at(easel: &mut Easel, target: Point, color: Color) {
    const ARROWS: [(char, u8); 8] = [
        ('►', b'>'),
        ('◢', b'\\'),
        ('▼', b'v'),
        ('◣', b'/'),
        ('◄', b'<'),
        ('◤', b'\\'),
        ('▲', b'^'),
        ('◥', b'/'),
    ];
    let Camera { view, before } = easel.camera();
    if view.contains(target) {
        return;
    }
    let (way, reach) = (target - view.centre(), view.grown(-1.5).size.half());
    let at = view.centre() + way * (reach.x / way.x.abs()).min(reach.y / way.y.abs());
    let rotation = way.y.atan2(way.x).to_degrees().rem_euclid(360.0);
    let (unicode, ascii) = ARROWS[(rotation / 45.0).round() as usize % 8];
    let glyph = Glyph { style: GLYPH_INKED, ..plain_glyph(unicode, ascii) };
    let arrow = Item {
        rotation,
        rotation_before: rotation,
        glow: 0.6,
        glyph,
        ink: Color::BLACK,
        ..item(SHAPE_ARROW, Layer::Overlay, at, 1.3, color)
    };
    easel.put(Item { before: at + before - view.origin, ..arrow });
}
