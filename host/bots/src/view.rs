//! The part of a snake game that a bot may read.

use nibbler_engine::snake::{Arena, Game, Rules, Snake};
use nibbler_engine::{Square, Tick};

/// What a bot may know of a snake game.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub arena: &'a Arena,
    pub rules: &'a Rules,
    pub tick: Tick,
    /// The next ring to become wall, and when.
    pub closing: Option<(u16, Tick)>,
}

impl<'a> From<&'a Game> for GameView<'a> {
    fn from(game: &'a Game) -> Self {
        Self {
            arena: game.arena(),
            rules: game.rules(),
            tick: game.tick(),
            closing: game.next_closing(),
        }
    }
}

/// Whether a step onto `square` would take the last of the snake's health for a hazard.
pub fn is_deadly_hazard(arena: &Arena, snake: &Snake, square: Square) -> bool {
    let damage = arena.damage_at(square);
    let is_too_weak = snake.health().is_some_and(|health| health.saturating_sub(1) <= damage);
    damage > 0 && is_too_weak && arena.food_at(square).is_none()
}
