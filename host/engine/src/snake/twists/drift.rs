//! On every second tick each food moves one square diagonally, and bounces off what is in its way.

use super::{PLAIN, Twist, TwistRules};
use crate::Square;
use crate::snake::tick::TickState;
use crate::snake::{Arena, Event, Food, FoodKind, Game};

pub(super) const RULES: TwistRules = TwistRules { after_meal: drift, spawn: launch, ..PLAIN };

const DIAGONALS: [(i8, i8); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

fn launch(game: &mut Game, _: &mut TickState) {
    for food in &mut game.arena.foods {
        if food.kind == FoodKind::Normal && food.drift == (0, 0) {
            food.drift = DIAGONALS[game.random.below(4) as usize];
        }
    }
}

fn drift(game: &mut Game, tick: &mut TickState) {
    let arena = &mut game.arena;
    let mut bounce = None;
    for index in (0..arena.foods.len()).filter(|_| game.tick.is_multiple_of(2)) {
        let food = arena.foods[index];
        // A lock must not count as an obstacle on its own way.
        arena.foods[index].is_locked = false;
        if let Some(moved) = arena.drifted(food) {
            arena.move_food(index, moved.at, game.tick);
            arena.foods[index].drift = moved.drift;
            bounce = bounce.or((moved.drift != food.drift).then_some(food.at));
        }
        arena.foods[index].is_locked = food.is_locked;
    }
    tick.events.extend(bounce.map(|at| Event::Twisted { twist: Twist::Drift, at }));
}

impl Arena {
    /// The food after its next drift, unless it stays where it is.
    pub fn drifted(&self, food: Food) -> Option<Food> {
        let (x, y) = Some(food.drift).filter(|&it| it != (0, 0))?;
        let next = |(x, y): (i8, i8)| {
            let at = food.at;
            let to =
                Square::new(at.x.checked_add_signed(x.into())?, at.y.checked_add_signed(y.into())?);
            (self.board.size().contains(to) && self.is_free_for_food(to)).then_some(to)
        };
        // A blocked side turns that part of the motion round, as it would a ball's.
        let bounces = match (next((x, 0)), next((0, y))) {
            (None, Some(_)) => [(-x, y), (x, -y), (-x, -y)],
            (Some(_), None) => [(x, -y), (-x, y), (-x, -y)],
            _ => [(-x, -y), (-x, y), (x, -y)],
        };
        [(x, y)].into_iter().chain(bounces).find_map(|drift| {
            let at = next(drift).filter(|&to| !food.is_locked || self.can_block(to))?;
            Some(Food { at, drift, ..food })
        })
    }
}
