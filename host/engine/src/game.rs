//! A game of any mode.

use crate::{BoardSize, Command, Status, Tick, snake, zombies};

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

    /// Starts the next round of a match, and says whether there was one.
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

    pub fn tick(&self) -> Tick {
        match self {
            Self::Snake(game) => game.tick(),
            Self::Zombies(game) => game.tick(),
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

    /// One for each player.
    pub fn scores(&self) -> Vec<u64> {
        match self {
            Self::Snake(game) => game.arena().snakes().iter().map(snake::Snake::score).collect(),
            Self::Zombies(game) => game.players().iter().map(|player| player.score).collect(),
        }
    }
}
