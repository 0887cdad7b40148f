//! Snapshots and prediction for Versus.

use super::{Food, FoodKind, Game, Snake};
use crate::validation::{MAX_COUNT, check_on_board, check_range};
use crate::{Command, MAX_SEATS, SetupError, Square, Status, Tick};
use serde::{Deserialize, Serialize};

/// The state that changes in a match. Everything else follows from this and the setup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    snakes: Vec<Snake>,
    foods: Vec<Square>,
    closed_rings: u16,
    reachable_from: Vec<Square>,
    draws: u64,
    status: Status,
    tick: Tick,
    eaten: u32,
    growths: u32,
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let Self { ref arena, status, tick, eaten, growths, .. } = *self;
        Snapshot {
            snakes: arena.snakes.clone(),
            foods: arena.foods.iter().map(|food| food.at).collect(),
            closed_rings: arena.closed_rings,
            reachable_from: arena.reachable_from.clone(),
            draws: self.random.draws(),
            status,
            tick,
            eaten,
            growths,
        }
    }

    /// Restores a snapshot. The game must be newly created from its setup.
    pub(crate) fn restore(&mut self, snapshot: Snapshot) -> Result<(), SetupError> {
        self.check(&snapshot)?;
        self.arena.rebuild(snapshot.snakes, snapshot.closed_rings, snapshot.reachable_from);
        self.arena.foods =
            snapshot.foods.into_iter().map(|at| Food { at, kind: FoodKind::Normal }).collect();
        self.random.seek(snapshot.draws);
        self.status = snapshot.status;
        self.tick = snapshot.tick;
        self.eaten = snapshot.eaten;
        self.growths = snapshot.growths;
        Ok(())
    }

    fn check(&self, snapshot: &Snapshot) -> Result<(), SetupError> {
        let size = self.level().size;
        let seats = self.arena.snakes.len() as i64;
        check_range("the number of snakes", snapshot.snakes.len(), seats.max(2)..=seats)?;
        check_range("the number of foods", snapshot.foods.len(), 0..=self.rules.foods as i64)?;
        check_range("the number of heads", snapshot.reachable_from.len(), 0..=MAX_SEATS as i64)?;
        check_range("`tick`", snapshot.tick, 0..=MAX_COUNT)?;
        check_range("the food eaten", snapshot.eaten.max(snapshot.growths), 0..=MAX_COUNT)?;
        check_on_board(size, snapshot.foods.iter().chain(&snapshot.reachable_from).copied())?;
        for snake in &snapshot.snakes {
            check_range("a length", snake.body.len(), 1..=size.area() as i64)?;
            let largest_count = snake.score.max(snake.owed.max(snake.wins).into());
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
        let leaving = (snake.owed == 0).then(|| snake.tail());
        let target = self.arena.board.step(snake.head(), snake.heading);
        if let Some(target) = target.filter(|&it| Some(it) == leaving || !self.arena.is_taken(it)) {
            if let Some(tail) = leaving {
                self.arena.set_taken(tail, false);
            }
            self.arena.move_head(seat, target);
        }
    }

    pub(crate) fn clear_motion(&mut self) {
        for snake in &mut self.arena.snakes {
            snake.ends_before = (snake.head(), snake.tail());
        }
    }
}
