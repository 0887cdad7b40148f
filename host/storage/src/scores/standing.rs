//! What decides a game's rank.

use nibbler_engine::snake::Twist;
use nibbler_engine::{AnyGame, Outcome, Status, Tick};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Standing {
    pub score: u64,
    /// The ticks that a lone player took to win.
    pub ticks: Option<Tick>,
    /// The ticks at which a race reached every fifth food.
    pub splits: Vec<Tick>,
}

impl Standing {
    /// A lower key ranks higher. A race goes by its time, and any other game by its score first.
    pub fn key(&self, is_race: bool) -> impl Ord + use<> {
        let ticks = self.ticks.unwrap_or(Tick::MAX);
        (is_race.then_some(ticks), Reverse(self.score), ticks)
    }
}

/// The first player's standing.
impl From<&Outcome> for Standing {
    fn from(outcome: &Outcome) -> Self {
        Self {
            score: outcome.scores.first().copied().unwrap_or(0),
            ticks: (outcome.status == Status::Won).then_some(outcome.ticks),
            splits: Vec::new(),
        }
    }
}

pub fn is_race(game: &AnyGame) -> bool {
    game.twists().has(Twist::Race)
}
