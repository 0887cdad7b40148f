//! Each food is locked, and as solid as a wall, until a head has taken its key.

use super::{PLAIN, Twist, TwistRules};
use crate::random::Random;
use crate::snake::tick::TickState;
use crate::snake::{Arena, Event, Food, FoodKind, Game};
use std::collections::BTreeSet;

pub(super) const RULES: TwistRules =
    TwistRules { after_aim: hit_locks, after_meal: unlock, spawn: lock_new_food, ..PLAIN };

fn hit_locks(game: &mut Game, tick: &mut TickState) {
    for snake_move in &mut *tick.moves {
        snake_move.died |= snake_move.target.take_if(|it| game.arena.is_locked(*it)).is_some();
    }
}

/// A key may also have gone with the floor that it lay on.
fn unlock(game: &mut Game, tick: &mut TickState) {
    let keys = game.arena.ids_of(FoodKind::Key);
    for food in game.arena.foods.iter_mut().filter(|it| it.is_locked && !keys.contains(&it.id)) {
        food.is_locked = false;
        tick.events.push(Event::Twisted { twist: Twist::Keys, at: food.at });
    }
}

fn lock_new_food(game: &mut Game, tick: &mut TickState) {
    let Game { arena, random, .. } = game;
    let is_new = |food: &&Food| tick.is_new(food) && food.kind == FoodKind::Normal;
    for id in BTreeSet::from_iter(arena.foods.iter().filter(is_new).map(|food| food.id)) {
        let key = lock(arena, id, random).and_then(|()| arena.free_square(random));
        arena.foods.extend(key.map(|at| Food::new(at, FoodKind::Key, id)));
    }
    let (foods, keys) = (arena.ids_of(FoodKind::Normal), arena.ids_of(FoodKind::Key));
    arena.foods.retain(|food| food.kind != FoodKind::Key || foods.contains(&food.id));
    arena.foods.iter_mut().for_each(|food| food.is_locked &= keys.contains(&food.id));
}

/// Locks a food and its twin, each where that is fair. A board may have no such square.
fn lock(arena: &mut Arena, id: u32, random: &mut Random) -> Option<()> {
    for index in 0..arena.foods.len() {
        let food = arena.foods[index];
        if (food.id, food.kind) == (id, FoodKind::Normal) {
            let at = Some(food.at)
                .filter(|&it| arena.can_block(it))
                .or_else(|| arena.free_square_where(random, |it| arena.can_block(it)))?;
            arena.foods[index] = Food { at, is_locked: true, ..food };
        }
    }
    Some(())
}
