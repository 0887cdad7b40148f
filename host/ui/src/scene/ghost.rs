//! The ghost of the player's best run.

use super::builder::{Layer, SceneBuilder, item, plain_glyph};
use super::coordinates::square_centre;
use super::snakes::{draw_body, glide_from};
use crate::state::AppState;
use nibbler_content::theme::ColorRole;
use nibbler_engine::AnyGame;
use nibbler_engine::snake::Game;
use nibbler_plugin_api::abi::*;

/// It is thin and pale, so that nobody takes it for an obstacle.
pub fn draw(builder: &mut SceneBuilder, state: &AppState, game: &Game) {
    let records = state.session.records().filter(|it| state.settings.ghost || it.is_race_of_replay);
    let Some(AnyGame::Snake(run)) = records.and_then(|it| it.ghost.as_ref()?.game()) else {
        return;
    };
    let snake = &run.arena().snakes()[0];
    if run.levels_cleared() != game.levels_cleared() || !snake.is_alive() {
        return;
    }
    let color = builder.scenery.floor.mix(builder.theme.color(ColorRole::Text), 0.42);
    let glyph = plain_glyph(':', b':');
    let path = item(SHAPE_PATH, Layer::Scenery, Point::default(), 0.0, color);
    draw_body(builder, snake, builder.theme.snake(0), Item { stroke: 0.22, glyph, ..path }, 0);
    let at = square_centre(snake.head());
    let before = glide_from(snake.head_before(), snake.head()).unwrap_or(at);
    let head = item(SHAPE_RING, Layer::Scenery, at, 0.85, color);
    builder.add(Item { before, stroke: 0.16, glyph: plain_glyph('8', b'8'), ..head });
}
