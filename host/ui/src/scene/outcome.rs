//! The signs of how a game went: a burst where somebody was hit, a trophy over the winner, and confetti made of characters.

use super::builder::{Layer, SceneBuilder, item, plain_glyph, styled_item};
use super::coordinates::player_position;
use nibbler_content::theme::{ColorRole, Element};
use nibbler_engine::{AnyGame, Status};
use nibbler_plugin_api::abi::*;

const CONFETTI: u8 = 48;
const SPARK: Color = Color::rgb(0xFFE066);
const HIT: Glyph = Glyph { style: GLYPH_INKED, unicode: ['*' as u32; 2], ascii: *b"**" };

/// A burst of twelve points, with a brighter one inside it.
pub fn draw_hit(builder: &mut SceneBuilder, at: Point) {
    let danger = builder.theme.color(ColorRole::Danger);
    for (side, color, turn) in [(1.0, danger, 0.0), (0.58, SPARK, 15.0)] {
        for rotation in [turn, turn + 30.0, turn + 60.0] {
            let square = item(SHAPE_BOX, Layer::Overlay, at, side, color);
            let square =
                Item { rotation, rotation_before: rotation, flags: ITEM_UPRIGHT, ..square };
            let is_first = rotation == 0.0;
            builder.add(if is_first {
                Item { glow: 1.0, glyph: HIT, ink: Color::WHITE, ..square }
            } else {
                square
            });
        }
    }
}

pub fn draw_trophy(builder: &mut SceneBuilder, game: &AnyGame) {
    let Some(winner) = match_winner(game) else { return };
    let winner = player_position(game, winner);
    let at = winner + Point::new(0.0, if winner.y < 2.0 { 1.8 } else { -1.8 });
    let style = builder.theme.element(Element::Trophy);
    let trophy = styled_item(style, SHAPE_DISC, Layer::Overlay, at, 1.9);
    builder.add(Item { glow: 1.0, flags: ITEM_UPRIGHT | ITEM_LIVELY, ..trophy });
}

pub fn match_winner(game: &AnyGame) -> Option<usize> {
    match game.status() {
        Status::Decided { winner } if game.is_finished() => winner,
        _ => None,
    }
}

/// Each piece is an empty text, which shows only as its glyph. All have fallen at a `progress` of 1.
pub fn draw_text_confetti(builder: &mut SceneBuilder, progress: f32) {
    let view = builder.camera().view.grown(-1.0);
    for index in 0..CONFETTI {
        // Multiples of an irrational number spread evenly, and in no pattern that the eye sees.
        let [across, delay] = [0.618_034, 0.414_214].map(|it| (it * f32::from(index)).fract());
        let fall = 2.0 * progress - delay;
        let symbol = b"*+o~"[usize::from(index % 4)];
        let at = view.origin + Point::new(across * view.size.width, fall * view.size.height);
        let color = builder.theme.snake(usize::from(index % 7)).body();
        let piece = item(SHAPE_TEXT, Layer::Overlay, at, 0.0, color);
        if view.contains(at) {
            let glyph = plain_glyph(symbol.into(), symbol);
            builder.add_as_is(Item { flags: ITEM_UPRIGHT, glyph, ..piece });
        }
    }
}
