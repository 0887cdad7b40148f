//! A game of any mode.

use crate::{BoardSize, Command, Status, Tick, snake, zombies};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Snake(Box<snake::Game>),
    Zombies(Box<zombies::Game>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyEvent {
    Snake(snake::Event),
    Zombies(zombies::Event),
}

impl AnyGame {
    pub fn apply(&mut self, command: Command) {
        match self {
            Self::Snake(game) => game.apply(command),
            Self::Zombies(game) => game.apply(command),
        }
    }

    /// Runs one tick, if the game is running.
    pub fn advance(&mut self) -> Vec<AnyEvent> {
        match self {
            Self::Snake(game) => {
                let mut events = Vec::new();
                game.advance(&mut events);
                events.into_iter().map(AnyEvent::Snake).collect()
            }
            Self::Zombies(game) => game.advance().into_iter().map(AnyEvent::Zombies).collect(),
        }
    }

    /// Starts the next round of a match, and returns whether there was one.
    pub fn next_round(&mut self) -> bool {
        match self {
            Self::Snake(game) => game.next_round(),
            Self::Zombies(_) => false,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Snake(game) => game.status(),
            Self::Zombies(game) => game.status(),
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Snake(game) => game.seed(),
            Self::Zombies(game) => game.seed(),
        }
    }

    pub fn tick(&self) -> Tick {
        match self {
            Self::Snake(game) => game.tick(),
            Self::Zombies(game) => game.tick(),
        }
    }

    /// Whether the game is over and no round follows.
    pub fn is_finished(&self) -> bool {
        match (self, self.status()) {
            (Self::Snake(game), Status::Decided { .. }) => game.champion().is_some(),
            (_, status) => status.is_over(),
        }
    }

    /// The time between ticks. Zero means a tick every frame.
    pub fn tick_length(&self) -> Duration {
        match self {
            Self::Snake(game) => Duration::from_millis(game.tick_ms().into()),
            Self::Zombies(game) => Duration::from_micros(game.rules().update_micros.into()),
        }
    }

    pub fn twists(&self) -> snake::Twists {
        match self {
            Self::Snake(game) => game.rules().twists,
            Self::Zombies(_) => snake::Twists::NONE,
        }
    }

    pub fn seats(&self) -> usize {
        match self {
            Self::Snake(game) => game.arena().snakes().len(),
            Self::Zombies(game) => game.players().len(),
        }
    }

    pub fn size(&self) -> BoardSize {
        match self {
            Self::Snake(game) => game.level().size,
            Self::Zombies(game) => game.size(),
        }
    }

    pub fn is_alive(&self, player: usize) -> bool {
        match self {
            Self::Snake(game) => {
                game.arena().snakes().get(player).is_some_and(snake::Snake::is_alive)
            }
            Self::Zombies(game) => game.players().get(player).is_some_and(|player| player.alive),
        }
    }

    /// The rounds that each player has won, or `None` if the game has no rounds.
    pub fn wins(&self) -> Option<Vec<u64>> {
        let Self::Snake(game) = self else { return None };
        let wins = game.arena().snakes().iter().map(|snake| snake.wins().into());
        game.rules().match_rules.is_some().then(|| wins.collect())
    }

    /// The score of each player.
    pub fn scores(&self) -> Vec<u64> {
        match self {
            Self::Snake(game) => game.arena().snakes().iter().map(snake::Snake::score).collect(),
            Self::Zombies(game) => game.players().iter().map(|player| player.score).collect(),
        }
    }
}
