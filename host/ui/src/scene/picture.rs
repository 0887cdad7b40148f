//! Draws a screen's picture: the demo behind it, the logo, the tiles and the labels.

use super::builder::{Layer, SceneBuilder, block, flag_if, item, plain_glyph, styled_item};
use super::{canvas, card_art, food, frame, qr_code, snakes, thumbnail};
use crate::picture::{Art, Label, Picture, Tile};
use crate::room::{Room, USUAL_SIZE};
use crate::state::AppState;
use nibbler_content::file::printable;
use nibbler_content::theme::{ColorRole, FoodKey};
use nibbler_engine::AnyGame;
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;

const CAPTION_HEIGHT: f32 = 0.62;
const MIN_HEIGHT_FOR_PLATES: f32 = 16.0;
const CORNER: f32 = 0.35;

pub fn build(picture: &Picture, state: &AppState, capacity: Capacity) -> Scene {
    let theme = state.theme();
    let backdrop = state.theme().color(ColorRole::Backdrop);
    let Room { size, .. } = state.room;
    let flags = flag_if(!picture.is_detailed, STAGE_GRID)
        | flag_if(state.settings.reduced_motion, STAGE_STILL);
    let view = Rect::of(size);
    let stage = Stage { bounds: view, backdrop, flags };
    let mut builder = SceneBuilder::new(state, stage, Camera { view, before: view.origin });
    if let AnyGame::Snake(game) = state.session.game()
        && state.session.is_demo()
        && !picture.is_detailed
        && !picture.hides_demo
        && size == USUAL_SIZE
    {
        food::draw(&mut builder, game, 0);
        snakes::draw(&mut builder, state, game);
        builder.dim(backdrop, 0.68);
    }
    if let Some(tray) = picture.tray {
        let color = backdrop.mix(theme.color(ColorRole::Panel), 0.2);
        builder.add_as_is(Item { corner: 2.0 * CORNER, ..block(tray, Layer::Curtain, color) });
    }
    if let Some(area) = picture.logo {
        card_art::draw_logo(&mut builder, area);
    }
    if let Some(code) = &picture.qr_code {
        qr_code::draw(&mut builder, code, size);
    }
    if let Some((editor, view)) = state.editor.as_ref().zip(picture.canvas.as_ref()) {
        canvas::draw(&mut builder, editor, view, !state.room.can_scale);
    }
    let has_images = capacity.flags & CAN_DO_WITHOUT_IMAGES == 0;
    picture.tiles.iter().for_each(|tile| draw_tile(&mut builder, tile, state.room, has_images));
    for Label { centre, height, text, role } in &picture.labels {
        let label = item(SHAPE_TEXT, Layer::Caption, *centre, 0.0, theme.color(*role));
        let size = Size::new(size.width - 1.0, *height);
        builder.add_text(Item { size, ..label }, &printable(text));
    }
    builder.finish()
}

fn draw_tile(builder: &mut SceneBuilder, tile: &Tile, room: Room, has_images: bool) {
    let Tile { rect, is_selected, is_marked, .. } = *tile;
    let [panel, accent, text] =
        [ColorRole::Panel, ColorRole::Accent, ColorRole::Text].map(|it| builder.theme.color(it));
    let rounded = |rect, layer, color| Item { corner: CORNER, ..block(rect, layer, color) };
    let top = if let Art::None = tile.art { rect.origin.y } else { rect.end().y - 1.0 };
    let caption = Rect::between(Point::new(rect.origin.x, top), rect.end());
    let art = Rect::between(rect.origin, Point::new(rect.end().x, caption.origin.y));
    if is_selected {
        let frame = block(rect.grown(0.14), Layer::TileFrame, accent);
        let glyph = Glyph::default();
        builder.add_as_is(Item { glow: 0.5, corner: CORNER + 0.14, glyph, ..frame });
        draw_markers(builder, caption, accent);
    }
    let star = builder.theme.food(0, FoodKey::Bonus).color();
    let (fill, ink) = match (is_selected, is_marked) {
        (true, _) => (accent, panel),
        (false, true) => (star, panel),
        (false, false) => (panel.mix(text, 0.06), text),
    };
    if is_marked {
        draw_mark(builder, rect);
    }
    // In a low terminal the buttons touch, and would merge into one shape.
    if is_selected || is_marked || room.can_scale || room.size.height >= MIN_HEIGHT_FOR_PLATES {
        builder.add_as_is(rounded(rect, Layer::Tile, fill));
    }
    if art.size.height > 0.0 {
        let place = match &tile.art {
            Art::Level { board: Some(board), .. } | Art::Board(board, _) => board.scenery_name(),
            _ => "",
        };
        let floor = frame::text_floor(builder.theme, builder.theme.scenery(place));
        // A card must stand out from the backdrop, even where the floor does not.
        let is_backdrop = floor == builder.theme.color(ColorRole::Backdrop);
        let floor = if is_backdrop { floor.mix(text, 0.13) } else { floor };
        builder.add_as_is(rounded(art, Layer::TileFloor, floor));
    }
    match &tile.art {
        Art::None => {}
        &Art::Mode(mode) => card_art::draw_mode(builder, mode, art.origin),
        &Art::Twist(twist) => card_art::draw_twist(builder, twist, art.origin),
        &Art::Foods(count) => card_art::draw_foods(builder, count, art.origin),
        Art::Lock => card_art::draw_lock(builder, art),
        Art::Calendar(day) => card_art::draw_calendar(builder, day, art),
        Art::Board(board, snakes) => thumbnail::draw_level(builder, board, snakes, art, has_images),
        Art::Level { board, stars, is_next } => {
            if let Some(board) = board {
                let start = Vec::from_iter(board.starts.first().map(|start| start.head));
                thumbnail::draw_level(builder, board, &[start], art, has_images);
            }
            let below = caption.centre() + Point::new(0.0, 0.98);
            thumbnail::draw_stars(builder, *stars, *is_next, below, has_images);
        }
    }
    let label = item(SHAPE_TEXT, Layer::Caption, caption.centre(), 0.0, ink);
    let size = Size::new(rect.size.width, CAPTION_HEIGHT);
    builder.add_text(Item { size, ..label }, &printable(&tile.caption));
}

/// A star on the tile's corner, and in characters an asterisk after its caption.
fn draw_mark(builder: &mut SceneBuilder, rect: Rect) {
    let style = builder.theme.food(0, FoodKey::Bonus);
    let corner = Point::new(rect.end().x - 0.3, rect.origin.y + 0.3);
    let star = styled_item(style, SHAPE_DISC, Layer::Caption, corner, 0.9);
    builder.add_as_is(Item { glyph: Glyph::default(), ..star });
    let after = rect.end() + Point::new(0.25, -0.5);
    let asterisk = item(SHAPE_TEXT, Layer::Art, after, 0.0, style.color());
    builder.add_as_is(Item { glyph: plain_glyph('*', b'*'), flags: ITEM_UPRIGHT, ..asterisk });
}

/// The markers are empty texts, which show only as glyphs. On a display without colour, they are the
/// only sign of the selection.
fn draw_markers(builder: &mut SceneBuilder, caption: Rect, color: Color) {
    let reach = Point::new(caption.size.width / 2.0 + 0.25, 0.0);
    for (at, ascii) in [(caption.centre() - reach, *b" >"), (caption.centre() + reach, *b"< ")] {
        let glyph = Glyph { style: GLYPH_PLAIN, unicode: ascii.map(u32::from), ascii };
        builder.add_as_is(Item {
            glyph,
            flags: ITEM_UPRIGHT,
            ..item(SHAPE_TEXT, Layer::Tile, at, 0.0, color)
        });
    }
}
