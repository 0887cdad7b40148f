//! Completes what an earlier run left half done. This is the only step that mends files.

use crate::damage::set_aside;
use crate::recorder::Recorder;
use crate::replay::ReplayError;
use crate::saved::{self, OpenError, SavedGameSummary};
use crate::settings;
use crate::store::Store;
use crate::warning::StoreWarning;
use std::path::Path;

impl Store {
    /// Sets damaged files aside, and writes the scores, stars and days that a failed write or a kill
    /// has left only in a saved game. Says whether any saved game had to be looked into.
    pub fn recover(&mut self) -> bool {
        settings::set_aside_if_damaged(self);
        self.write_scores();
        self.achievements();
        self.progress.write(&self.files, &mut self.warnings);
        // The oldest game goes first, so that the scores keep their order.
        let paths = self.unsettled_games();
        let settled: Vec<_> = paths.iter().rev().filter_map(|path| self.settle(path)).collect();
        if !settled.is_empty() {
            self.summaries.add(&self.files, settled);
        }
        !paths.is_empty()
    }

    /// Tries once more to write the scores, stars and days that this run could not.
    pub fn write_pending(&mut self) {
        self.add_achievements(&[]);
        if !self.scores.is_written() {
            self.write_scores();
        }
    }

    /// Returns the summary of a game that can be resumed, and that holds nothing unwritten.
    fn settle(&mut self, path: &Path) -> Option<SavedGameSummary> {
        let warning = match saved::open(&self.files, path) {
            Ok(game) => return Recorder::recover(game, self),
            Err(OpenError::Unavailable) => return None,
            Err(OpenError::Unreadable(cause)) => {
                StoreWarning::Unreadable { path: path.into(), cause }
            }
            Err(OpenError::Invalid(ReplayError::Newer { .. })) => StoreWarning::Newer(path.into()),
            Err(OpenError::Invalid(error)) => {
                set_aside(&self.files, path, error, None).unwrap_or_else(|warning| warning)
            }
        };
        self.warn(warning);
        None
    }
}
