//! Snapshots and prediction.

use super::{Food, FoodKind, Game, Ruleset, Snake, Twist};
use crate::validation::{MAX_COUNT, check_on_board, check_range};
use crate::{Command, MAX_SEATS, SetupError, Square, Status, Tick};
use serde::{Deserialize, Serialize};

/// This is more than a level's own food and all that the twists add to it.
const MAX_THINGS: i64 = 4096;

/// The state that changes in a game. Everything else follows from this and the setup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) snakes: Vec<Snake>,
    pub(super) foods: Vec<Food>,
    pub(super) next_food_id: u32,
    eaten_on_board: u32,
    raised_walls: Vec<(Square, u16)>,
    closed_rings: u16,
    pub(super) reachable_from: Vec<Square>,
    draws: u64,
    pub(super) status: Status,
    pub(super) tick: Tick,
    pub(super) level: usize,
    pub(super) lives: u32,
    eaten: u32,
    growths: u32,
    special_since: Option<Tick>,
    pub(super) time_left: u32,
    pub(super) damage: Vec<u8>,
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let arena = &self.arena;
        Snapshot {
            snakes: arena.snakes.clone(),
            foods: arena.foods.clone(),
            next_food_id: arena.next_food_id,
            eaten_on_board: arena.eaten,
            raised_walls: arena.raised_walls.clone(),
            closed_rings: arena.closed_rings,
            reachable_from: arena.reachable_from.clone(),
            draws: self.random.draws(),
            status: self.status,
            tick: self.tick,
            level: self.level,
            lives: self.lives,
            eaten: self.eaten,
            growths: self.growths,
            special_since: self.special_since,
            time_left: self.time_left,
            damage: arena.damage.clone(),
        }
    }

    pub(crate) fn restore(&mut self, snapshot: Snapshot) -> Result<(), SetupError> {
        check_range("the level", snapshot.level, 0..=self.level_count() as i64 - 1)?;
        self.level = snapshot.level;
        self.reset_arena();
        self.check(&snapshot)?;
        let Snapshot { snakes, raised_walls, closed_rings, reachable_from, .. } = snapshot;
        self.arena.rebuild(snakes, &raised_walls, closed_rings, reachable_from);
        self.arena.foods = snapshot.foods;
        self.arena.damage = snapshot.damage;
        self.arena.next_food_id = snapshot.next_food_id;
        self.arena.eaten = snapshot.eaten_on_board;
        self.random.seek(snapshot.draws);
        self.status = snapshot.status;
        self.tick = snapshot.tick;
        self.lives = snapshot.lives;
        self.eaten = snapshot.eaten;
        self.growths = snapshot.growths;
        self.special_since = snapshot.special_since;
        self.time_left = snapshot.time_left;
        Ok(())
    }

    fn check(&self, snapshot: &Snapshot) -> Result<(), SetupError> {
        let size = self.level().size;
        let seats = self.arena.snakes.len() as i64;
        check_range("the number of snakes", snapshot.snakes.len(), seats..=seats)?;
        let area = size.area() as i64;
        check_range("the number of foods", snapshot.foods.len(), 0..=MAX_THINGS.max(area))?;
        let max_hazards = if self.rules.ruleset.is_some() { area } else { 0 };
        if snapshot.damage.len() as i64 > max_hazards {
            return Err(SetupError::NoRuleset);
        }
        check_range("the number of heads", snapshot.reachable_from.len(), 0..=MAX_SEATS as i64)?;
        check_range("`tick`", snapshot.tick, 0..=MAX_COUNT)?;
        let since = snapshot.special_since.unwrap_or(0);
        check_range("the special food's tick", since, 0..=snapshot.tick as i64)?;
        let Snapshot { next_food_id, eaten_on_board, lives, eaten, growths, time_left, .. } =
            *snapshot;
        for count in [next_food_id, eaten_on_board, lives, eaten, growths, time_left] {
            check_range("a count", count, 0..=MAX_COUNT)?;
        }
        let walls = snapshot.raised_walls.iter().map(|it| it.0);
        check_on_board(size, walls.chain(snapshot.reachable_from.iter().copied()))?;
        for food in &snapshot.foods {
            check_on_board(size, food.last_move.map(|it| it.1).into_iter().chain([food.at]))?;
            check_range("a drift", food.drift.0.min(food.drift.1), -1..=1)?;
            let ends_game = matches!(food.kind, FoodKind::Special | FoodKind::Winning);
            if ends_game && self.rules.special.is_none() {
                return Err(SetupError::WrongGameKind);
            }
        }
        for snake in &snapshot.snakes {
            check_range("a length", snake.body.len(), 1..=2 * area)?;
            if snake.health.is_some() != self.rules.ruleset.is_some() {
                return Err(SetupError::NoRuleset);
            }
            check_range("a health", snake.health.unwrap_or(0), 0..=Ruleset::MAX_HEALTH.into())?;
            let largest_count = snake.score.max(snake.owed.max(snake.wins).max(snake.eaten).into());
            check_range("a count", largest_count, 0..=MAX_COUNT)?;
            let ends = [snake.ends_before.0, snake.ends_before.1].into_iter().chain(snake.vacated);
            check_on_board(size, snake.body.iter().copied().chain(ends))?;
        }
        Ok(())
    }

    /// Moves one snake for display. The snake eats nothing, and stops before a collision.
    pub(crate) fn predict_move(&mut self, seat: usize, commands: &[Command]) {
        commands.iter().for_each(|&command| self.apply(command));
        let snake = &mut self.arena.snakes[seat];
        snake.ends_before = (snake.head(), snake.tail());
        snake.take_turn();
        let (heading, leaving) = (snake.heading, (snake.owed == 0).then(|| snake.tail()));
        if let Some(target) = self.arena.safe_step(seat, heading) {
            if let Some(tail) = leaving {
                self.arena.set_taken(tail, false);
            }
            self.arena.move_head(seat, target);
            if self.rules.ruleset == Some(Ruleset::Constrictor) {
                self.arena.snakes[seat].owed = self.arena.snakes[seat].owed.max(1);
            }
            if self.rules.twists.has(Twist::Gaps) {
                self.arena.snakes[seat].lay_square();
            }
        }
    }

    pub(crate) fn clear_motion(&mut self) {
        for snake in &mut self.arena.snakes {
            snake.ends_before = (snake.head(), snake.tail());
        }
    }
}
