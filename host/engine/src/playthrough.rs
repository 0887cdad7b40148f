//! Applies tape entries to a game. Live play, replays and the network all use this module.

use crate::{AnyEvent, AnyGame, Cheat, Command, Entry, MAX_SEATS, Status, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    pub(crate) game: AnyGame,
    /// The ticks of all rounds together.
    pub(crate) ticks: Tick,
    pub(crate) is_bot_controlled: [bool; MAX_SEATS],
    pub(crate) was_bot_controlled: [bool; MAX_SEATS],
    /// How often each cheat has been used.
    cheats: [usize; Cheat::ALL.len()],
}

/// The result that a replay must reproduce.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub ticks: Tick,
    pub status: Status,
    pub scores: Vec<u64>,
    /// Each player's head, in squares or [`PIXEL`](crate::zombies::PIXEL)s.
    #[serde(rename = "places")]
    pub positions: Vec<(i32, i32)>,
}

impl Playthrough {
    pub fn new(game: AnyGame) -> Self {
        Self {
            game,
            ticks: 0,
            is_bot_controlled: [false; MAX_SEATS],
            was_bot_controlled: [false; MAX_SEATS],
            cheats: [0; Cheat::ALL.len()],
        }
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn ticks(&self) -> Tick {
        self.ticks
    }

    /// Whether a bot controls this seat now.
    pub fn is_bot_controlled(&self, seat: usize) -> bool {
        self.is_bot_controlled[seat]
    }

    /// Whether a bot has controlled this seat during any tick.
    pub fn was_bot_controlled(&self, seat: usize) -> bool {
        self.was_bot_controlled[seat]
    }

    pub fn cheat_count(&self, cheat: Cheat) -> usize {
        self.cheats[cheat as usize]
    }

    /// Whether an entry can change anything, and so belongs on the tape.
    pub fn accepts(&self, entry: Entry) -> bool {
        match (entry, &self.game) {
            (Entry::BotControl { seat, is_on }, _) => self.is_bot_controlled[seat] != is_on,
            (Entry::NextRound, game) => game.status().is_over() && !game.is_finished(),
            (_, game) if game.status().is_over() => false,
            (Entry::Command(Command::Aim { player, direction }), AnyGame::Snake(game)) => {
                !game.is_aimed(player, direction)
            }
            _ => true,
        }
    }

    pub fn apply(&mut self, entry: Entry) -> Vec<AnyEvent> {
        match entry {
            Entry::Command(command) => {
                if let Command::Cheat(cheat) = command {
                    self.cheats[cheat as usize] += 1;
                }
                self.game.apply(command);
            }
            Entry::BotControl { seat, is_on } => self.is_bot_controlled[seat] = is_on,
            Entry::NextRound => _ = self.game.next_round(),
            Entry::Tick => {
                self.ticks += 1;
                for seat in 0..MAX_SEATS {
                    self.was_bot_controlled[seat] |= self.is_bot_controlled[seat];
                }
                return self.game.advance();
            }
        }
        Vec::new()
    }

    pub fn outcome(&self) -> Outcome {
        let positions = match &self.game {
            AnyGame::Snake(game) => {
                let heads = game.arena().snakes().iter().map(|snake| snake.head());
                heads.map(|head| (head.x.into(), head.y.into())).collect()
            }
            AnyGame::Zombies(game) => {
                game.players().iter().map(|player| (player.at.x, player.at.y)).collect()
            }
        };
        Outcome {
            ticks: self.ticks,
            status: self.game.status(),
            scores: self.game.scores(),
            positions,
        }
    }
}
