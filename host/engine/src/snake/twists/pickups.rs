//! Now and then a pickup appears for a short time, and gives a power to the snake that takes it.

use super::{PLAIN, Twist, TwistRules};
use crate::snake::tick::TickState;
use crate::snake::{Arena, Event, FoodKind, Game, Power, Snake};
use crate::{Side, Tick};

pub(super) const RULES: TwistRules =
    TwistRules { after_meal: use_powers, spawn: offer, lets_bodies_overlap: true, ..PLAIN };

/// A pickup is offered at this tick, and then at this interval.
const FIRST_TICK: Tick = 20;
const INTERVAL: Tick = 60;
/// How long a pickup stays beyond the time that the nearest head needs to reach it.
const SPARE_TICKS: Tick = 25;
const POWER_TICKS: u32 = 50;
const MAGNET_REACH: u32 = 7;

fn offer(game: &mut Game, _: &mut TickState) {
    let Game { arena, random, tick, .. } = game;
    let since = *tick;
    arena.foods.retain(|it| !matches!(it.kind, FoodKind::Pickup { until, .. } if since >= until));
    if since % INTERVAL == FIRST_TICK
        && !arena.foods.iter().any(|food| matches!(food.kind, FoodKind::Pickup { .. }))
        && let Some(at) = arena.free_square_where(random, |_| true)
    {
        let heads = arena.snakes.iter().filter(|snake| snake.is_alive()).map(Snake::head);
        let steps = arena.board.distances(heads)[arena.board.size().index(at)].unwrap_or(0);
        let power = Power::ALL[random.below(Power::ALL.len() as u32) as usize];
        let until = since + Tick::from(steps) + SPARE_TICKS;
        arena.add_food(at, FoodKind::Pickup { power, since, until });
    }
}

fn use_powers(game: &mut Game, tick: &mut TickState) {
    let arena = &mut game.arena;
    for snake in &mut arena.snakes {
        snake.powers.retain_mut(|(_, ticks)| {
            *ticks = ticks.saturating_sub(1);
            *ticks > 0
        });
    }
    for (seat, food) in tick.eaten() {
        let snake = &mut arena.snakes[seat];
        match food.kind {
            _ if !snake.is_alive() => continue,
            FoodKind::Pickup { power: Power::Shrink, .. } => {
                let grown = (snake.full_length() as u32).saturating_sub(game.rules.length);
                arena.shorten(seat, grown.div_ceil(2));
            }
            FoodKind::Pickup { power, .. } => {
                snake.powers.retain(|it| it.0 != power);
                snake.powers.push((power, POWER_TICKS));
            }
            _ => continue,
        }
        tick.events.push(Event::Twisted { twist: Twist::Pickups, at: food.at });
    }
    for seat in 0..arena.snakes.len() {
        if arena.snakes[seat].is_alive() && arena.snakes[seat].has(Power::Magnet) {
            attract_food(arena, seat, game.tick);
        }
    }
}

/// Food near a magnet takes a step towards the square in front of it. It lines up with the head first,
/// since it could never catch up from behind.
fn attract_food(arena: &mut Arena, seat: usize, tick: Tick) {
    let (head, heading) = (arena.snakes[seat].head(), arena.snakes[seat].heading);
    let Some(pole) = arena.board.step(head, heading) else { return };
    let ways =
        [heading.turned(Side::Left), heading.turned(Side::Right), heading.reversed(), heading];
    for index in 0..arena.foods.len() {
        let food = arena.foods[index];
        let distance = arena.board.distance(food.at, pole);
        let is_nearer =
            |&to: &_| arena.board.distance(to, pole) < distance && arena.is_free_for_food(to);
        let step =
            ways.into_iter().filter_map(|way| arena.board.step(food.at, way)).find(is_nearer);
        let is_loose = food.kind == FoodKind::Normal && !food.is_locked;
        if let Some(to) = step.filter(|_| is_loose && distance <= MAGNET_REACH) {
            arena.move_food(index, to, tick);
        }
    }
}
