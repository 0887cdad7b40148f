//! The state of a whole game: lives, levels and rounds, and when each ends.

use super::{Arena, Food, Rules};
use crate::random::Random;
use crate::{Level, SetupError, Square, Status, Tick};
use std::sync::Arc;

/// Something that happened in a tick, for a sound or a visual effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ate {
        snake: usize,
        food: Food,
    },
    Died {
        snake: usize,
        at: Square,
    },
    /// The snake is back at the start of the level.
    LifeLost,
    /// The snake is at the start of the next level.
    LevelCleared,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    /// Each level, with its arena as it is at the start.
    levels: Arc<[(Level, Arena)]>,
    level: usize,
    pub(super) arena: Arena,
    pub(super) random: Random,
    pub(super) status: Status,
    pub(super) tick: Tick,
    lives: u32,
    /// Normal foods eaten on this level.
    pub(super) eaten: u32,
    /// The number of sections earned in this game.
    pub(super) growths: u32,
    /// When the special food first appeared.
    pub(super) special_since: Option<Tick>,
}

impl Game {
    /// Starts a game on `levels`, in order. All levels are validated now, so that none can fail
    /// later.
    pub fn new(rules: Rules, levels: Vec<Level>, seed: u64) -> Result<Self, SetupError> {
        let from_level =
            |level: Level| Arena::from_level(&level, &rules).map(|arena| (level, arena));
        let levels: Arc<[_]> = levels.into_iter().map(from_level).collect::<Result<_, _>>()?;
        let mut game = Self {
            arena: levels.first().ok_or(SetupError::NoLevel)?.1.clone(),
            levels,
            level: 0,
            random: Random::new(seed),
            status: if rules.waits_for_key { Status::Ready } else { Status::Running },
            tick: 0,
            lives: rules.lives,
            eaten: 0,
            growths: 0,
            special_since: None,
            rules,
        };
        game.refill_food();
        Ok(game)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn seed(&self) -> u64 {
        self.random.seed()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Ticks run in this game, or in this round of a match.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn tick_ms(&self) -> u32 {
        let start = self.rules.tick_ms;
        self.rules.speedup.map_or(start, |speedup| {
            let gain = speedup.ms_per_food.saturating_mul(self.growths);
            start.saturating_sub(gain).max(speedup.floor_ms.min(start))
        })
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn level(&self) -> &Level {
        &self.levels[self.level].0
    }

    pub fn levels_cleared(&self) -> usize {
        self.level
    }

    /// Whether a tick can set the board up anew, for another life or another level.
    pub fn has_another_board(&self) -> bool {
        self.lives > 1 || self.level + 1 < self.levels.len()
    }

    /// Normal foods eaten towards this level's quota.
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    /// The snake that has won the match.
    pub fn champion(&self) -> Option<usize> {
        let needed = self.rules.match_rules?.rounds_to_win;
        self.arena.snakes.iter().position(|snake| snake.wins >= needed)
    }

    /// Starts the next round of a match, and returns whether there was one.
    pub fn next_round(&mut self) -> bool {
        let due = matches!(self.status, Status::Decided { .. }) && self.champion().is_none();
        if due {
            self.status = Status::Running;
            self.tick = 0;
            self.reset_arena();
            self.refill_food();
        }
        due
    }

    /// Ends the round, the life, the level or the game, if that is due.
    pub(super) fn check_end(&mut self, events: &mut Vec<Event>) {
        if self.status != Status::Running {
            return;
        }
        if self.arena.snakes.len() > 1 {
            return self.check_round_end();
        }
        let snake = &self.arena.snakes[0];
        let cleared = snake.full_length() >= self.arena.playable()
            || self.level().quota.is_some_and(|quota| self.eaten >= quota);
        if !snake.is_alive() {
            self.lives = self.lives.saturating_sub(1);
            if self.lives == 0 {
                self.status = Status::Lost;
            } else {
                events.push(Event::LifeLost);
                self.reset_arena();
            }
        } else if cleared && self.level + 1 == self.levels.len() {
            self.status = Status::Won;
        } else if cleared {
            self.level += 1;
            self.eaten = 0;
            events.push(Event::LevelCleared);
            self.reset_arena();
        }
    }

    fn check_round_end(&mut self) {
        let mut living =
            self.arena.snakes.iter_mut().enumerate().filter(|(_, snake)| snake.is_alive());
        match (living.next(), living.next()) {
            (None, _) => self.status = Status::Decided { winner: None },
            (Some((index, snake)), None) => {
                snake.wins += 1;
                self.status = Status::Decided { winner: Some(index) };
            }
            _ => {}
        }
    }

    pub(super) fn crash(&mut self) {
        self.arena.snakes[0].score = 0;
        self.status = Status::Crashed;
    }

    fn reset_arena(&mut self) {
        let old = std::mem::replace(&mut self.arena, self.levels[self.level].1.clone());
        for (snake, old) in self.arena.snakes.iter_mut().zip(old.snakes) {
            snake.score = old.score;
            snake.wins = old.wins;
        }
    }

    pub(super) fn refill_food(&mut self) {
        self.arena.refill_food(self.rules.foods, &mut self.random);
    }
}
