//! One bot, which chooses a strategy by the mode and its skill.

use crate::forager::Forager;
use crate::master::Master;
use crate::versus::{self, Territory};
use crate::view::GameView;
use crate::{Skill, best, greedy, zombies};
use nibbler_engine::snake::{Game, Twist};
use nibbler_engine::{AnyGame, Command};

/// Plays one seat, in any mode, from any moment on.
pub struct Bot {
    seat: usize,
    skill: Skill,
    best: best::Autopilot,
    forager: Forager,
    territory: Territory,
}

impl Bot {
    pub fn new(seat: usize, skill: Skill) -> Self {
        Self {
            seat,
            skill,
            best: best::Autopilot::default(),
            forager: Forager::default(),
            territory: Territory::default(),
        }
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
        let twists = game.rules().twists;
        let direction = match (self.skill, arena.snakes().len()) {
            (Skill::Easy, _) => greedy::choose(arena, snake),
            // A request to `serve-bot` can have a lone snake with health.
            (_, 1) if snake.health().is_some() => {
                versus::choose_carefully(&mut self.territory, view, player)
            }
            (_, 1) if !is_plain(game) => self.forager.choose(game, player),
            (Skill::Strong | Skill::Master, 1) => self.best.choose(view),
            // The searches play for room, which wins no race.
            (skill, _) if skill == Skill::Medium || twists.has(Twist::Race) => {
                versus::choose_carefully(&mut self.territory, view, player)
            }
            (Skill::Strong, _) => versus::choose_by_search(&mut self.territory, view, player),
            _ => Master::default().choose(game, player).map(|it| it.direction),
        };
        let mut direction = direction.unwrap_or(snake.heading());
        // The opponents' searches know nothing of a gap, or of where a meal may send a head.
        let is_opponent = self.skill != Skill::Easy && arena.snakes().len() > 1;
        if is_opponent && !twists.is_empty() && self.forager.is_blunder(game, player, direction) {
            direction = self.forager.choose(game, player).unwrap_or(direction);
        }
        vec![Command::Aim { player, direction }]
    }
}

/// Whether the game is one that the autopilot `best` can plan far ahead in.
fn is_plain(game: &Game) -> bool {
    let (rules, level) = (game.rules(), game.level());
    // These twists block no square, and move neither head nor goal, so a tour of an open board stays safe.
    let keeps_tour =
        |it| matches!(it, Twist::Dark | Twist::Gaps | Twist::Peaceful | Twist::Pickups);
    let is_endless = level.quota.is_none() && game.arena().board().walls().is_empty();
    let is_classic = rules.twists.with(Twist::Dark, false).is_empty() && rules.foods == 1;
    level.food.is_empty() && (is_classic || is_endless && rules.twists.iter().all(keeps_tour))
}
