//! The part of a snake game that a bot may read.

use nibbler_engine::Tick;
use nibbler_engine::snake::{Arena, Game, Rules};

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
