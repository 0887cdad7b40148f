//! The stage in which heads eat what they have moved onto.

use super::tick::{Move, TickState};
use super::{Event, FoodKind, Game, Power, Ruleset};
use crate::Status;

#[inline(always)]
pub(super) fn feed(game: &mut Game, tick: &mut TickState) {
    let eats = |it: &Move| it.target.is_some_and(|target| game.arena.food_at(target).is_some());
    if tick.moves.iter().fold(false, |any, it| any | it.died | eats(it)) {
        report(game, tick);
    }
}

#[cold]
fn report(game: &mut Game, tick: &mut TickState) {
    for (snake, snake_move) in tick.moves.iter().enumerate() {
        if let Some(&food) = snake_move.target.and_then(|target| game.arena.food_at(target)) {
            tick.events.push(Event::Ate { snake, food });
            game.eat(snake, food.kind);
        }
        if let Some(cause) = game.arena.snakes[snake].death.filter(|_| snake_move.died) {
            tick.events.push(Event::Died { snake, at: game.arena.snakes[snake].head(), cause });
        }
    }
    game.arena.foods.retain(|food| tick.moves.iter().all(|it| it.target != Some(food.at)));
}

impl Game {
    /// What this food scores for a snake now. Only a meal has points.
    pub fn points_for(&self, snake: usize, food: FoodKind) -> Option<u64> {
        let points = match food {
            FoodKind::Normal => self.rules.food_points * self.wave().unwrap_or(1),
            FoodKind::Bonus { .. } => self.rules.bonus?.points,
            _ => return None,
        };
        Some(if self.arena.snakes[snake].has(Power::Double) { 2 * points } else { points })
    }

    /// What a twist has put on the board is left to that twist's stage.
    fn eat(&mut self, index: usize, food: FoodKind) {
        let points = self.points_for(index, food).unwrap_or(0);
        let snake = &mut self.arena.snakes[index];
        match food {
            FoodKind::Special => self.crash(),
            FoodKind::Winning => self.status = Status::Won,
            _ if food.is_meal() => {
                snake.score += points;
                snake.owed += 1;
                snake.health = snake.health.and(Some(Ruleset::MAX_HEALTH));
                self.growths += 1;
                if food == FoodKind::Normal {
                    snake.eaten += 1;
                    self.eaten += 1;
                    self.arena.eaten += 1;
                }
            }
            _ => {}
        }
    }
}
