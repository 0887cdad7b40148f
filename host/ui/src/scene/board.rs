//! Walls, portals and hazards, and arrows to what is out of view.

use super::builder::{Layer, SceneBuilder, flag_if, item, plain_glyph, styled_item, with_image};
use super::coordinates::square_centre;
use nibbler_content::theme::{ColorRole, Element, Style};
use nibbler_engine::snake::{Board, Game};
use nibbler_engine::{Edges, Square};
use nibbler_plugin_api::abi::*;

/// Each player's arrows in a terminal, clockwise from the right.
const ARROWS: [[char; 8]; 2] =
    [['►', '◢', '▼', '◣', '◄', '◤', '▲', '◥'], ['⇒', '⇘', '⇓', '⇙', '⇐', '⇖', '⇑', '⇗']];

pub fn draw(builder: &mut SceneBuilder, game: &Game) {
    let board = game.arena().board();
    draw_walls(builder, board);
    draw_portals(builder, board);
    for square in game.arena().hazards() {
        let color = builder.theme.color(ColorRole::Danger).faded(0.3);
        let glyph = Glyph { style: GLYPH_PLAIN, unicode: ['░'.into(); 2], ascii: *b"::" };
        builder.add(Item {
            glyph,
            ..item(SHAPE_BOX, Layer::Scenery, square_centre(square), 1.0, color)
        });
    }
    for square in game.closing_squares() {
        let color = builder.theme.color(ColorRole::Danger).faded(0.55);
        let mark = item(SHAPE_BOX, Layer::Scenery, square_centre(square), 0.5, color);
        let glyph = plain_glyph('!', b'!');
        builder.add(Item { corner: 0.1, flags: ITEM_LIVELY, glyph, ..mark });
    }
}

pub fn wall_flags(builder: &SceneBuilder) -> u32 {
    ITEM_RAISED | ITEM_WALL | flag_if(builder.scenery.is_rough, ITEM_ROUGH)
}

/// One square of a wall, without its image.
pub fn wall_block(wall: &Style, layer: Layer, at: Point) -> Item {
    let block = item(SHAPE_BOX, layer, at, 1.0, wall.color());
    Item { corner: 0.14, flags: ITEM_RAISED | ITEM_WALL, glyph: wall.glyph(GLYPH_SOLID), ..block }
}

fn draw_walls(builder: &mut SceneBuilder, board: &Board) {
    let wall = builder.theme.element(Element::Wall);
    let gap = builder.theme.element(Element::Gap);
    for &square in board.walls() {
        let at = square_centre(square);
        if board.edges() == Edges::WrapInsideBorder && board.size().ring(square) == 0 {
            builder.add(styled_item(gap, SHAPE_DISC, Layer::Scenery, at, 0.3));
        } else {
            let plain = wall_block(wall, Layer::Scenery, at);
            let block = Item { color: builder.scenery.wall, flags: wall_flags(builder), ..plain };
            builder.add(with_image(block, wall.image.as_ref()));
        }
    }
}

/// The two ends of a portal share a colour and a letter.
fn draw_portals(builder: &mut SceneBuilder, board: &Board) {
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
        // A portal has any player's colour but the first.
        let color = builder.theme.snake(1 + pair % 7).body();
        let letter = b'A' + (pair % 26) as u8;
        let mut ends = vec![(Element::Portal, portal.from, letter)];
        if board.is_open(portal.to) {
            ends.push((Element::Exit, portal.to, letter.to_ascii_lowercase()));
        }
        for (kind, square, letter) in ends {
            let style = builder.theme.element(kind);
            let ring = styled_item(style, SHAPE_RING, Layer::Scenery, square_centre(square), 1.05);
            let mut glyph = ring.glyph;
            if glyph.unicode[1] != 0 {
                glyph.unicode[1] = letter.into();
                glyph.ascii[1] = letter;
            }
            let glow = if kind == Element::Portal { 0.7 } else { 0.0 };
            builder.add(Item { color, glyph, glow, stroke: 0.2, flags: ITEM_TINTED, ..ring });
        }
    }
}

/// The arrow that is nearest to a `rotation` from 0 to 360 degrees, in Unicode and in ASCII.
pub fn arrow_symbols(player: usize, rotation: f32) -> (char, u8) {
    let eighth = (rotation / 45.0).round() as usize % 8;
    (ARROWS[player][eighth], br">\v/<\^/"[eighth])
}

/// Adds an arrow at the edge of the view that points to `target`, if that is out of view.
pub fn add_pointer(builder: &mut SceneBuilder, target: Point, color: Color) {
    let Camera { view, before } = builder.camera();
    if view.contains(target) {
        return;
    }
    let offset = target - view.centre();
    let reach = view.grown(-1.5).size.half();
    let at = view.centre() + offset * (reach.x / offset.x.abs()).min(reach.y / offset.y.abs());
    let rotation = offset.y.atan2(offset.x).to_degrees().rem_euclid(360.0);
    let (unicode, ascii) = arrow_symbols(0, rotation);
    let glyph = Glyph { style: GLYPH_INKED, ..plain_glyph(unicode, ascii) };
    builder.add(Item {
        before: at + before - view.origin,
        rotation,
        rotation_before: rotation,
        glow: 0.6,
        flags: ITEM_UPRIGHT,
        glyph,
        ink: Color::BLACK,
        ..item(SHAPE_ARROW, Layer::Overlay, at, 1.3, color)
    });
}
