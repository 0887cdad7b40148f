//! The best score of each table. A start needs no more of the scores, so this is kept in a cache,
//! and the file of all scores is read only when a game ends or a table is shown.

use super::conditions::Conditions;
use super::tables::Scores;
use crate::small_file;
use crate::store::Store;
use nibbler_content::file::Metadata;
use serde::{Deserialize, Serialize};

const FILE_NAME: &str = "best-scores.json";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bests {
    /// The number of tables, with the aided ones.
    pub tables: usize,
    unaided: Vec<(Conditions, u64)>,
}

/// The cache is void once the scores file has other metadata.
#[derive(Serialize, Deserialize)]
pub struct CachedBests {
    scores_file: Metadata,
    bests: Bests,
}

impl Bests {
    fn new(scores: &Scores) -> Self {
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

impl Store {
    /// No file is changed.
    pub fn bests(&mut self) -> Bests {
        match self.cached_bests() {
            Some(bests) => bests.clone(),
            None => Bests::new(self.scores()),
        }
    }

    /// Mends the scores file, appends the scores that wait, and writes the stars and days that are on
    /// its lines. A current cache shows that none of that is needed.
    pub(crate) fn write_scores(&mut self) {
        if self.cached_bests().is_some() {
            return;
        }
        self.scores.write(&self.files, &mut self.warnings);
        let bests = Bests::new(self.scores());
        let scores = self.scores().tables().into_iter().flatten();
        let earned: Vec<_> = scores.flat_map(|score| score.earned.clone()).collect();
        let has_earned = earned.is_empty() || self.add_achievements(&earned);
        if let Some(scores_file) = self.scores.sound_file().filter(|_| has_earned) {
            let cache = self.bests.insert(CachedBests { scores_file, bests });
            small_file::save_cache(&self.files, FILE_NAME, cache);
        }
    }

    fn cached_bests(&mut self) -> Option<&Bests> {
        let scores_file = self.scores.file(&self.files).filter(|_| self.scores.is_written())?;
        let is_current = |cache: &CachedBests| cache.scores_file == scores_file;
        if !self.bests.as_ref().is_some_and(is_current) {
            self.bests = small_file::load(&self.files, FILE_NAME).filter(is_current);
        }
        self.bests.as_ref().map(|cache| &cache.bests)
    }
}
