//! The state of a whole game: its board, lives, levels and rounds.

use super::{Arena, Cause, Food, Power, Rules, Twist, maze};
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
        cause: Cause,
    },
    /// The snake is back at the start of the level.
    LifeLost,
    /// The snake is at the start of the next level.
    LevelCleared,
    /// A twist has done what it does, on this square.
    Twisted {
        twist: Twist,
        at: Square,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    /// Each level, with its arena as it is at the start.
    pub(super) levels: Arc<[(Level, Arena)]>,
    /// The number of levels that have been cleared.
    pub(super) level: usize,
    pub(super) arena: Arena,
    pub(super) random: Random,
    pub(super) status: Status,
    pub(super) tick: Tick,
    pub(super) lives: u32,
    /// Normal foods eaten on this level.
    pub(super) eaten: u32,
    /// The number of sections earned in this game.
    pub(super) growths: u32,
    /// When the special food first appeared.
    pub(super) special_since: Option<Tick>,
    pub(super) time_left: u32,
}

impl Game {
    pub(super) fn without_food(
        rules: Rules,
        levels: Vec<Level>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let from_level =
            |level: Level| Arena::from_level(&level, &rules).map(|arena| (level, arena));
        let levels: Arc<[_]> = levels.into_iter().map(from_level).collect::<Result<_, _>>()?;
        Ok(Self {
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
            time_left: maze::TIME_PER_WAVE,
            rules,
        })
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
        let usual = match self.rules.speedup {
            _ if self.rules.is_maze => maze::tick_ms(start, self.level),
            Some(speedup) => {
                let gain = speedup.ms_per_food.saturating_mul(self.growths);
                start.saturating_sub(gain).max(speedup.floor_ms.min(start))
            }
            None => start,
        };
        let is_slowed = self.arena.snakes.iter().any(|it| it.is_alive() && it.has(Power::Slow));
        if is_slowed { usual + usual / 2 } else { usual }
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn level(&self) -> &Level {
        &self.current().0
    }

    /// The number of a maze's wave, from 1.
    #[inline]
    pub fn wave(&self) -> Option<u64> {
        self.rules.is_maze.then_some(self.level as u64 + 1)
    }

    /// What is left of a maze's timer.
    pub fn time_left(&self) -> Option<u32> {
        self.rules.is_maze.then_some(self.time_left)
    }

    pub fn levels_cleared(&self) -> usize {
        self.level
    }

    /// Whether a tick can set the board up anew, for another life or another level.
    pub fn has_another_board(&self) -> bool {
        self.lives > 1 || self.level + 1 < self.level_count()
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

    pub(super) fn level_count(&self) -> usize {
        if self.rules.is_maze { maze::WAVES } else { self.levels.len() }
    }

    #[inline]
    pub(super) fn is_cleared(&self) -> bool {
        self.arena.snakes[0].full_length() >= self.arena.playable()
            || self.level().quota.is_some_and(|quota| self.eaten >= quota)
    }

    pub(super) fn crash(&mut self) {
        self.arena.snakes[0].score = 0;
        self.status = Status::Crashed;
    }

    /// Sets the board up anew, and returns the old one.
    pub(super) fn reset_arena(&mut self) -> Arena {
        let new = self.current().1.clone();
        let old = std::mem::replace(&mut self.arena, new);
        for (snake, old) in self.arena.snakes.iter_mut().zip(&old.snakes) {
            snake.score = old.score;
            snake.wins = old.wins;
            snake.eaten = if self.rules.match_rules.is_some() { 0 } else { old.eaten };
        }
        self.time_left = maze::TIME_PER_WAVE;
        old
    }

    /// The mazes repeat.
    #[inline]
    fn current(&self) -> &(Level, Arena) {
        self.levels.get(self.level).unwrap_or_else(|| &self.levels[self.level % self.levels.len()])
    }
}
