//! Snakes: a body as paths, with its pattern and its bulges, and what a death leaves of it.

use super::builder::{
    Layer, SceneBuilder, autopilot_color, flag_if, item, plain_glyph, player_id, with_image,
};
use super::coordinates::square_centre;
use super::head::Head;
use super::outcome;
use crate::moments;
use crate::state::AppState;
use crate::text;
use crate::widgets::seats;
use nibbler_content::file::printable;
use nibbler_content::theme::{Element, SnakeStyle};
use nibbler_engine::snake::{Cause, Food, Game, Power, Snake, Twist};
use nibbler_engine::{Direction, Square};
use nibbler_plugin_api::abi::*;

const MAX_LABEL_COLUMNS: usize = 12;
const BODY_WIDTH: f32 = 0.78;
const BULGE_WIDTH: f32 = 1.1;
/// How far the mouth is open, by the number of steps to the nearest food.
const MOUTH_BY_DISTANCE: [f32; 4] = [1.0, 1.0, 0.75, 0.4];

pub fn draw(builder: &mut SceneBuilder, state: &AppState, game: &Game) {
    let snakes = game.arena().snakes();
    for (player, snake) in snakes.iter().enumerate() {
        let style = builder.theme.snake(player);
        let id = player_id(player);
        let full_sections = state.animations.history.full_sections(game, player);
        if snake.is_alive() {
            let mut body = body(builder, id, style);
            if snake.has(Power::Phase) {
                body.color = body.color.mix(builder.scenery.floor, 0.5);
            }
            if game.rules().twists.has(Twist::Gaps) {
                draw_beads(builder, snake, style, body);
            } else {
                draw_body(builder, snake, style, body, 0);
                draw_bulges(builder, id, snake, style, &full_sections);
            }
        } else if !draw_remains(builder, state, game, player) {
            continue;
        }
        let at = square_centre(snake.head());
        let before = glide_from(snake.head_before(), snake.head());
        let heading = snake.heading();
        let mouth = |head| {
            if snake.is_alive() { mouth_opening(head, heading, game.arena().foods()) } else { 0.0 }
        };
        let mouth_before =
            if full_sections.contains(&0) { 1.0 } else { mouth(snake.head_before()) };
        let head = Head {
            id,
            style,
            color: autopilot_color(&state.session, player).unwrap_or(style.head()),
            at: [at, before.unwrap_or(at - step(heading) * 0.5)],
            heading: [heading, heading_before(snake).unwrap_or(heading)],
            mouth: [mouth(snake.head()), mouth_before],
            is_alive: snake.is_alive(),
        };
        head.draw(builder, [Layer::Head, Layer::Face]);
    }
}

/// Draws a dead snake's sections that have not popped yet, and returns whether it is still to be seen.
/// A death that ends the game leaves an imprint, to show what went wrong.
fn draw_remains(builder: &mut SceneBuilder, state: &AppState, game: &Game, player: usize) -> bool {
    let snakes = game.arena().snakes();
    let style = builder.theme.snake(player);
    let snake = &snakes[player];
    let length = snakes[player].body().len();
    let leaves_imprint = snakes.len() == 1
        || game.status().is_over() && state.animations.history.has_died_at(player, game.tick());
    let age =
        if state.settings.reduced_motion { None } else { moments::time_since_death(state, player) };
    let first_unpopped =
        age.and_then(|age| (0..length).find(|&index| age < moments::pop_time(index, length)));
    let body = body(builder, player_id(player), style);
    if leaves_imprint {
        let color = style.body().mix(builder.scenery.floor, 0.6);
        let imprint = Item {
            id: 0,
            flags: 0,
            layer: Layer::Scenery as u32,
            stroke: 0.5,
            glow: 0.0,
            color,
            ..body
        };
        draw_body(builder, snake, style, imprint, 0);
        for &section in snake.body().iter().skip(1) {
            let at = square_centre(section);
            let rib = item(SHAPE_DISC, Layer::Food, at, BODY_WIDTH, color.mix(Color::WHITE, 0.2));
            builder.add(Item { flags: ITEM_RAISED, ..rib });
        }
    }
    if let Some(first) = first_unpopped {
        draw_body(builder, snake, style, body, first);
    }
    let is_seen = leaves_imprint || first_unpopped.is_some();
    let has_faded =
        matches!(snake.cause_of_death(), Some(Cause::Time | Cause::Hunger | Cause::Hazard));
    if is_seen && !has_faded {
        let target = game.arena().board().step(snake.head(), snake.heading());
        let ahead = square_centre(snake.head()) + step(snake.heading());
        outcome::draw_hit(builder, target.map_or(ahead, square_centre));
    }
    is_seen
}

/// Before a round starts, each snake has its name in front of it.
pub fn draw_names(builder: &mut SceneBuilder, state: &AppState, game: &Game) {
    let snakes = game.arena().snakes();
    if snakes.len() <= 1 || game.tick() != 0 {
        return;
    }
    for (player, snake) in snakes.iter().enumerate() {
        if !builder.is_visible(square_centre(snake.head())) {
            continue;
        }
        let (dx, dy) = snake.heading().step();
        let mut at =
            square_centre(snake.head()) + Point::new(f32::from(dx) * 3.0, f32::from(dy) * 2.0);
        // A ruleset's snakes all face up, also those at the top.
        if game.rules().ruleset.is_some() {
            at.y += if at.y < 0.0 { 3.0 } else { 1.0 };
        }
        let label = item(SHAPE_TEXT, Layer::Overlay, at, 0.0, builder.theme.snake(player).body());
        let name = printable(&seats::name(state, player));
        builder.add_text(
            Item { size: Size::new(6.0, 0.8), ..label },
            text::cut(&name, MAX_LABEL_COLUMNS),
        );
    }
}

/// The place to glide from, unless the move was a jump across an edge or through a portal.
pub fn glide_from(from: Square, to: Square) -> Option<Point> {
    (from.distance(to) <= 1).then(|| square_centre(from))
}

fn step(direction: Direction) -> Point {
    let (x, y) = direction.step();
    Point::new(x.into(), y.into())
}

/// How far the mouth of a head on this square is open. Food that is behind it does not count.
fn mouth_opening(head: Square, heading: Direction, foods: &[Food]) -> f32 {
    let is_ahead = |food: &&Food| {
        (square_centre(food.at) - square_centre(head) + step(heading)).length()
            > (square_centre(food.at) - square_centre(head)).length()
    };
    let nearest = foods.iter().filter(is_ahead).map(|food| head.distance(food.at) as usize).min();
    nearest.and_then(|steps| MOUTH_BY_DISTANCE.get(steps)).copied().unwrap_or(0.0)
}

/// A body's path, without its points.
pub fn body(builder: &SceneBuilder, id: u32, style: &SnakeStyle) -> Item {
    // A pattern shows in characters too.
    let glyph = style.body_glyph(if style.mark.is_some() { GLYPH_INKED } else { GLYPH_SOLID });
    // A plain body shares the ink of the face, which saves a terminal a change of colour each tick.
    let ink = if style.mark.is_some() {
        style.body().mix(Color::BLACK, 0.6)
    } else {
        builder.theme.element(Element::Face).color()
    };
    let path = item(SHAPE_PATH, Layer::Body, Point::default(), 0.0, style.body());
    Item { id, glyph, ink, stroke: BODY_WIDTH, glow: 0.4, flags: ITEM_RAISED | ITEM_BODY, ..path }
}

/// A body with gaps is a thread, with a bead on each solid section.
fn draw_beads(builder: &mut SceneBuilder, snake: &Snake, style: &SnakeStyle, body: Item) {
    let glyph = plain_glyph('·', b'.');
    let thread =
        Item { stroke: 0.1, glow: 0.0, flags: 0, layer: Layer::Food as u32, glyph, ..body };
    draw_body(builder, snake, style, thread, 0);
    for (_, &section) in snake.body().iter().enumerate().skip(1).filter(|it| !snake.is_gap(it.0)) {
        let at = square_centre(section);
        let bead = item(SHAPE_BOX, Layer::Body, at, 0.9, body.color);
        builder.add(Item {
            corner: 0.3,
            flags: ITEM_RAISED,
            glyph: body.glyph,
            ink: body.ink,
            ..bead
        });
        if style.mark.is_some() {
            let mark = Item { flags: ITEM_TINTED, ..item(0, Layer::Mark, at, 0.58, body.ink) };
            builder.add(with_image(mark, style.mark.as_ref()));
        }
    }
}

fn draw_bulges(
    builder: &mut SceneBuilder,
    id: u32,
    snake: &Snake,
    style: &SnakeStyle,
    sections: &[usize],
) {
    for &index in sections.iter().filter(|&&index| index > 0) {
        let at = square_centre(snake.body()[index]);
        let disc = item(SHAPE_DISC, Layer::Body, at, BULGE_WIDTH, style.body());
        builder.add(Item { id, flags: ITEM_RAISED | ITEM_BULGE, ..disc });
    }
}

/// Draws the sections from `first` on, as `path`.
pub fn draw_body(
    builder: &mut SceneBuilder,
    snake: &Snake,
    style: &SnakeStyle,
    path: Item,
    first: usize,
) {
    let sections = snake.body();
    let is_creature = path.has(ITEM_BODY);
    // A path ends at each jump, so that it never streaks across the board, and where it leaves the view.
    let mut piece = Vec::new();
    for (index, &section) in sections.iter().enumerate().skip(first) {
        let at = square_centre(section);
        let next = sections.get(index + 1);
        if !builder.is_visible(at) || sections.len() == 1 {
            continue;
        }
        if builder.theme.is_lettered() {
            if index > 0 {
                builder.add(Item { at, before: at, ..path });
            }
            continue;
        }
        if index > 0
            && is_creature
            && style.mark.is_some()
            && let Some(&next) = next
        {
            let before =
                if snake.is_alive() { glide_from(next, section).unwrap_or(at) } else { at };
            let plain = item(0, Layer::Mark, at, 0.58, path.ink);
            let mark = Item { id: path.id, before, flags: ITEM_TINTED, ..plain };
            builder.add(with_image(mark, style.mark.as_ref()));
        }
        piece.push(at);
        let joined = next.and_then(|&next| glide_from(next, section));
        if joined.is_none_or(|next| !builder.is_visible(next)) {
            let start = index + 1 - piece.len();
            let before =
                if start == 0 { glide_from(snake.head_before(), snake.head()) } else { None };
            let end_before =
                if next.is_none() { glide_from(snake.tail_before(), section) } else { None };
            let flags = path.flags | flag_if(next.is_none(), ITEM_TAPERED);
            let corner = if is_creature { start as f32 } else { 0.0 };
            builder.add_path(Item { flags, corner, ..path }, &piece, before, end_before);
            piece.clear();
        }
    }
}

fn heading_before(snake: &Snake) -> Option<Direction> {
    if snake.head_before() == snake.head() {
        return None;
    }
    let neck = snake.body().get(1)?;
    let behind = snake.body().get(2).copied().unwrap_or(snake.tail_before());
    let step = (neck.x as i16 - behind.x as i16, neck.y as i16 - behind.y as i16);
    Direction::ALL.into_iter().find(|direction| direction.step() == step)
}
