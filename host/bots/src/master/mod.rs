//! The master opponent for Versus: a search on bitboards, several ticks deep. It keeps nothing between
//! moves, so its choice depends on the position alone.

mod bits;
mod evaluation;
mod flood;
mod position;
mod search;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
mod weights;
mod window;

pub use evaluation::{FEATURES, Weights};
pub use weights::TUNED;

use crate::view::GameView;
use nibbler_engine::Direction;
use nibbler_engine::snake::Game;
use position::Position;
use search::Search;
use terrain::Terrain;
use window::{MAX_CELLS, Window};

/// The search counts its work in steps of about five nanoseconds. A move gets this many steps, unless all
/// the living snakes together would then take more than their share of a tick.
const MAX_STEPS: u64 = 1_900_000;
const STEPS_PER_MS_OF_TICK: u64 = 70_000;
/// A tick of 0 ms lasts a frame.
const MIN_TICK_MS: u32 = 16;

#[derive(Clone, Copy)]
pub struct Master {
    pub weights: Weights,
    /// The search's budget for a move, in steps. With `None` it follows from the tick's length.
    pub steps: Option<u64>,
}

/// A move, and how many ticks deep it was searched.
#[derive(Clone, Copy)]
pub struct Choice {
    pub direction: Direction,
    pub depth: usize,
}

impl Default for Master {
    fn default() -> Self {
        Self { weights: TUNED, steps: None }
    }
}

impl Master {
    /// The move of the living snake in `seat`, unless every move kills it.
    pub fn choose(&self, game: &Game, seat: usize) -> Option<Choice> {
        let view = GameView::from(game);
        let window = Window::around(view.arena.board(), view.arena.snakes()[seat].head());
        let living = view.arena.snakes().iter().filter(|snake| snake.is_alive()).count() as u64;
        let share = u64::from(view.rules.tick_ms.max(MIN_TICK_MS)) * STEPS_PER_MS_OF_TICK / living;
        let steps = self.steps.unwrap_or(share.min(MAX_STEPS));
        match window.cells() {
            ..=128 => choose::<2>(view, window, seat, &self.weights, steps),
            129..=256 => choose::<4>(view, window, seat, &self.weights, steps),
            _ => choose::<{ MAX_CELLS as usize / 64 }>(view, window, seat, &self.weights, steps),
        }
    }
}

fn choose<const N: usize>(
    view: GameView,
    window: Window,
    seat: usize,
    weights: &Weights,
    steps: u64,
) -> Option<Choice> {
    let terrain = Terrain::<N>::new(view, window);
    let (root, trails) = Position::new(view, window, seat);
    let (cell, depth) = Search::new(&terrain, weights, trails).run(&root, steps)?;
    let exits = terrain.exits[usize::from(root.snakes[0].head)];
    let direction =
        view.arena.snakes()[seat].directions().find(|&it| exits[it as usize] == cell)?;
    Some(Choice { direction, depth })
}
