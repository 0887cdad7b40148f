//! The master opponent for Versus: a search on bitboards, several ticks deep. It keeps nothing between
//! moves, so its choice depends on the position alone.

mod bits;
mod endgame;
mod evaluation;
mod features;
mod flood;
pub mod network;
mod position;
mod search;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
mod window;

pub use features::{FEATURES, Features};
pub use table::Table;

use crate::view::GameView;
use network::{Networks, TRAINED};
use nibbler_engine::Direction;
use nibbler_engine::snake::Game;
use position::Position;
use search::{DEPTH_OF_TICK, Search};
use terrain::Terrain;
use window::{MAX_CELLS, Window};

/// The search counts its work in steps of about five nanoseconds.
pub const STEPS_PER_MS: u64 = 200_000;
/// A move gets this many steps, unless all the living snakes together would then take more than their
/// share of a tick.
const MAX_STEPS: u64 = 1_900_000;
const STEPS_PER_MS_OF_TICK: u64 = 70_000;
/// A tick of 0 ms lasts a frame.
const MIN_TICK_MS: u32 = 16;

/// Calls a function for the bitboard that suits a window.
macro_rules! with_bitboard {
    ($window:expr, $function:ident($($argument:expr),*)) => {
        match $window.cells() {
            ..=128 => $function::<2>($($argument),*),
            129..=256 => $function::<4>($($argument),*),
            _ => $function::<{ MAX_CELLS as usize / 64 }>($($argument),*),
        }
    };
}

#[derive(Clone, Copy)]
pub struct Master<'a> {
    pub networks: &'a Networks,
    /// The search's budget for a move, in steps. With `None` it follows from the tick's length.
    pub steps: Option<u64>,
}

/// One of the threads that search a position together, until their time is up.
#[derive(Clone, Copy)]
pub struct Worker<'a> {
    pub number: usize,
    pub table: &'a Table,
    pub is_time_up: &'a dyn Fn() -> bool,
}

/// A move, and how many ticks deep it was searched where no move is forced.
#[derive(Clone, Copy)]
pub struct Choice {
    pub direction: Direction,
    pub depth: f32,
    /// The logarithm of the odds of winning, unless the move was the only one.
    pub log_odds: Option<f32>,
}

impl Default for Master<'_> {
    fn default() -> Self {
        Self { networks: &TRAINED, steps: None }
    }
}

impl Master<'_> {
    /// The move of the living snake in `seat`, unless every move kills it.
    pub fn choose(&self, game: &Game, seat: usize) -> Option<Choice> {
        let table = &Table::new(self.budget(game));
        self.choose_as(Worker { number: 0, table, is_time_up: &|| false }, game, seat)
    }

    /// Like [`Self::choose`]. Of several workers' choices, the deepest is the best.
    pub fn choose_as(&self, worker: Worker, game: &Game, seat: usize) -> Option<Choice> {
        let window = window_of(game, seat);
        with_bitboard!(window, choose(self, worker, game, window, seat))
    }

    fn budget(&self, game: &Game) -> u64 {
        let living = game.arena().snakes().iter().filter(|snake| snake.is_alive()).count() as u64;
        let tick_ms = u64::from(game.rules().tick_ms.max(MIN_TICK_MS));
        self.steps.unwrap_or((tick_ms * STEPS_PER_MS_OF_TICK / living).min(MAX_STEPS))
    }
}

/// What the networks are told of the game for the living snake in `seat`, if a rival is in its sight.
pub fn features(game: &Game, seat: usize) -> Option<Features> {
    let window = window_of(game, seat);
    with_bitboard!(window, features_in(game.into(), window, seat))
}

fn window_of(game: &Game, seat: usize) -> Window {
    Window::around(game.arena().board(), game.arena().snakes()[seat].head())
}

fn features_in<const N: usize>(view: GameView, window: Window, seat: usize) -> Option<Features> {
    let terrain = Terrain::<N>::new(view, window);
    let (position, trails) = Position::new(view, window, seat);
    let (regions, _) = flood::partition(&position, &terrain, &trails);
    features::features(&position, &terrain, &trails, &regions)
}

fn choose<const N: usize>(
    master: &Master,
    Worker { number, table, is_time_up }: Worker,
    game: &Game,
    window: Window,
    seat: usize,
) -> Option<Choice> {
    let terrain = &Terrain::<N>::new(game.into(), window);
    let (root, trails) = Position::new(game.into(), window, seat);
    let networks = master.networks;
    let mut search = Search { terrain, networks, trails, table, is_time_up, steps_left: None };
    // Workers at different depths fill the table for each other, and do not repeat each other.
    let (cell, depth, value) =
        search.run(&root, master.budget(game), 3 * number as i32 % DEPTH_OF_TICK)?;
    let exits = terrain.exits[usize::from(root.snakes[0].head)];
    let direction =
        game.arena().snakes()[seat].directions().find(|&it| exits[it as usize] == cell)?;
    let log_odds = value.map(|it| it as f32 / 1000.0);
    Some(Choice { direction, log_odds, depth: depth as f32 / DEPTH_OF_TICK as f32 })
}
