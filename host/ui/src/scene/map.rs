//! A map of a board that scrolls, in a corner of the view.

use super::builder::{Layer, SceneBuilder, block, plain_glyph};
use super::coordinates::{player_position, square_centre, stage_point};
use super::darkness;
use crate::state::AppState;
use nibbler_content::theme::ColorRole;
use nibbler_engine::snake::FoodKind;
use nibbler_engine::{AnyGame, Square};
use nibbler_plugin_api::abi::*;

/// The map takes at most this share of the view's width, and of its height.
const SHARE_OF_VIEW: f32 = 0.24;
/// A map in characters needs this many squares on its longer side to say anything.
const MIN_TEXT_SIDE: f32 = 4.0;

pub fn draw(builder: &mut SceneBuilder, state: &AppState, stage: Rect, focus: Point) {
    let Camera { view, before } = builder.camera();
    let can_scale = state.room.can_scale;
    let scale = SHARE_OF_VIEW
        * (view.size.width / stage.size.width).min(view.size.height / stage.size.height);
    let Size { width, height } = stage.size * scale;
    if stage.size.fits(view.size) || !can_scale && width.max(height) < MIN_TEXT_SIDE {
        return;
    }
    let size =
        if can_scale { Size::new(width, height) } else { Size::new(width.ceil(), height.ceil()) };
    let corner = |x, y| Rect { origin: Point::new(x, y), size };
    let usual = corner(view.end().x - 1.0 - size.width, view.origin.y + 1.0);
    let area = match usual.grown(3.0).contains(focus) {
        true => corner(view.origin.x + 1.0, view.end().y - 1.0 - size.height),
        false => usual,
    };
    let on_map = |point: Point| area.origin + (point - stage.origin) * scale;
    // A window sees the game through the map. In characters the game is drawn over it.
    let (layer, flags) = if can_scale { (Layer::Curtain, ITEM_CURTAIN) } else { (Layer::Floor, 0) };
    let [panel, text] = [ColorRole::Panel, ColorRole::Text].map(|it| state.theme().color(it));
    let mut add = |rect: Rect, color, glyph| {
        let before = rect.centre() + (before - view.origin);
        builder.add_as_is(Item { flags, before, glyph, ..block(rect, layer, color) });
    };
    if can_scale {
        add(area.grown(0.25), text.faded(0.25), Glyph::default());
        add(area, panel.faded(0.7), Glyph::default());
        let seen = Rect::between(on_map(view.origin), on_map(view.end()));
        add(seen, text.faded(0.25), Glyph::default());
    } else {
        add(area, panel, Glyph { style: GLYPH_SOLID, ..plain_glyph(' ', b'.') });
    }
    for (at, color, symbol) in marks(state) {
        let side = if can_scale { size.width.max(size.height) / 18.0 } else { 1.0 };
        let at = on_map(at);
        let at = if can_scale { at } else { Point::new(at.x.floor() + 0.5, at.y.floor() + 0.5) };
        add(Rect::around(at, Size::square(side)), color, plain_glyph(symbol.into(), symbol));
    }
}

/// What is to be found, and then the players.
fn marks(state: &AppState) -> Vec<(Point, Color, u8)> {
    let (game, theme) = (state.session.game_on_board(), state.theme());
    let mut lit = None;
    let goals = match game {
        AnyGame::Snake(game) => {
            lit = darkness::lit_squares(state, game);
            let foods = game.arena().foods().iter().filter(|it| it.kind != FoodKind::Poison);
            foods.map(|it| square_centre(it.at)).collect()
        }
        AnyGame::Zombies(game) => vec![stage_point(game.orb().at)],
    };
    let goals = goals.into_iter().map(|at| (at, theme.color(ColorRole::Danger), b'*'));
    let seats = (0..game.seats()).filter(|&seat| game.is_alive(seat));
    let players = seats.map(|seat| (player_position(game, seat), theme.snake(seat).body(), b'+'));
    let is_lit = |&(at, ..): &(Point, _, _)| {
        lit.as_ref().is_none_or(|lit| lit.contains_key(&Square::new(at.x as u16, at.y as u16)))
    };
    goals.chain(players.filter(is_lit)).collect()
}
