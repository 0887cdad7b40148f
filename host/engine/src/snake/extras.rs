//! What only some modes have: bonus, special and winning food, and cheats.

use super::tick::TickState;
use super::{Food, FoodKind, Game};
use crate::{Cheat, Status, Tick};

#[inline(always)]
pub(super) fn spawn(game: &mut Game, tick: &mut TickState) {
    if game.rules.bonus.is_some() || game.rules.special.is_some() {
        let eaten = tick.eaten();
        let grew = eaten.iter().any(|(_, food)| food.kind.is_meal());
        game.update_extras(grew, eaten.iter().any(|(_, food)| food.kind == FoodKind::Normal));
    }
}

impl Game {
    /// Adds and removes the bonus, special and winning foods, after a tick or a cheat.
    fn update_extras(&mut self, grew: bool, ate: bool) {
        if let Some(bonus) = self.rules.bonus {
            let tick = self.tick;
            let has_expired =
                |food: &Food| matches!(food.kind, FoodKind::Bonus { until, .. } if tick >= until);
            self.arena.foods.retain(|food| !has_expired(food));
            if ate && self.eaten().is_multiple_of(bonus.every_foods) {
                self.place_bonus(bonus.spare_ticks);
            }
        }
        if let Some(special) = self.rules.special {
            if grew && self.growths.is_multiple_of(special.every_growths) {
                self.place_special();
            }
            let due =
                self.special_since.is_some_and(|since| self.tick - since >= special.winning_after);
            if due && !self.arena.has_food(FoodKind::Winning) {
                self.arena.place_or_move(FoodKind::Winning, &mut self.random);
            }
        }
    }

    /// Places a bonus. The bonus lasts for the shortest path to it, plus the time that the body
    /// could block that path.
    fn place_bonus(&mut self, spare_ticks: u32) {
        if self.arena.foods.iter().any(|food| matches!(food.kind, FoodKind::Bonus { .. })) {
            return;
        }
        let Some(at) = self.arena.free_square(&mut self.random) else { return };
        let board = &self.arena.board;
        let snake = &self.arena.snakes[0];
        let steps = board.distances([snake.head()])[board.size().index(at)].unwrap_or(0);
        let until = self.tick + Tick::from(steps + spare_ticks) + snake.full_length() as Tick;
        self.arena.add_food(at, FoodKind::Bonus { since: self.tick, until });
    }

    fn place_special(&mut self) {
        self.arena.place_or_move(FoodKind::Special, &mut self.random);
        if self.arena.has_food(FoodKind::Special) {
            self.special_since.get_or_insert(self.tick);
        }
    }

    pub(super) fn cheat(&mut self, cheat: Cheat) {
        if self.rules.special.is_none() || self.status != Status::Running {
            return;
        }
        match cheat {
            Cheat::MoveFood => self.arena.place_or_move(FoodKind::Normal, &mut self.random),
            Cheat::PlaceSpecial => self.place_special(),
            Cheat::PlaceWinning => self.arena.place_or_move(FoodKind::Winning, &mut self.random),
            Cheat::Crash => self.crash(),
            Cheat::Win => self.status = Status::Won,
            Cheat::Grow => {
                self.arena.snakes[0].owed += 1;
                self.growths += 1;
                self.settle_lone_game();
                self.update_extras(true, false);
            }
        }
    }
}
