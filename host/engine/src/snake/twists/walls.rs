//! Every second food that is eaten raises a wall.

use super::{PLAIN, Twist, TwistRules};
use crate::snake::tick::TickState;
use crate::snake::{Event, FoodKind, Game};

pub(super) const RULES: TwistRules = TwistRules { spawn: raise_walls, ..PLAIN };

fn raise_walls(game: &mut Game, tick: &mut TickState) {
    let Game { arena, random, .. } = game;
    let meals = tick.eaten().iter().filter(|(_, food)| food.kind == FoodKind::Normal).count();
    for _ in (arena.eaten - meals as u32) / 2..arena.eaten / 2 {
        if let Some(at) = arena.free_square_where(random, |square| arena.can_block(square)) {
            arena.raise_wall(at);
            tick.events.push(Event::Twisted { twist: Twist::Walls, at });
        }
    }
}
