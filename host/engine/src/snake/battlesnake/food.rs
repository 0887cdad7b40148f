//! The food that appears during a round.

use crate::snake::tick::TickState;
use crate::snake::{FoodKind, Game, Ruleset};

#[inline(always)]
pub fn spawn_food(game: &mut Game, _: &mut TickState) {
    if game.rules.ruleset != Some(Ruleset::Constrictor)
        && (game.arena.foods.is_empty() || game.random.below(100) + 1 < Ruleset::FOOD_SPAWN_CHANCE)
    {
        add_food(game);
    }
}

fn add_food(Game { arena, random, .. }: &mut Game) {
    let size = arena.board.size();
    let mut free = arena.preferred_sites.without(&arena.taken);
    for snake in arena.snakes.iter().filter(|snake| snake.is_alive()) {
        arena.board.exits(snake.head()).for_each(|at| free.set(size.index(at), false));
    }
    arena.foods.iter().for_each(|food| free.set(size.index(food.at), false));
    if let count @ 1.. = free.len()
        && let Some(index) = free.nth(random.below(count))
    {
        arena.add_food(size.square(index), FoodKind::Normal);
    }
}
