//! Only what is near the player's head or a food is shown. The game itself is unchanged.

use super::{PLAIN, Twist, TwistRules};
use crate::Square;
use crate::snake::tick::TickState;
use crate::snake::{Event, FoodKind, Game};

pub(super) const RULES: TwistRules = TwistRules { spawn: announce_light, ..PLAIN };

const HEAD_REACH: u32 = 4;
const FOOD_REACH: u32 = 1;

/// A square that lights all within `reach` steps of it.
#[derive(Clone, Copy)]
pub struct Light {
    pub at: Square,
    pub reach: u32,
}

fn announce_light(game: &mut Game, tick: &mut TickState) {
    let mut new = game.arena.foods.iter().filter(|food| tick.is_new(food));
    tick.events.extend(new.next().map(|food| Event::Twisted { twist: Twist::Dark, at: food.at }));
}

impl Game {
    /// The lights that the players in `seats` see by, or `None` if they see everything.
    pub fn lights(&self, seats: impl Iterator<Item = usize>) -> Option<Vec<Light>> {
        if !self.rules.twists.has(Twist::Dark) {
            return None;
        }
        let heads =
            seats.map(|seat| Light { at: self.arena.snakes[seat].head(), reach: HEAD_REACH });
        let foods = self.arena.foods.iter().filter(|food| food.kind != FoodKind::Poison);
        Some(heads.chain(foods.map(|food| Light { at: food.at, reach: FOOD_REACH })).collect())
    }
}
