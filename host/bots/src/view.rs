//! The part of a snake game that a bot may read.

use nibbler_engine::snake::{Arena, Board, Game, Rules};
use nibbler_engine::{Edges, Square, Tick};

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

/// The steps between two squares if nothing is in the way.
pub fn distance(board: &Board, from: Square, to: Square) -> u32 {
    let along = |from: u16, to: u16, side: u16| match from.abs_diff(to) {
        steps if board.edges() == Edges::Solid => u32::from(steps),
        steps => u32::from(steps.min(side - steps)),
    };
    along(from.x, to.x, board.size().width()) + along(from.y, to.y, board.size().height())
}
