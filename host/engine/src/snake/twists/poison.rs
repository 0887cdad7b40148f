//! Each food has a poison, which costs points and sections.

use super::{PLAIN, Twist, TwistRules};
use crate::snake::tick::TickState;
use crate::snake::{Event, Food, FoodKind, Game};

pub(super) const RULES: TwistRules = TwistRules { after_meal: sicken, spawn: place, ..PLAIN };

/// Poison costs this many points, and as many sections.
const COST: u32 = 3;

fn sicken(game: &mut Game, tick: &mut TickState) {
    for (seat, food) in tick.eaten() {
        let snake = &mut game.arena.snakes[seat];
        if food.kind == FoodKind::Poison && snake.is_alive() {
            snake.score = snake.score.saturating_sub(COST.into());
            let grown = (snake.full_length() as u32).saturating_sub(game.rules.length);
            game.arena.shorten(seat, grown.min(COST));
            tick.events.push(Event::Twisted { twist: Twist::Poison, at: food.at });
        }
    }
}

/// The poison of an eaten food goes last, so that the new one is on another square.
fn place(game: &mut Game, _: &mut TickState) {
    let Game { arena, random, .. } = game;
    let foods = arena.ids_of(FoodKind::Normal);
    let poisons = arena.ids_of(FoodKind::Poison);
    for &id in foods.difference(&poisons) {
        let Some(at) = arena.free_square_where(random, |it| !arena.is_near_head(it)) else { break };
        arena.foods.push(Food::new(at, FoodKind::Poison, id));
    }
    arena.foods.retain(|food| food.kind != FoodKind::Poison || foods.contains(&food.id));
}
