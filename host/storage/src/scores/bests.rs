//! The best score of each table.

use super::conditions::Conditions;
use super::standing::Standing;
use super::tables::Scores;
use nibbler_content::file::Metadata;
use nibbler_content::{format_time, game_ms};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bests {
    /// The number of tables, with the aided ones.
    pub tables: usize,
    unaided: Vec<(Conditions, Standing)>,
}

/// The cache is void once the scores file has other metadata.
#[derive(Serialize, Deserialize)]
pub struct CachedBests {
    pub scores_file: Metadata,
    pub bests: Bests,
}

impl Bests {
    pub(super) fn new(scores: &Scores) -> Self {
        Self { tables: scores.tables().len(), unaided: scores.highest() }
    }

    /// The best game that a person has played without help under these conditions, or a score of 0.
    pub fn under(&self, conditions: &Conditions) -> Standing {
        let best = self.unaided.iter().find(|(other, _)| other.ranks_with(conditions));
        best.map(|it| it.1.clone()).unwrap_or_default()
    }

    /// The highest score that a person has made without help under any conditions that are `wanted`.
    pub fn highest(&self, wanted: impl Fn(&Conditions) -> bool) -> Option<u64> {
        self.unaided.iter().filter(|(conditions, _)| wanted(conditions)).map(|it| it.1.score).max()
    }

    /// The least time in which a person has won without help under any conditions that are `wanted`.
    pub fn quickest(&self, wanted: impl Fn(&Conditions) -> bool) -> Option<String> {
        let won = self.unaided.iter().filter(|(conditions, _)| wanted(conditions));
        let times = won.filter_map(|(conditions, best)| Some((best.ticks?, conditions.tick_ms)));
        let (ticks, tick_ms) = times.min_by_key(|&(ticks, tick_ms)| game_ms(ticks, tick_ms))?;
        Some(format_time(ticks, tick_ms))
    }
}
