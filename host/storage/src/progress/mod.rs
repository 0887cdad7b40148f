//! What the player has achieved: the stars of each level, and the daily challenges that were won.

mod achievements;
mod migration;

pub use achievements::{Achievement, Achievements, MAX_STARS};

use crate::store::Store;

impl Store {
    /// No file is changed.
    pub fn achievements(&mut self) -> &Achievements {
        let unclaimed = self.progress.read(&self.files).stars_by_name();
        for achievement in migration::identify(unclaimed, self) {
            self.progress.add(&self.files, achievement);
        }
        self.progress.read(&self.files)
    }

    /// Adds these, and writes all that wait. Says whether the file has them all.
    pub(crate) fn add_achievements(&mut self, achievements: &[Achievement]) -> bool {
        for achievement in achievements {
            self.progress.add(&self.files, achievement.clone());
        }
        if !self.progress.is_written() {
            self.progress.write(&self.files, &mut self.warnings);
        }
        self.progress.is_written()
    }
}
