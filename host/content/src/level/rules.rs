//! What a level's file says of the rules that it is played by.

use crate::time::game_ms;
use nibbler_engine::Tick;
use nibbler_engine::snake::{Rules, Twists};
use serde::{Deserialize, Serialize};

/// Replays store these fields by name. `None` leaves the choice to the player or the mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRules {
    pub twists: Twists,
    pub foods: Option<usize>,
    pub length: Option<u32>,
    pub tick_ms: Option<u32>,
    pub par_seconds: Option<u32>,
    pub seed: Option<u64>,
}

impl LevelRules {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// The par as `1:30`.
    pub fn par(&self) -> Option<String> {
        self.par_seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60))
    }

    /// Returns `None` for a level that has no par.
    pub fn is_within_par(&self, ticks: Tick, tick_ms: u32) -> Option<bool> {
        self.par_seconds.map(|seconds| game_ms(ticks, tick_ms) <= 1000 * u64::from(seconds))
    }

    /// A level with a speed of its own keeps that speed. One with a par has no bonus either, which
    /// would lure a player off the quickest way.
    pub fn applied_to(&self, rules: Rules) -> Rules {
        let has_par = self.par_seconds.is_some();
        Rules {
            twists: rules.twists.union(self.twists),
            foods: self.foods.unwrap_or(rules.foods),
            length: self.length.unwrap_or(rules.length),
            tick_ms: self.tick_ms.unwrap_or(rules.tick_ms),
            speedup: rules.speedup.filter(|_| !has_par && self.tick_ms.is_none()),
            bonus: rules.bonus.filter(|_| !has_par),
            ..rules
        }
    }
}
