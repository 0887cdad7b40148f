//! Snapshots and prediction, for network play.

use crate::validation::check_range;
use crate::{
    AnyGame, Command, MAX_SEATS, Playthrough, Setup, SetupError, Status, Tick, snake, zombies,
};
use serde::{Deserialize, Serialize};

/// A game at one moment. A snapshot may come from a peer, so restoring
/// validates it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    game: GameSnapshot,
    ticks: Tick,
    is_bot_controlled: [bool; MAX_SEATS],
    was_bot_controlled: [bool; MAX_SEATS],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum GameSnapshot {
    Snake(snake::Snapshot),
    Zombies(Box<zombies::Snapshot>),
}

impl Playthrough {
    pub fn snapshot(&self) -> Snapshot {
        let game = match &self.game {
            AnyGame::Snake(game) => GameSnapshot::Snake(game.snapshot()),
            AnyGame::Zombies(game) => GameSnapshot::Zombies(game.snapshot().into()),
        };
        Snapshot {
            game,
            ticks: self.ticks,
            is_bot_controlled: self.is_bot_controlled,
            was_bot_controlled: self.was_bot_controlled,
        }
    }

    pub fn restore(setup: &Setup, snapshot: Snapshot) -> Result<Self, SetupError> {
        let mut playthrough = Self::new(setup.start()?);
        match (&mut playthrough.game, snapshot.game) {
            (AnyGame::Snake(game), GameSnapshot::Snake(state)) => game.restore(state)?,
            (AnyGame::Zombies(game), GameSnapshot::Zombies(state)) => game.restore(*state)?,
            _ => return Err(SetupError::WrongGameKind),
        }
        match playthrough.game.status() {
            Status::Decided { winner: Some(seat) } => {
                check_range("the winner", seat, 0..=playthrough.game.seats() as i64 - 1)?
            }
            Status::Running | Status::Decided { winner: None } => {}
            _ if playthrough.game.seats() == 1 => {}
            _ => return Err(SetupError::WrongGameKind),
        }
        check_range("`ticks`", snapshot.ticks, 0..=i64::MAX)?;
        playthrough.ticks = snapshot.ticks;
        playthrough.is_bot_controlled = snapshot.is_bot_controlled;
        playthrough.was_bot_controlled = snapshot.was_bot_controlled;
        Ok(playthrough)
    }
}

impl AnyGame {
    /// Moves one seat a tick ahead, for display only. Food, weapons, deaths and other seats are
    /// ignored.
    pub fn predict_move(&mut self, seat: usize, commands: &[Command]) {
        if !self.is_alive(seat) || self.status() != Status::Running {
            return;
        }
        match self {
            Self::Snake(game) => game.predict_move(seat, commands),
            Self::Zombies(game) => game.predict_move(seat, commands),
        }
    }

    /// Makes each previous position equal the current one, for display only, so that nothing is
    /// animated.
    pub fn clear_motion(&mut self) {
        match self {
            Self::Snake(game) => game.clear_motion(),
            Self::Zombies(game) => game.clear_motion(),
        }
    }
}
