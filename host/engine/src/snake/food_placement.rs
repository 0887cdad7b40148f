//! Chooses the squares on which food appears.

use super::arena::FoodSite;
use super::square_set::SquareSet;
use super::tick::TickState;
use super::{Arena, Food, FoodKind, Game};
use crate::random::Random;
use crate::{Square, Tick};
use std::collections::BTreeSet;

/// How many squares are tried for a thing that cannot lie just anywhere.
const MAX_TRIES: usize = 2000;

/// Adds normal food until there is enough. On a full board, normal food replaces other food.
#[inline(always)]
pub(super) fn refill(game: &mut Game, _: &mut TickState) {
    let Game { arena, random, rules, .. } = game;
    let counts = |food: &&Food| {
        food.kind == FoodKind::Normal && (!food.is_twin || arena.twin_of(food).is_none())
    };
    for _ in arena.foods.iter().filter(counts).count()..rules.foods {
        if let Some(at) = arena.free_square(random) {
            arena.add_food(at, FoodKind::Normal);
        } else if let Some(other) = arena.foods.iter_mut().find(|it| it.kind != FoodKind::Normal) {
            *other = Food::new(other.at, FoodKind::Normal, arena.next_food_id);
            arena.next_food_id += 1;
        }
    }
}

impl Arena {
    pub(super) fn add_food(&mut self, at: Square, kind: FoodKind) {
        self.foods.push(Food::new(at, kind, self.next_food_id));
        self.next_food_id += 1;
    }

    /// Whether food may move onto `square`.
    pub(super) fn is_free_for_food(&self, square: Square) -> bool {
        self.is_preferred(square) && !self.is_taken(square) && self.food_at(square).is_none()
    }

    pub(super) fn move_food(&mut self, index: usize, to: Square, tick: Tick) {
        let food = &mut self.foods[index];
        food.last_move = Some((tick, food.at));
        food.at = to;
    }

    /// Replaces the food with what is left of it in `old`, so that a lost life brings none back.
    pub(super) fn keep_food_of(&mut self, old: &Self) {
        self.foods.clear();
        self.next_food_id = old.next_food_id;
        for food in &old.foods {
            if food.kind == FoodKind::Normal && self.is_free_for_food(food.at) {
                self.foods.push(Food { is_locked: false, last_move: None, ..*food });
            }
        }
    }

    /// Moves the food of this kind to a free square, or adds one. Does nothing on a full board.
    pub(super) fn place_or_move(&mut self, kind: FoodKind, random: &mut Random) {
        let Some(at) = self.free_square(random) else { return };
        match self.foods.iter_mut().find(|food| food.kind == kind) {
            Some(food) => food.at = at,
            None => self.add_food(at, kind),
        }
    }

    pub(super) fn ids_of(&self, kind: FoodKind) -> BTreeSet<u32> {
        self.foods.iter().filter(|food| food.kind == kind).map(|food| food.id).collect()
    }

    pub(super) fn has_food(&self, kind: FoodKind) -> bool {
        self.foods.iter().any(|food| food.kind == kind)
    }

    /// Like [`Self::free_square`], for a square that `suits`, and that is in no dead end.
    pub(super) fn free_square_where(
        &self,
        random: &mut Random,
        suits: impl Fn(Square) -> bool,
    ) -> Option<Square> {
        self.draw_square(self.free_preferred_sites(), random, suits)
    }

    /// A uniformly random one of the `free` squares that `suits`.
    pub(super) fn draw_square(
        &self,
        mut free: SquareSet,
        random: &mut Random,
        suits: impl Fn(Square) -> bool,
    ) -> Option<Square> {
        for count in (1..=free.len()).rev().take(MAX_TRIES) {
            let index = free.nth(random.below(count))?;
            let square = self.board.size().square(index);
            if suits(square) {
                return Some(square);
            }
            free.set(index, false);
        }
        None
    }

    /// A uniformly random square with no snake or food, and not kept for a snake's growth.
    pub(super) fn free_square(&self, random: &mut Random) -> Option<Square> {
        let size = self.board.size();
        let free = self.free_preferred_sites();
        let count = free.len();
        if count > 0 {
            return free.nth(random.below(count)).map(|index| size.square(index));
        }
        let is_dead_end =
            |square: &Square| self.food_sites[size.index(*square)] == FoodSite::DeadEnd;
        let is_free =
            |square: &Square| !self.is_taken(*square) && self.reserved().all(|it| it != *square);
        let dead_ends: Vec<_> = size.squares().filter(is_dead_end).filter(is_free).collect();
        (!dead_ends.is_empty()).then(|| dead_ends[random.below(dead_ends.len() as u32) as usize])
    }

    fn free_preferred_sites(&self) -> SquareSet {
        let mut free = self.preferred_sites.without(&self.taken);
        self.reserved().for_each(|square| free.set(self.board.size().index(square), false));
        free
    }

    fn reserved(&self) -> impl Iterator<Item = Square> {
        let growing = self.snakes.iter().filter(|snake| snake.is_alive() && snake.owed > 0);
        growing.filter_map(|snake| snake.vacated).chain(self.foods.iter().map(|food| food.at))
    }
}
