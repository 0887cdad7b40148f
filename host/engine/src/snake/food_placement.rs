//! Chooses the squares on which food appears.

use super::arena::FoodSite;
use super::{Arena, Food, FoodKind};
use crate::Square;
use crate::random::Random;

impl Arena {
    /// Adds normal food until there are `wanted`. On a full board, normal food replaces other food.
    pub(super) fn refill_food(&mut self, wanted: usize, random: &mut Random) {
        let is_normal = |food: &Food| food.kind == FoodKind::Normal;
        for _ in self.foods.iter().filter(|food| is_normal(food)).count()..wanted {
            if let Some(at) = self.free_square(random) {
                self.foods.push(Food { at, kind: FoodKind::Normal });
            } else if let Some(other) = self.foods.iter_mut().find(|food| !is_normal(food)) {
                other.kind = FoodKind::Normal;
            }
        }
    }

    /// Moves the food of this kind to a free square, or adds one. Does nothing on a full board.
    pub(super) fn place_or_move(&mut self, kind: FoodKind, random: &mut Random) {
        let Some(at) = self.free_square(random) else { return };
        match self.foods.iter_mut().find(|food| food.kind == kind) {
            Some(food) => food.at = at,
            None => self.foods.push(Food { at, kind }),
        }
    }

    pub(super) fn has_food(&self, kind: FoodKind) -> bool {
        self.foods.iter().any(|food| food.kind == kind)
    }

    /// A uniformly random square with no snake or food, and not kept for a snake's growth.
    pub(super) fn free_square(&self, random: &mut Random) -> Option<Square> {
        let size = self.board.size();
        let growing = self.snakes.iter().filter(|snake| snake.is_alive() && snake.owed > 0);
        let foods = self.foods.iter().map(|food| food.at);
        let reserved = growing.filter_map(|snake| snake.vacated).chain(foods);

        let mut free = self.preferred_sites.without(&self.taken);
        reserved.clone().for_each(|square| free.set(size.index(square), false));
        let count = free.len();
        if count > 0 {
            return free.nth(random.below(count)).map(|index| size.square(index));
        }
        let is_dead_end =
            |square: &Square| self.food_sites[size.index(*square)] == FoodSite::DeadEnd;
        let is_free =
            |square: &Square| !self.is_taken(*square) && reserved.clone().all(|it| it != *square);
        let dead_ends: Vec<_> = size.squares().filter(is_dead_end).filter(is_free).collect();
        (!dead_ends.is_empty()).then(|| dead_ends[random.below(dead_ends.len() as u32) as usize])
    }
}
