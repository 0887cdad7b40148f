//! Keeps the best scores in a cache. A start needs no more of the scores, so the file of all scores
//! is read only when a game ends or a table is shown.

use super::bests::{Bests, CachedBests};
use crate::small_file;
use crate::store::Store;

const FILE_NAME: &str = "best-scores.json";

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
