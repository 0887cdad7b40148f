//! What lies round and under the play: the theme's frame, the floor and the border.

use super::easel::{Easel, Layer, centre_of, item, pictured};
use crate::session::Session;
use crate::theme::{Part, PartShape, Shade, Thing};
use nibbler_engine::{AnyGame, BoardSize, Edges, Square};
use nibbler_plugin_api::abi::*;

/// From the edge of the board to the middle of the border's line.
const BORDER_OFFSET: f32 = 0.14;
/// In Zombies it is the centre of a player that turns round at the boundary.
const FIELD_MARGIN: f32 = 0.5;
const BLANK: Glyph = Glyph { style: GLYPH_SOLID, unicode: [' ' as u32; 2], ascii: *b"  " };

fn board_rect(size: BoardSize) -> Rect {
    Rect::new(0.0, 0.0, size.width().into(), size.height().into())
}

fn corners(part: &Part, board: Size) -> [Point; 2] {
    [part.from, part.to].map(|[x, y]| Point::new(x.along(board.width), y.along(board.height)))
}

/// The board and its frame, in whole squares, with at least one all round for the border.
pub fn stage_bounds(session: &Session) -> Rect {
    let board = board_rect(session.game().size());
    let (mut from, mut to) = (board.grown(1.0).origin, board.grown(1.0).end());
    for corner in session.theme().frame().iter().flat_map(|part| corners(part, board.size)) {
        from = Point::new(from.x.min(corner.x.floor()), from.y.min(corner.y.floor()));
        to = Point::new(to.x.max(corner.x.ceil()), to.y.max(corner.y.ceil()));
    }
    Rect::between(from, to)
}

pub fn draw(easel: &mut Easel, session: &Session) {
    let (theme, size) = (easel.theme, session.game().size());
    let board = board_rect(size);
    let scores: Vec<_> = session.game().scores().iter().map(u64::to_string).collect();
    theme.frame().iter().for_each(|part| draw_part(easel, part, board.size, &scores.join(" : ")));

    let floor = item(SHAPE_BOX, Layer::Floor, board.centre(), 0.0, theme.shade(Shade::Floor));
    let is_grid = matches!(session.game(), AnyGame::Snake(_));
    let is_tiled = is_grid && theme.shade(Shade::Tiles) != floor.color;
    let ground = board.grown(if is_grid { 0.0 } else { FIELD_MARGIN });
    let flags = if is_tiled { ITEM_TILED } else { 0 };
    easel.put_large(Item {
        size: ground.size,
        flags,
        ink: theme.shade(Shade::Tiles),
        glyph: BLANK,
        ..floor
    });
    match session.game() {
        AnyGame::Snake(game) => {
            let board = game.arena().board();
            // A level with a wall of its own all round needs no second one.
            if !is_closed(board) {
                border(easel, size, board.edges() != Edges::Solid, BORDER_OFFSET);
            }
        }
        AnyGame::Zombies(_) => border(easel, size, false, FIELD_MARGIN),
    }
}

fn is_closed(board: &nibbler_engine::snake::Board) -> bool {
    let size = board.size();
    let ring = 2 * usize::from(size.width() + size.height()) - 4;
    board.walls().iter().filter(|&&wall| size.ring(wall) == 0).count() == ring
}

fn draw_part(easel: &mut Easel, part: &Part, board: Size, score: &str) {
    let [from, to] = corners(part, board);
    let size = Size::new((to.x - from.x).abs(), (to.y - from.y).abs());
    let plain =
        Item { size, ..item(SHAPE_BOX, Layer::Frame, from.towards(to, 0.5), 0.0, part.color.0) };
    match part.shape {
        PartShape::Box => easel.put_large(Item {
            corner: part.corner.max(0.0),
            glyph: part.glyph(GLYPH_SOLID),
            ..plain
        }),
        PartShape::Image => easel.put_large(pictured(
            Item { glyph: part.glyph(GLYPH_PLAIN), ..plain },
            part.image.as_ref(),
        )),
        PartShape::Text => {
            easel.write(plain, &part.text.0.replace("{score}", score).replace('\n', " "))
        }
    }
}

fn border(easel: &mut Easel, size: BoardSize, wraps: bool, offset: f32) {
    let look = easel.theme.thing(if wraps { Thing::Gap } else { Thing::Border });
    let line = item(SHAPE_PATH, Layer::Scenery, Point::default(), 0.0, look.color());
    // In characters a frame takes the border's squares.
    let glyph = match easel.theme.frame() {
        [] => look.glyph(if wraps { GLYPH_PLAIN } else { GLYPH_SOLID }),
        _ => Glyph::default(),
    };
    let (width, height) = (size.width(), size.height());
    if easel.theme.is_lettered() {
        let level = (0..width + 2).flat_map(|x| [0, height + 1].map(|y| Square::new(x, y)));
        let upright = (1..=height).flat_map(|y| [0, width + 1].map(|x| Square::new(x, y)));
        for at in level.chain(upright).map(|square| centre_of(square) - Point::new(1.0, 1.0)) {
            easel.put(Item { at, before: at, glyph, ..line });
        }
        return;
    }
    let rect = board_rect(size).grown(offset);
    let (from, to, top) = (rect.origin, rect.end(), Point::new(rect.centre().x, rect.origin.y));
    let points = [top, Point::new(to.x, from.y), to, Point::new(from.x, to.y), from, top];
    let (stroke, glow) = if wraps { (0.08, 0.0) } else { (0.24, 0.35) };
    easel.line(Item { stroke, glow, glyph, ..line }, &points, None, None);
}
