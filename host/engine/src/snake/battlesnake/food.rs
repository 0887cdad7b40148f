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
    arena.foods.iter().for_each(|food| free.set(size.index(food.at), false));
    let living = || arena.snakes.iter().filter(|snake| snake.is_alive());
    let is_apart = |at| living().all(|snake| arena.board.distance(snake.head(), at) > 1);
    if let Some(at) = arena.draw_square(free, random, is_apart) {
        arena.add_food(at, FoodKind::Normal);
    }
}
