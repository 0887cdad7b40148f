//! How a bot has used its time.

use serde::Serialize;
use std::time::Duration;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Thinking {
    #[serde(skip)]
    moves: u64,
    pub mean_ms: f32,
    pub max_ms: f32,
    /// The ticks for which the bot gave no valid answer in time.
    pub missed_moves: u64,
}

impl Thinking {
    pub fn add(&mut self, time: Duration) {
        let ms = 1000.0 * time.as_secs_f32();
        *self = self.and(Self { moves: 1, mean_ms: ms, max_ms: ms, missed_moves: 0 });
    }

    pub fn and(self, other: Self) -> Self {
        let moves = self.moves + other.moves;
        let share = other.moves as f32 / moves.max(1) as f32;
        Self {
            moves,
            mean_ms: self.mean_ms + share * (other.mean_ms - self.mean_ms),
            max_ms: self.max_ms.max(other.max_ms),
            missed_moves: self.missed_moves + other.missed_moves,
        }
    }
}
