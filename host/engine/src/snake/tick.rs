//! What the stages of one tick pass on to each other.

use super::{Event, Food, Game};
use crate::Square;

/// One step of a tick.
pub(super) type Stage = fn(&mut Game, &mut TickState);

pub(super) struct TickState<'a> {
    /// Each snake's move, by seat.
    pub moves: &'a mut [Move],
    pub events: &'a mut Vec<Event>,
    /// The events before this index are those of earlier ticks.
    pub first_event: usize,
    /// The foods from this id on have appeared in this tick.
    pub first_new_food: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// Where the head goes. `None` if the snake is dead already, hits a wall, or waits.
    pub target: Option<Square>,
    pub waits: bool,
    /// After the aim this means that the snake is about to hit a wall.
    pub died: bool,
}

impl TickState<'_> {
    /// All that has been eaten in this tick, and by which snake.
    pub fn eaten(&self) -> Vec<(usize, Food)> {
        let eaten = |event: &Event| match *event {
            Event::Ate { snake, food } => Some((snake, food)),
            _ => None,
        };
        self.events[self.first_event..].iter().filter_map(eaten).collect()
    }

    pub fn is_new(&self, food: &Food) -> bool {
        food.id >= self.first_new_food
    }
}
