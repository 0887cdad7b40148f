//! Applies commands to a game, and runs its ticks.

use super::movement::Move;
use super::{Arena, Event, FoodKind, Game, Snake};
use crate::{Command, Direction, MAX_SEATS, Square, Status};

impl Game {
    #[inline]
    pub fn apply(&mut self, command: Command) {
        match command {
            _ if self.status.is_over() => {}
            Command::Press { player, direction } => self.steer(player, |it| it.steer(direction)),
            Command::Turn { player, side } => self.steer(player, |it| it.turn(side)),
            Command::Aim { player, direction } => self.steer(player, |it| it.aim(direction)),
            Command::Release { .. } => {}
            Command::Cheat(cheat) => self.cheat(cheat),
        }
    }

    /// Whether `Command::Aim` would change nothing, which is true of most of a bot's commands.
    pub(crate) fn is_aimed(&self, player: usize, direction: Direction) -> bool {
        self.status == Status::Running
            && self.arena.snakes.get(player).is_some_and(|snake| snake.is_aimed(direction))
    }

    fn steer(&mut self, player: usize, steer: impl FnOnce(&mut Snake)) {
        if let Some(snake) = self.arena.snakes.get_mut(player).filter(|snake| snake.is_alive()) {
            steer(snake);
            self.status = Status::Running;
        }
    }

    /// Runs one tick, if the game is running, and adds what happened to `events`.
    pub fn advance(&mut self, events: &mut Vec<Event>) {
        if self.status != Status::Running {
            return;
        }
        let (growths, eaten) = (self.growths, self.eaten);
        let is_eventful = self.move_snakes(events);
        // In a match that has all its food, a tick without a death or a meal only moves the snakes.
        if !is_eventful && self.is_plain_match() && self.arena.foods.len() >= self.rules.foods {
            return;
        }
        self.check_end(events);
        if self.status == Status::Running {
            self.refill_food();
            self.update_extras(self.growths > growths, self.eaten > eaten);
        }
    }

    /// The game after the next tick's move, before a lost life or a cleared level sets the board up
    /// anew. The result is only for display.
    pub fn after_move(mut self) -> Self {
        self.move_snakes(&mut Vec::new());
        self
    }

    fn is_plain_match(&self) -> bool {
        self.arena.snakes.len() > 1 && self.rules.bonus.is_none() && self.rules.special.is_none()
    }

    /// Returns whether any snake has died or eaten.
    #[inline(always)]
    fn move_snakes(&mut self, events: &mut Vec<Event>) -> bool {
        self.tick += 1;
        self.close_walls();
        let moves = &mut [Move::default(); MAX_SEATS][..self.arena.snakes.len()];
        self.arena.advance(moves);
        let is_eventful =
            moves.iter().fold(false, |any, it| any | it.died | it.food_index.is_some());
        if is_eventful {
            for (snake, &snake_move) in moves.iter().enumerate() {
                self.score_move(snake, snake_move, events);
            }
            self.arena
                .foods
                .retain(|food| moves.iter().all(|snake_move| snake_move.target != Some(food.at)));
        }
        self.follow_one_way_portals();
        is_eventful
    }

    fn score_move(&mut self, index: usize, snake_move: Move, events: &mut Vec<Event>) {
        let snake = &mut self.arena.snakes[index];
        if let Some(food_index) = snake_move.food_index {
            let food = self.arena.foods[usize::from(food_index)];
            events.push(Event::Ate { snake: index, food });
            match food.kind {
                FoodKind::Normal | FoodKind::Bonus { .. } => {}
                FoodKind::Special => return self.crash(),
                FoodKind::Winning => {
                    self.status = Status::Won;
                    return;
                }
            }
            snake.score += self.rules.points_for(food.kind).unwrap_or(0);
            snake.owed += 1;
            self.growths += 1;
            if food.kind == FoodKind::Normal {
                self.eaten += 1;
            }
        }
        if snake_move.died {
            events.push(Event::Died { snake: index, at: snake.head() });
        }
    }

    /// Recomputes the reachable squares after a one-way portal, from which there may be no way
    /// back.
    fn follow_one_way_portals(&mut self) {
        let Arena { board, snakes, .. } = &self.arena;
        let has_come_out = |exit: Square| {
            snakes.iter().any(|it| it.head() == exit && it.head_before().distance(exit) > 1)
                && board.is_open(exit)
        };
        if board.portals().iter().any(|portal| has_come_out(portal.to)) {
            self.arena.update_reachable();
        }
    }
}
