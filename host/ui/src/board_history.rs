//! What has happened on the board that is on show, and has left something to see.

use nibbler_engine::{Square, Tick, snake};
use std::collections::VecDeque;

/// Older meals show no bulge, so that a long snake costs no more to draw.
const MAX_MEALS: usize = 16;

#[derive(Default)]
pub struct BoardHistory {
    meals: VecDeque<Meal>,
    /// Each snake that has died, and when.
    deaths: Vec<(usize, Tick)>,
    /// The stars that clearing this board has earned.
    pub stars: Option<u8>,
}

struct Meal {
    snake: usize,
    at: Square,
    tick: Tick,
}

impl BoardHistory {
    pub fn record(&mut self, event: snake::Event, tick: Tick) {
        match event {
            snake::Event::Ate { snake, food } if food.kind.is_meal() => {
                self.meals.push_front(Meal { snake, at: food.at, tick });
                self.meals.truncate(MAX_MEALS);
            }
            snake::Event::Died { snake, .. } => self.deaths.push((snake, tick)),
            _ => {}
        }
    }

    /// The indices of the sections that hold a meal. A meal stays on its square while the snake moves on.
    pub fn full_sections(&self, game: &snake::Game, player: usize) -> Vec<usize> {
        let body = game.arena().snakes()[player].body();
        let section = |meal: &Meal| {
            let index = game.tick().checked_sub(meal.tick)? as usize;
            (meal.snake == player && body.get(index) == Some(&meal.at)).then_some(index)
        };
        self.meals.iter().filter_map(section).collect()
    }

    pub fn has_died_at(&self, player: usize, tick: Tick) -> bool {
        self.deaths.contains(&(player, tick))
    }
}
