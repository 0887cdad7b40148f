//! Converts the engine's places to the stage's. A stage unit is one square, or 20 pixels of the
//! field of Zombies.

use nibbler_engine::zombies::{PIXEL, PIXELS_PER_SQUARE, Position};
use nibbler_engine::{AnyGame, Square};
use nibbler_plugin_api::Point;

pub fn square_centre(square: Square) -> Point {
    Point::new(f32::from(square.x) + 0.5, f32::from(square.y) + 0.5)
}

pub fn stage_length(length: i32) -> f32 {
    length as f32 / (PIXEL * PIXELS_PER_SQUARE) as f32
}

pub fn stage_point(position: Position) -> Point {
    Point::new(stage_length(position.x), stage_length(position.y))
}

/// Where a player's head or ship is.
pub fn player_position(game: &AnyGame, seat: usize) -> Point {
    match game {
        AnyGame::Snake(game) => square_centre(game.arena().snakes()[seat].head()),
        AnyGame::Zombies(game) => stage_point(game.players()[seat].at),
    }
}
