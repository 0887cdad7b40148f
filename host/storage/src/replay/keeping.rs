//! Keeps the replay of each game: among the recent ones, and in the file of `--record`.

use super::format;
use super::recording::Header;
use crate::game_file::{KEPT_REPLAYS, RECENT_REPLAYS, is_removable, new_id};
use crate::history;
use crate::store::Store;
use crate::warning::write_failed;
use nibbler_engine::{Outcome, Tape};

const MAX_RECENT_REPLAYS: usize = 20;
const FIXED_DATE: &str = "1970-01-01T00:00:00+00:00";

impl Store {
    /// Keeps the replay of a game that cannot be resumed and has no score, such as a network game.
    pub fn keep_replay(&mut self, header: &Header, tape: &Tape, outcome: &Outcome) {
        self.keep_replay_as(&new_id(header, &*self.system), header, tape, outcome);
    }

    /// Returns the replay's bytes.
    pub(crate) fn keep_replay_as(
        &mut self,
        id: &str,
        header: &Header,
        tape: &Tape,
        outcome: &Outcome,
    ) -> Vec<u8> {
        self.write_record_target(header, tape, outcome);
        let bytes = format::encode(header, tape, outcome);
        let written = RECENT_REPLAYS.path(&self.files, id).and_then(|it| self.write(&it, &bytes));
        // A game can be kept before it is resumed and finished.
        if let Some(kept) = KEPT_REPLAYS.path(&self.files, id).filter(|it| self.files.exists(it)) {
            self.write(&kept, &bytes);
        }
        history::mark_played(&self.files, id);
        if written.is_some() {
            let recent = history::latest_first(&RECENT_REPLAYS, &self.files).into_iter();
            for path in recent.filter(|it| is_removable(&self.files, it)).skip(MAX_RECENT_REPLAYS) {
                _ = self.files.storage.remove(&path);
            }
        }
        bytes
    }

    /// A game that never moved must not replace the recording of one that was played.
    pub(crate) fn record_unplayed_game(&mut self, header: &Header, tape: &Tape, outcome: &Outcome) {
        if self.record.as_ref().is_some_and(|target| target.is_written.is_none()) {
            self.write_record_target(header, tape, outcome);
        }
    }

    fn write_record_target(&mut self, header: &Header, tape: &Tape, outcome: &Outcome) {
        let Some(target) = &mut self.record else { return };
        let started = if target.has_fixed_date { FIXED_DATE } else { &header.started }.into();
        let bytes = format::encode(&Header { started, ..header.clone() }, tape, outcome);
        let written =
            target.storage.write(&target.path, &bytes).map_err(write_failed(&target.path));
        target.is_written = Some(written.is_ok());
        self.ok_or_warn(written);
    }
}
