//! A level in miniature, and its stars.

use super::builder::{Layer, SceneBuilder, item, plain_glyph, with_image};
use nibbler_content::t;
use nibbler_content::theme::{ColorRole, FoodKey};
use nibbler_engine::{Edges, Level, Square};
use nibbler_plugin_api::abi::*;
use nibbler_storage::progress::MAX_STARS;
use std::collections::BTreeMap;

/// The dots in a stage unit of a terminal, and of a window. A larger level is reduced to them.
const TEXT_DOTS: f32 = 4.0;
const WINDOW_DOTS: f32 = 12.0;

pub fn draw_level(
    builder: &mut SceneBuilder,
    level: &Level,
    snakes: &[Vec<Square>],
    area: Rect,
    has_images: bool,
) {
    let theme = builder.theme;
    let scenery = builder.theme.scenery(level.scenery_name());
    let board = Size::new(level.size.width().into(), level.size.height().into());
    let scale =
        ((area.size.width - 0.5) / board.width).min((area.size.height - 0.5) / board.height);
    let rect = Rect::around(area.centre(), board * scale);
    let color = if level.edges == Edges::Solid { scenery.border } else { scenery.gap };
    let color = color.mix(theme.color(ColorRole::Text), 0.25);
    let (from, to) = (rect.origin, rect.end());
    let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y), from];
    let edge = item(SHAPE_PATH, Layer::Art, from, 0.0, color);
    builder.add_path(
        Item { stroke: 0.07, glyph: plain_glyph('.', b'.'), ..edge },
        &corners,
        None,
        None,
    );
    let dots_per_unit = if has_images { WINDOW_DOTS } else { TEXT_DOTS };
    let squares_per_dot = (1.0 / (dots_per_unit * scale)).floor().max(1.0);
    let side = squares_per_dot * scale;
    let dot_of =
        |square: &Square| [square.y, square.x].map(|it| (f32::from(it) / squares_per_dot) as u16);
    let dot = |[y, x]: [u16; 2], color, ascii| {
        let at = rect.origin + Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5) * side;
        Item {
            glyph: plain_glyph(char::from(ascii), ascii),
            ..item(SHAPE_BOX, Layer::Art, at, side, color)
        }
    };
    let wall = scenery.wall.mix(theme.color(ColorRole::Text), 0.25);
    let mut walls_in_dot = BTreeMap::<_, usize>::new();
    for square in &level.walls {
        *walls_in_dot.entry(dot_of(square)).or_default() += 1;
    }
    // If most dots have a wall, they would make a slab, so only the fuller ones are shown.
    let is_dense =
        2.0 * walls_in_dot.len() as f32 * side * side > rect.size.width * rect.size.height;
    let least = if is_dense { level.walls.len().div_ceil(walls_in_dot.len()) } else { 1 };
    for (at, _) in walls_in_dot.into_iter().filter(|&(_, count)| count >= least) {
        builder.add_as_is(dot(at, wall, b'#'));
    }
    let portals = level.portals.iter().map(|portal| (portal.from, theme.snake(1).body(), b'@'));
    let food = level.food.iter().map(|&at| (at, theme.food(0, FoodKey::Normal).color(), b'*'));
    let sections = snakes.iter().enumerate().flat_map(|(seat, body)| {
        body.iter().map(move |&square| (square, theme.snake(seat).body(), b'o'))
    });
    for (square, color, ascii) in portals.chain(food).chain(sections) {
        let mark = dot(dot_of(&square), color, ascii);
        let least = if ascii == b'*' { 0.0 } else { 0.25 };
        builder.add_as_is(Item { shape: SHAPE_DISC, size: Size::square(side.max(least)), ..mark });
    }
}

/// The level to go on with says so, in place of its stars.
pub fn draw_stars(
    builder: &mut SceneBuilder,
    stars: u8,
    is_next: bool,
    centre: Point,
    has_images: bool,
) {
    let theme = builder.theme;
    let star = builder.theme.food(0, FoodKey::Bonus);
    let text = |at, color| Item {
        size: Size::new(6.0, 0.62),
        ..item(SHAPE_TEXT, Layer::Caption, at, 0.0, color)
    };
    if is_next {
        let note = t!(builder.language, "go-on-here");
        return builder.add_text(text(centre, theme.color(ColorRole::Accent)), &note);
    }
    for index in 0..MAX_STARS {
        let at = centre + Point::new(f32::from(index) - 1.0, 0.0);
        let dim = theme.color(ColorRole::Dim).faded(0.5);
        let disc = |size, color, ascii| Item {
            glyph: plain_glyph(char::from(ascii), ascii),
            ..item(SHAPE_DISC, Layer::Art, at, size, color)
        };
        match (index < stars, has_images) {
            (true, true) => {
                builder.add_as_is(with_image(disc(0.8, star.color(), b'*'), star.image.as_ref()))
            }
            (false, true) => builder.add_as_is(disc(0.3, dim, b'.')),
            (true, false) => builder.add_text(text(at, star.color()), "*"),
            (false, false) => builder.add_text(text(at, dim), "."),
        }
    }
}
