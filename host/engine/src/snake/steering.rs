//! Applies commands to a game.

use super::{Board, Game, Snake, maze};
use crate::{Command, Direction, Status};

impl Game {
    #[inline]
    pub fn apply(&mut self, command: Command) {
        let is_maze = self.rules.is_maze;
        let press = |snake: &mut Snake, board: &Board, direction| {
            if is_maze { maze::press(snake, board, direction) } else { snake.steer(direction) }
        };
        match command {
            _ if self.status.is_over() => {}
            Command::Press { player, direction } => {
                self.steer(player, |snake, board| press(snake, board, direction))
            }
            Command::Turn { player, side } => self.steer(player, |snake, board| {
                press(snake, board, snake.last_queued().turned(side))
            }),
            Command::Aim { player, direction } => self.steer(player, |it, _| it.aim(direction)),
            Command::Release { .. } => {}
            Command::Cheat(cheat) => self.cheat(cheat),
        }
    }

    /// Whether `Command::Aim` would change nothing, which is true of most of a bot's commands.
    pub(crate) fn is_aimed(&self, player: usize, direction: Direction) -> bool {
        self.status == Status::Running
            && self.arena.snakes.get(player).is_some_and(|snake| snake.is_aimed(direction))
    }

    fn steer(&mut self, player: usize, steer: impl FnOnce(&mut Snake, &Board)) {
        if let Some(snake) = self.arena.snakes.get_mut(player).filter(|snake| snake.is_alive()) {
            steer(snake, &self.arena.board);
            self.status = Status::Running;
        }
    }
}
