//! One bot, which chooses a strategy by the mode and its skill.

use crate::master::Master;
use crate::versus::{self, Territory};
use crate::view::GameView;
use crate::{Skill, best, greedy, zombies};
use nibbler_engine::{AnyGame, Command};

/// Plays one seat, in any mode, from any moment on.
pub struct Bot {
    seat: usize,
    skill: Skill,
    best: best::Autopilot,
    territory: Territory,
}

impl Bot {
    pub fn new(seat: usize, skill: Skill) -> Self {
        Self { seat, skill, best: best::Autopilot::default(), territory: Territory::default() }
    }

    /// The commands to apply before the next tick.
    pub fn commands(&mut self, game: &AnyGame) -> Vec<Command> {
        let player = self.seat;
        let game = match game {
            AnyGame::Zombies(game) => return zombies::commands(game, self.seat, self.skill),
            AnyGame::Snake(game) => game,
        };
        let arena = game.arena();
        let view = GameView::from(&**game);
        let Some(snake) = arena.snakes().get(player).filter(|snake| snake.is_alive()) else {
            return Vec::new();
        };
        let direction = match (self.skill, arena.snakes().len()) {
            (Skill::Easy, _) => greedy::choose(arena, snake),
            (Skill::Strong | Skill::Master, 1) => self.best.choose(view),
            (Skill::Medium, _) => versus::choose_carefully(&mut self.territory, view, player),
            (Skill::Strong, _) => versus::choose_by_search(&mut self.territory, view, player),
            (Skill::Master, _) => Master::default().choose(game, player).map(|it| it.direction),
        };
        vec![Command::Aim { player, direction: direction.unwrap_or(snake.heading()) }]
    }
}
