//! The stage that ends a round, a life, a level or the game, if that is due.

use super::tick::TickState;
use super::{Event, Game};
use crate::Status;

#[inline(always)]
pub(super) fn settle(game: &mut Game, tick: &mut TickState) {
    match game.arena.snakes.len() {
        _ if game.status != Status::Running => {}
        1 => {
            if let Some(event) = game.settle_lone_game() {
                tick.events.push(event);
                tick.first_event = tick.events.len();
                tick.first_new_food = 0;
            }
        }
        _ if tick.events.len() > tick.first_event => game.settle_round(),
        _ => {}
    }
}

impl Game {
    /// Returns why the board has been set up anew, if it has.
    #[inline(always)]
    pub(super) fn settle_lone_game(&mut self) -> Option<Event> {
        if !self.arena.snakes[0].is_alive() {
            self.lose_life()
        } else if !self.is_cleared() {
            None
        } else {
            self.clear_level()
        }
    }

    pub(super) fn decide_round(&mut self, winner: Option<usize>) {
        if let Some(winner) = winner {
            self.arena.snakes[winner].wins += 1;
        }
        self.status = Status::Decided { winner };
    }

    #[cold]
    fn clear_level(&mut self) -> Option<Event> {
        if self.level + 1 == self.level_count() {
            self.status = Status::Won;
            return None;
        }
        self.level += 1;
        self.eaten = 0;
        self.reset_arena();
        Some(Event::LevelCleared)
    }

    #[cold]
    fn lose_life(&mut self) -> Option<Event> {
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 {
            self.status = Status::Lost;
            return None;
        }
        let old = self.reset_arena();
        if !self.level().food.is_empty() {
            self.arena.keep_food_of(&old);
        }
        Some(Event::LifeLost)
    }

    fn settle_round(&mut self) {
        let snakes = &self.arena.snakes;
        let mut living = (0..snakes.len()).filter(|&seat| snakes[seat].is_alive());
        if let (last, None) = (living.next(), living.next()) {
            self.decide_round(last);
        }
    }
}
