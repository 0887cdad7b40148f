//! What lies round and under the play: the theme's frame, the floor and the border.

use super::board::wall_flags;
use super::builder::{Layer, SceneBuilder, block, flag_if, item, with_image};
use super::coordinates::square_centre;
use crate::state::AppState;
use nibbler_content::daily;
use nibbler_content::theme::{ColorRole, Element, FramePart, FrameShape, Scenery, Theme};
use nibbler_engine::{AnyGame, BoardSize, Edges, Square};
use nibbler_plugin_api::abi::*;

/// The width of a border that is a wall.
const WALL_WIDTH: f32 = 0.48;
/// The width of a border inside a theme's frame.
const FRAMED_WIDTH: f32 = 0.26;
/// The width of an edge that wraps.
const GAP_WIDTH: f32 = 0.08;
/// A terminal of 16 colours shows a colour as black while no channel is above this.
const DARK: u8 = 70;
/// In Zombies a player's centre reaches the boundary, so the floor extends this far beyond it.
pub const FIELD_MARGIN: f32 = 0.5;

fn board_rect(size: BoardSize) -> Rect {
    Rect::new(0.0, 0.0, size.width().into(), size.height().into())
}

fn corners(part: &FramePart, board: Size) -> [Point; 2] {
    [part.from, part.to].map(|[x, y]| Point::new(x.along(board.width), y.along(board.height)))
}

/// The board and its frame, in whole squares, with at least one all round for the border.
pub fn stage_bounds(state: &AppState) -> Rect {
    let board = board_rect(state.session.game_on_board().size());
    let (mut from, mut to) = (board.grown(1.0).origin, board.grown(1.0).end());
    for corner in state.theme().frame().iter().flat_map(|part| corners(part, board.size)) {
        from = Point::new(from.x.min(corner.x.floor()), from.y.min(corner.y.floor()));
        to = Point::new(to.x.max(corner.x.ceil()), to.y.max(corner.y.ceil()));
    }
    Rect::between(from, to)
}

/// Whether things move from square to square.
pub fn is_on_grid(game: &AnyGame) -> bool {
    match game {
        AnyGame::Snake(_) => true,
        AnyGame::Zombies(_) => false,
    }
}

/// The colours of the level, or else of the mode.
pub fn scenery(state: &AppState, game: &AnyGame) -> Scenery {
    let options = state.session.options();
    state.theme().scenery(match game {
        AnyGame::Snake(game) if !game.level().scenery.is_empty() => &game.level().scenery,
        _ if daily::has_daily_level(options) => "daily",
        AnyGame::Snake(game) if !game.level().name.is_empty() => &game.level().name,
        _ => options.mode.info().title,
    })
}

/// The floor's colour in characters. It stays as dark as the theme's own, since with few colours a
/// lawn would be the same green as the snake.
pub fn text_floor(theme: &Theme, Scenery { floor, .. }: Scenery) -> Color {
    let brightest = |Color { r, g, b, .. }| r.max(g).max(b);
    let is_too_bright = brightest(theme.color(ColorRole::Floor)) <= DARK && brightest(floor) > DARK;
    if is_too_bright {
        Color::BLACK.mix(floor, f32::from(DARK) / f32::from(brightest(floor)))
    } else {
        floor
    }
}

pub fn draw(builder: &mut SceneBuilder, game: &AnyGame) {
    let theme = builder.theme;
    let size = game.size();
    let board = board_rect(size);
    let scores: Vec<_> = game.scores().iter().map(u64::to_string).collect();
    theme.frame().iter().for_each(|part| draw_part(builder, part, board.size, &scores.join(" : ")));

    draw_floor(builder, board.grown(if is_on_grid(game) { 0.0 } else { FIELD_MARGIN }));
    match game {
        AnyGame::Snake(game) => {
            let board = game.arena().board();
            // A level with a wall of its own all round needs no second one.
            if !is_walled_in(board) {
                draw_border(builder, size, board.edges() != Edges::Solid, 0.0);
            }
        }
        AnyGame::Zombies(_) => draw_border(builder, size, false, FIELD_MARGIN),
    }
}

fn draw_floor(builder: &mut SceneBuilder, rect: Rect) {
    let scenery @ Scenery { floor: color, tiles, is_rough, .. } = builder.scenery;
    let flags = flag_if(tiles != color, ITEM_TILED) | flag_if(is_rough, ITEM_ROUGH);
    let in_text = text_floor(builder.theme, scenery);
    let floor = Item { flags, ink: tiles, ..block(rect, Layer::Floor, in_text) };
    builder.add_as_is(floor);
    if in_text != color {
        builder.add_as_is(Item { color, glyph: Glyph::default(), ..floor });
    }
}

fn is_walled_in(board: &nibbler_engine::snake::Board) -> bool {
    let size = board.size();
    let ring = 2 * usize::from(size.width() + size.height()) - 4;
    board.walls().iter().filter(|&&wall| size.ring(wall) == 0).count() == ring
}

fn draw_part(builder: &mut SceneBuilder, part: &FramePart, board: Size, score: &str) {
    let [from, to] = corners(part, board);
    let size = Size::new((to.x - from.x).abs(), (to.y - from.y).abs());
    let plain =
        Item { size, ..item(SHAPE_BOX, Layer::Frame, from.towards(to, 0.5), 0.0, part.color.0) };
    match part.shape {
        FrameShape::Box => {
            let glyph = part.glyph(GLYPH_SOLID);
            builder.add_as_is(Item { corner: part.corner.max(0.0), glyph, ..plain });
        }
        FrameShape::Image => {
            let fallback = Item { glyph: part.glyph(GLYPH_PLAIN), ..plain };
            builder.add_as_is(with_image(fallback, part.image.as_ref()));
        }
        FrameShape::Text => {
            let text = builder.language.translate("text-", &part.text.0);
            builder.add_text(plain, &text.replace("{score}", score).replace('\n', " "))
        }
    }
}

fn draw_border(builder: &mut SceneBuilder, size: BoardSize, wraps: bool, margin: f32) {
    let style = builder.theme.element(if wraps { Element::Gap } else { Element::Border });
    let color = if wraps { builder.scenery.gap } else { builder.scenery.border };
    let line = item(SHAPE_PATH, Layer::Scenery, Point::default(), 0.0, color);
    let glyph = style.glyph(if wraps { GLYPH_PLAIN } else { GLYPH_SOLID });
    let (width, height) = (size.width(), size.height());
    if builder.theme.is_lettered() {
        let layer =
            if builder.theme.frame().is_empty() { Layer::Scenery } else { Layer::UnderFrame };
        let line = Item { layer: layer as u32, ..line };
        let horizontal = (0..width + 2).flat_map(|x| [0, height + 1].map(|y| Square::new(x, y)));
        let vertical = (1..=height).flat_map(|y| [0, width + 1].map(|x| Square::new(x, y)));
        for square in horizontal.chain(vertical) {
            let at = square_centre(square) - Point::new(1.0, 1.0);
            builder.add(Item { at, before: at, glyph, ..line });
        }
        return;
    }
    let (stroke, glow, flags) = match builder.theme.frame() {
        _ if wraps => (GAP_WIDTH, 0.0, 0),
        [] => (WALL_WIDTH, 0.35, wall_flags(builder) & !ITEM_RAISED),
        _ => (FRAMED_WIDTH, 0.35, 0),
    };
    let rect = board_rect(size).grown(margin + stroke / 2.0);
    let from = rect.origin;
    let to = rect.end();
    let top = Point::new(rect.centre().x, rect.origin.y);
    let points = [top, Point::new(to.x, from.y), to, Point::new(from.x, to.y), from, top];
    if builder.theme.frame().is_empty() {
        return builder.add_path(Item { stroke, glow, glyph, flags, ..line }, &points, None, None);
    }
    builder.add_path(Item { stroke, glow, flags, ..line }, &points, None, None);
    // On a text display the frame covers this glyph. A plugin that skips the frame still shows the edge.
    builder.add_path(
        Item { stroke, glyph, layer: Layer::UnderFrame as u32, ..line },
        &points,
        None,
        None,
    );
}
