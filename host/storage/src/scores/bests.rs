//! The best score of each table.

use super::conditions::Conditions;
use super::tables::Scores;
use nibbler_content::file::Metadata;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bests {
    /// The number of tables, with the aided ones.
    pub tables: usize,
    unaided: Vec<(Conditions, u64)>,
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

    /// The highest score that a person has made without help under these conditions, or 0.
    pub fn under(&self, conditions: &Conditions) -> u64 {
        let best = self.unaided.iter().find(|(other, _)| other.ranks_with(conditions));
        best.map_or(0, |&(_, score)| score)
    }

    /// The highest score that a person has made without help under any conditions that are `wanted`.
    pub fn highest(&self, wanted: impl Fn(&Conditions) -> bool) -> Option<u64> {
        self.unaided.iter().filter(|(conditions, _)| wanted(conditions)).map(|it| it.1).max()
    }
}
