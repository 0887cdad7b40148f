//! The squares that are worth going to, and when.

use nibbler_engine::Square;
use nibbler_engine::snake::{FoodKind, Game};
use std::ops::RangeInclusive;

/// A pickup is worth no longer a way than this.
const MAX_STEPS_TO_PICKUP: u32 = 8;
/// How many of a food's drifts are foreseen.
const DRIFTS: usize = 24;

pub struct Goal {
    square: Square,
    /// The steps from now at which there is something on the square.
    steps: RangeInclusive<u32>,
}

/// Every thing where it is now. Goals are sorted by their squares.
pub fn standing(game: &Game) -> Vec<Goal> {
    let foods = game.arena().foods().iter().filter(|food| !food.is_harmful());
    let goals = foods.map(|food| {
        let left = food.kind.lifetime().map(|(_, until)| until.saturating_sub(game.tick()) as u32);
        let is_pickup = matches!(food.kind, FoodKind::Pickup { .. });
        let most = if is_pickup { MAX_STEPS_TO_PICKUP } else { u32::MAX };
        Goal { square: food.at, steps: 0..=left.unwrap_or(most).min(most) }
    });
    sorted(goals.collect())
}

/// Like [`standing`], with each food where it will be if no snake gets in its way.
pub fn drifting(game: &Game) -> Vec<Goal> {
    let arena = game.arena();
    let mut goals = standing(game);
    goals.retain(|goal| arena.food_at(goal.square).is_some_and(|food| food.drift == (0, 0)));
    for &food in arena.foods().iter().filter(|food| food.drift != (0, 0) && !food.is_locked) {
        // Food drifts after the snakes have moved, on the even ticks.
        let last_steps = (2 - game.tick() as u32 % 2..).step_by(2);
        let places = std::iter::successors(Some(food), |&food| arena.drifted(food)).take(DRIFTS);
        let meeting = |(square, last): (Square, u32)| Goal { square, steps: last - 1..=last };
        goals.extend(places.map(|food| food.at).zip(last_steps).map(meeting));
    }
    sorted(goals)
}

pub fn is_reached(goals: &[Goal], square: Square, steps: u32) -> bool {
    let first = goals.partition_point(|goal| goal.square < square);
    let mut here = goals[first..].iter().take_while(|goal| goal.square == square);
    here.any(|goal| goal.steps.contains(&steps))
}

fn sorted(mut goals: Vec<Goal>) -> Vec<Goal> {
    goals.sort_by_key(|goal| goal.square);
    goals
}
