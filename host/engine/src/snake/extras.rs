//! What only some modes have: bonus, special and winning food, cheats, and closing walls.

use super::{Food, FoodKind, Game};
use crate::{Cheat, Square, Status, Tick};

/// For how many ticks a ring of squares is marked before it becomes wall.
const CLOSING_WARNING_TICKS: Tick = 16;

impl Game {
    /// Adds and removes the bonus, special and winning foods, after a tick or a cheat.
    pub(super) fn update_extras(&mut self, grew: bool, ate: bool) {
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
        self.arena.foods.push(Food { at, kind: FoodKind::Bonus { since: self.tick, until } });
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
                self.check_end(&mut Vec::new());
                self.update_extras(true, false);
            }
        }
    }

    /// The next ring of squares to become wall, and the tick at whose start that happens.
    pub fn next_closing(&self) -> Option<(u16, Tick)> {
        self.closing_from(self.tick + 1)
    }

    /// The squares that are marked to become wall.
    pub fn closing_squares(&self) -> Vec<Square> {
        let Some((ring, _)) =
            self.next_closing().filter(|&(_, due)| due <= self.tick + CLOSING_WARNING_TICKS)
        else {
            return Vec::new();
        };
        let board = &self.arena.board;
        let size = self.arena.board.size();
        size.squares()
            .filter(|&square| size.ring(square) == ring && !board.is_wall(square))
            .collect()
    }

    fn closing_from(&self, tick: Tick) -> Option<(u16, Tick)> {
        let match_rules = self.rules.match_rules?;
        let first = Tick::from(match_rules.walls_close_after_ms / self.rules.tick_ms.max(1)) + 1;
        let ring = tick.saturating_sub(first).div_ceil(match_rules.ticks_per_ring.max(1));
        Some((u16::try_from(ring).ok()?, first + ring * match_rules.ticks_per_ring))
    }

    #[inline]
    pub(super) fn close_walls(&mut self) {
        // Most ticks come before the walls close. Comparing milliseconds spares those ticks a division.
        let elapsed_ms = self.tick * Tick::from(self.rules.tick_ms.max(1));
        if self.rules.match_rules.is_none_or(|it| elapsed_ms <= it.walls_close_after_ms.into()) {
            return;
        }
        if let Some((ring, _)) = self.closing_from(self.tick).filter(|&(_, due)| due == self.tick) {
            self.arena.close_ring(ring);
        }
    }
}
