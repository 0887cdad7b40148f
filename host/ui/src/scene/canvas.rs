//! Draws the level that is being edited.

use super::board::arrow_symbols;
use super::builder::{Layer, SceneBuilder, block, item, plain_glyph, styled_item};
use super::frame::text_floor;
use crate::editor::{BoardView, Editor};
use nibbler_content::level::writing::{FLOOR, FOOD, WALL, heading};
use nibbler_content::theme::{ColorRole, Element, FoodKey};
use nibbler_engine::{Edges, Square};
use nibbler_plugin_api::abi::*;

/// The width of the lines between squares, in stage units.
const HAIRLINE: f32 = 0.04;
const MIN_SIDE_FOR_LINES: f32 = 0.5;

pub fn draw(builder: &mut SceneBuilder, editor: &Editor, view: &BoardView, is_text: bool) {
    let (theme, document) = (builder.theme, editor.document());
    let header = document.header();
    builder.scenery =
        theme.scenery(if header.scenery.is_empty() { &header.name } else { &header.scenery });
    draw_floor(builder, editor, view);
    draw_border(builder, view, header.edges == Some(Edges::Solid));
    let starts = document.find(|symbol| heading(symbol).is_some());
    let starts: Vec<_> = starts.map(|start| document.size().index(start)).collect();
    for square in view.squares() {
        let (rect, symbol) = (view.rect(square), document.symbol(square));
        if editor.review.is_cut_off(document.size().index(square)) {
            let color = theme.color(ColorRole::Danger).faded(if is_text { 1.0 } else { 0.35 });
            let glyph = plain_glyph('x', b'x');
            let layer = if symbol == FOOD { Layer::ArtFace } else { Layer::Art };
            builder.add_as_is(Item { glyph, ..block(rect, layer, color) });
        } else if symbol == FLOOR && is_text {
            let dot = block(rect, Layer::Art, theme.color(ColorRole::Dim));
            builder.add_as_is(Item { glyph: plain_glyph('·', b'.'), ..dot });
        }
        match symbol {
            FLOOR => {}
            WALL => {
                let glyph = theme.element(Element::Wall).glyph(GLYPH_SOLID);
                let wall = block(rect, Layer::Art, builder.scenery.wall);
                builder.add_as_is(Item { glyph, corner: 0.14 * view.side, ..wall });
            }
            FOOD => {
                let style = theme.food(0, FoodKey::Normal);
                builder.add_as_is(styled_item(
                    style,
                    SHAPE_DISC,
                    Layer::ArtHead,
                    rect.centre(),
                    view.side,
                ));
            }
            _ if let Ok(seat) = starts.binary_search(&document.size().index(square)) => {
                draw_start(builder, rect, symbol, seat);
            }
            _ => draw_portal(
                builder,
                rect,
                symbol,
                editor.review.unpaired.contains(&square),
                is_text,
            ),
        }
    }
    let is_in_view = |square: Square| view.floor().contains(view.rect(square).centre());
    for portal in document.written_portals().filter(|portal| is_in_view(portal.from)) {
        draw_portal(builder, view.rect(portal.from), b'@', false, is_text);
    }
    draw_cursor(builder, view.rect(editor.cursor), document.symbol(editor.cursor));
}

/// The floor, the lines between its squares, and the axes of the mirror.
fn draw_floor(builder: &mut SceneBuilder, editor: &Editor, view: &BoardView) {
    let (theme, floor) = (builder.theme, view.floor());
    let color = text_floor(theme, builder.scenery);
    builder.add_as_is(block(floor, Layer::Tile, color));
    let mut rule = |at: Point, is_upright: bool, width: f32, color| {
        let Size { width: across, height: down } = floor.size;
        let rect = match is_upright {
            true => Rect::around(Point::new(at.x, floor.centre().y), Size::new(width, down)),
            false => Rect::around(Point::new(floor.centre().x, at.y), Size::new(across, width)),
        };
        if floor.contains(rect.centre()) {
            builder.add_as_is(Item {
                glyph: Glyph::default(),
                ..block(rect, Layer::TileFloor, color)
            });
        }
    };
    let count = (floor.size.width.max(floor.size.height) / view.side).round() as u16;
    for step in (1..count).filter(|_| view.side >= MIN_SIDE_FOR_LINES) {
        let at = floor.origin + Point::new(1.0, 1.0) * (f32::from(step) * view.side);
        for is_upright in [true, false] {
            rule(at, is_upright, HAIRLINE, color.mix(theme.color(ColorRole::Text), 0.12));
        }
    }
    let mirror = editor.brush.mirror;
    for (is_on, is_upright) in [(mirror.left_right, true), (mirror.up_down, false)] {
        if is_on {
            rule(view.whole().centre(), is_upright, 2.0 * HAIRLINE, theme.color(ColorRole::Accent));
        }
    }
}

fn draw_border(builder: &mut SceneBuilder, view: &BoardView, is_solid: bool) {
    let (theme, scenery) = (builder.theme, builder.scenery);
    for rect in view.border() {
        builder.add_as_is(if is_solid {
            let glyph = theme.element(Element::Border).glyph(GLYPH_SOLID);
            Item { glyph, ..block(rect.grown(-0.2 * view.side), Layer::Art, scenery.border) }
        } else {
            let glyph = plain_glyph('~', b'~');
            Item {
                glyph,
                ..item(SHAPE_DISC, Layer::Art, rect.centre(), 0.25 * view.side, scenery.gap)
            }
        });
    }
}

fn draw_start(builder: &mut SceneBuilder, rect: Rect, symbol: u8, seat: usize) {
    let (at, side) = (rect.centre(), rect.size.width);
    let color = builder.theme.snake(seat % nibbler_engine::MAX_SEATS).body();
    let rotation = 90.0 * heading(symbol).map_or(0.0, |heading| f32::from(heading as u8));
    let (unicode, ascii) = arrow_symbols(0, rotation);
    let glyph = Glyph { style: GLYPH_INKED, ..plain_glyph(unicode, ascii) };
    let ink = builder.theme.color(ColorRole::Panel);
    builder.add_as_is(Item { glyph, ink, ..item(SHAPE_DISC, Layer::ArtHead, at, side, color) });
    let arrow = item(SHAPE_ARROW, Layer::ArtFace, at, 0.6 * side, ink);
    builder.add_as_is(Item { rotation, rotation_before: rotation, ..arrow });
}

/// An end that is only an exit has a thin ring.
fn draw_portal(
    builder: &mut SceneBuilder,
    rect: Rect,
    letter: u8,
    is_unpaired: bool,
    is_text: bool,
) {
    let (theme, at, side) = (builder.theme, rect.centre(), rect.size.width);
    let pair = usize::from(letter.to_ascii_uppercase().saturating_sub(b'A'));
    let color =
        if is_unpaired { theme.color(ColorRole::Danger) } else { theme.snake(1 + pair % 7).body() };
    let ascii = [letter, if is_unpaired { b'?' } else { b' ' }];
    let glyph = Glyph { style: GLYPH_PLAIN, unicode: ascii.map(u32::from), ascii };
    let stroke = side * if letter.is_ascii_lowercase() { 0.05 } else { 0.16 };
    builder.add_as_is(Item { glyph, stroke, ..item(SHAPE_RING, Layer::ArtHead, at, side, color) });
    if !is_text {
        let text = item(SHAPE_TEXT, Layer::ArtFace, at, 0.6 * side, theme.color(ColorRole::Text));
        builder.add_text(text, &char::from(letter).to_string());
    }
}

/// In characters the cursor keeps the symbol that it is on.
fn draw_cursor(builder: &mut SceneBuilder, rect: Rect, symbol: u8) {
    let [accent, ink] = [ColorRole::Accent, ColorRole::Panel].map(|role| builder.theme.color(role));
    let (from, to) = (rect.origin, rect.end());
    let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y), from];
    let frame = item(SHAPE_PATH, Layer::Caption, from, 0.0, accent);
    builder.add_path(Item { stroke: 0.1, ..frame }, &corners, None, None);
    let ascii = [b'[', if symbol == FLOOR { b']' } else { symbol }];
    let glyph = Glyph { style: GLYPH_INKED, unicode: ascii.map(u32::from), ascii };
    builder.add_as_is(Item {
        glyph,
        ink,
        ..item(SHAPE_DISC, Layer::Caption, rect.centre(), 0.0, accent)
    });
}
