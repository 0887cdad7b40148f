//! Food comes in pairs, and a head that eats one comes out at the other.

use super::{PLAIN, Twist, TwistRules};
use crate::Square;
use crate::snake::tick::TickState;
use crate::snake::{Arena, Event, Food, FoodKind, Game};

pub(super) const RULES: TwistRules = TwistRules { after_meal: warp, spawn: pair_up, ..PLAIN };

fn warp(game: &mut Game, tick: &mut TickState) {
    let arena = &mut game.arena;
    let mut meals = tick.eaten();
    meals.retain(|(_, food)| food.kind == FoodKind::Normal);
    let mut has_warped = false;
    for &(seat, food) in &meals {
        // Another head may have eaten the twin in this very tick.
        let eaten_twin = meals.iter().map(|it| &it.1).find(|it| it.id == food.id && **it != food);
        let Some(at) = arena.twin_of(&food).or(eaten_twin).map(|twin| twin.at) else { continue };
        if arena.snakes[seat].is_alive() {
            arena.snakes[seat].body[0] = at;
            arena.set_taken(food.at, false);
            tick.events.push(Event::Twisted { twist: Twist::Warp, at });
            has_warped = true;
        }
    }
    let is_eaten =
        |it: &Food| meals.iter().any(|(_, food)| (food.id, food.kind) == (it.id, it.kind));
    arena.foods.retain(|food| !is_eaten(food));
    if has_warped {
        arena.mark_bodies();
    }
}

/// A level's own foods pair up from both ends of their list. Any other food gets a new twin.
fn pair_up(game: &mut Game, tick: &mut TickState) {
    renew_singles(&mut game.arena, tick);
    let foods = &game.arena.foods;
    let is_single = |&index: &usize| {
        let food = &foods[index];
        tick.is_new(food) && food.kind == FoodKind::Normal && game.arena.twin_of(food).is_none()
    };
    let is_own = |&index: &usize| game.level().food.contains(&foods[index].at);
    let (mut own, mut others): (Vec<_>, Vec<_>) =
        (0..foods.len()).filter(is_single).partition(is_own);
    let Game { arena, random, .. } = game;
    while let [first, .., last] = own[..] {
        arena.foods[first].is_twin = false;
        arena.foods[last] = Food { id: arena.foods[first].id, is_twin: true, ..arena.foods[last] };
        own = own[1..own.len() - 1].into();
    }
    others.extend(own);
    for index in others {
        if !has_room_round(arena, arena.foods[index].at)
            && let Some(at) = arena.free_square_where(random, |it| has_room_round(arena, it))
        {
            arena.foods[index].at = at;
        }
        let roomy = arena.free_square_where(random, |it| has_room_round(arena, it));
        if let Some(at) = roomy.or_else(|| arena.free_square(random)) {
            arena.foods[index].is_twin = false;
            arena.foods.push(Food { at, is_twin: true, ..arena.foods[index] });
        }
    }
}

/// A food can lose its twin to a closing wall, or have had no room for one. It then counts as new.
fn renew_singles(arena: &mut Arena, tick: &TickState) {
    for index in 0..arena.foods.len() {
        let food = arena.foods[index];
        if food.kind == FoodKind::Normal && !tick.is_new(&food) && arena.twin_of(&food).is_none() {
            arena.foods[index] = Food::new(food.at, food.kind, arena.next_food_id);
            arena.next_food_id += 1;
        }
    }
}

/// A head comes out with any heading, and must not face a wall at once.
fn has_room_round(arena: &Arena, square: Square) -> bool {
    arena.board.exits(square).count() == 4
}
