//! The twist `dark`: a black floor, with pools of light.

use super::builder::{Layer, SceneBuilder, block, plain_glyph};
use super::coordinates::square_centre;
use crate::state::AppState;
use nibbler_engine::snake::{Game, Light};
use nibbler_engine::{Edges, Square};
use nibbler_plugin_api::abi::*;
use std::collections::BTreeMap;

const LAMP: Color = Color::rgb(0xFFE9B0);
const NIGHT: Color = Color::rgb(0x020204);

/// Each square that is shown, and how bright it is from 0 to 1. `None` means that all are. A player
/// sees by their own head, and a viewer by every head. The light comes on once those are all out.
pub fn lit_squares(state: &AppState, game: &Game) -> Option<BTreeMap<Square, f32>> {
    let (board, snakes) = (game.arena().board(), game.arena().snakes());
    let own = Some(state.session.local_seats()).filter(|seats| !seats.is_empty());
    let seats = own.unwrap_or(0..snakes.len()).filter(|&seat| snakes[seat].is_alive());
    let lights =
        game.lights(seats.clone()).filter(|_| seats.count() > 0 && !game.status().is_over())?;
    let along = |centre: u16, reach: u32, side: u16| {
        let places = (-(reach as i32)..=reach as i32).map(move |offset| i32::from(centre) + offset);
        let wraps = board.edges() != Edges::Solid;
        let on_board = places.filter(move |it| wraps || (0..side.into()).contains(it));
        on_board.map(move |it| it.rem_euclid(side.into()) as u16)
    };
    let mut lit = BTreeMap::<_, f32>::new();
    for Light { at, reach } in lights {
        for y in along(at.y, reach, board.size().height()) {
            for square in along(at.x, reach, board.size().width()).map(|x| Square::new(x, y)) {
                if let Some(spare) = reach.checked_sub(board.distance(at, square)) {
                    let brightness = lit.entry(square).or_default();
                    *brightness = brightness.max((spare + 1) as f32 / (reach + 1) as f32);
                }
            }
        }
    }
    Some(lit)
}

/// After this, the builder leaves out whatever is in the dark.
pub fn draw(builder: &mut SceneBuilder, state: &AppState, game: &Game) {
    let Some(lit) = lit_squares(state, game) else { return };
    let size = game.level().size;
    let board = Rect::new(0.0, 0.0, size.width().into(), size.height().into());
    builder.add_as_is(block(board, Layer::Floor, NIGHT));
    for (&square, &brightness) in &lit {
        let color = builder.scenery.floor.mix(LAMP, 0.08 + 0.14 * brightness);
        let glyph = Glyph { style: GLYPH_SOLID, ..plain_glyph('.', b'.') };
        let rect = Rect::around(square_centre(square), Size::square(1.0));
        builder.add(Item { glyph, ..block(rect, Layer::Floor, color) });
    }
    builder.lit = Some(lit.into_keys().collect());
}
