//! What the session leaves on the disk.

use super::{Driver, Session};
use crate::preferences::{self, Preferences};
use std::time::Duration;

/// The most play that a `kill -9` can cost.
const BETWEEN_SAVES: Duration = Duration::from_millis(500);

impl Session {
    /// Best done once the first frame is up, since it reads every stored file.
    pub fn inspect_store(&mut self) {
        self.store.inspect();
        self.show_warnings();
    }

    /// Keeps the replay, and the score or the saved game. Nothing more is recorded after this.
    pub fn put_away(&mut self) {
        self.keep_recordings(true);
        if let Driver::Local { recorder, .. } = &mut self.driver {
            let standing = recorder.put_away(&self.run, &mut self.store);
            if !standing.is_empty() {
                self.standing = standing;
            }
        }
        self.show_warnings();
    }

    pub fn save(&mut self) {
        if let Driver::Local { recorder, .. } = &mut self.driver {
            recorder.save(&self.run, &mut self.store);
        }
        self.show_warnings();
    }

    pub(super) fn save_if_due(&mut self) {
        if self.time() >= self.next_save {
            self.next_save = self.time() + BETWEEN_SAVES;
            self.save();
        }
    }

    /// They hold for this run even if they cannot be written.
    pub(super) fn prefer(&mut self, wanted: Preferences) {
        if wanted != self.preferences {
            let saved = preferences::save(&self.store.folders, &self.preferences, &wanted);
            self.store.attempt(saved);
            if let Driver::Local { recorder, .. } = &mut self.driver
                && let Some(name) = recorder
                    .header
                    .names
                    .first_mut()
                    .filter(|_| wanted.name != self.preferences.name)
            {
                name.clone_from(&wanted.name);
            }
            self.preferences = wanted;
            self.show_warnings();
        }
    }

    pub(super) fn show_warnings(&mut self) {
        self.store.take_warnings().into_iter().for_each(|warning| self.complain(warning));
    }
}
