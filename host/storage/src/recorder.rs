//! Records a game while it is played, as a saved game that grows, and at last as a replay.

use crate::damage::set_aside;
use crate::earnings::{Earnings, Reward};
use crate::game_file::{RECENT_REPLAYS, SAVED_GAMES, new_id};
use crate::history;
use crate::replay::{Header, MAX_TICKS, format};
use crate::saved::{SavedGame, SavedGameSummary};
use crate::scores::ScoreTable;
use crate::store::Store;
use crate::warning::{StoreWarning, write_failed};
use nibbler_content::file::ClaimedFile;
use nibbler_engine::{Entry, Outcome, Playthrough, Tape};
use std::path::PathBuf;

/// With the largest header and the framing, this stays within the limit on a replay's size.
const MAX_ENTRIES_SIZE: usize = 10 << 20;

pub struct Recorder {
    id: String,
    header: Header,
    tape: Tape,
    /// The entries since the last autosave.
    unsaved: Tape,
    earnings: Earnings,
    is_given_up: bool,
    /// The claim tells other games that this one is being played.
    file: Option<Box<dyn ClaimedFile>>,
    state: SaveState,
    /// Whether this run has made the game the latest one in the history.
    is_in_history: bool,
    /// Roughly how many bytes the entries take in the saved game.
    size: usize,
    /// The game's outcome at the moment when it grew too long to record.
    truncated_at: Option<Outcome>,
}

#[derive(PartialEq)]
enum SaveState {
    /// The file has the header and the tape, and new entries can be appended.
    Current,
    /// The file does not exist yet, or lacks a change to the header.
    Stale,
    /// The file is to be set aside, for this cause, before it is written.
    Damaged(String),
    /// The next try is at the game's end, so that a full disk gives one warning and not a stream.
    Failed,
    Finished,
}

impl Recorder {
    pub fn new(header: Header, store: &Store) -> Self {
        let state = if header.options.is_stored() { SaveState::Stale } else { SaveState::Finished };
        Self { state, ..Self::with_id(new_id(&header, &*store.system), header) }
    }

    pub fn resume(game: SavedGame) -> Self {
        Self {
            tape: game.tape,
            earnings: game.earnings,
            is_given_up: game.is_given_up,
            file: Some(game.file),
            state: game.damage.map_or(SaveState::Current, SaveState::Damaged),
            size: game.size,
            ..Self::with_id(game.id, game.header)
        }
    }

    fn with_id(id: String, header: Header) -> Self {
        Self {
            id,
            header,
            tape: Tape::default(),
            unsaved: Tape::default(),
            earnings: Earnings::default(),
            is_given_up: false,
            file: None,
            state: SaveState::Stale,
            is_in_history: false,
            size: 0,
            truncated_at: None,
        }
    }

    /// Writes what a saved game has earned. Returns its summary if that worked, and it can go on.
    pub(crate) fn recover(game: SavedGame, store: &mut Store) -> Option<SavedGameSummary> {
        let has_ended = game.has_ended();
        let summary = game.summary();
        let playthrough = game.playthrough.clone();
        let mut recorder = Self::resume(game);
        if recorder.state != SaveState::Current {
            recorder.rewrite(store);
        }
        if has_ended {
            // `--record` is only for this run's games.
            let record = store.record.take();
            recorder.finish(&playthrough, store);
            store.record = record;
            return None;
        }
        recorder.write_achievements(store).then_some(summary)
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The file that [`Self::finish`] has kept the replay in.
    pub fn replay_path(&self, store: &Store) -> Option<PathBuf> {
        RECENT_REPLAYS.path(&store.files, &self.id).filter(|path| store.files.exists(path))
    }

    pub fn change_header(&mut self, change: impl FnOnce(&mut Header)) {
        change(&mut self.header);
        if self.state == SaveState::Current {
            self.state = SaveState::Stale;
        }
    }

    pub fn earnings(&self) -> &Earnings {
        &self.earnings
    }

    /// Call this before `entry` is applied to `playthrough`.
    pub fn record(&mut self, entry: Entry, playthrough: &Playthrough, store: &mut Store) {
        self.earnings.before(entry, &self.header, playthrough);
        let is_full = playthrough.ticks() >= MAX_TICKS
            || self.size + self.unsaved.bytes().len() >= MAX_ENTRIES_SIZE;
        match self.truncated_at {
            Some(_) => {}
            None if is_full => {
                self.truncated_at = Some(playthrough.outcome());
                store.warn(StoreWarning::TooLong);
            }
            None => self.unsaved.push(entry),
        }
    }

    /// Call this after each tick. A level's reward is written at once.
    pub fn after_tick(&mut self, playthrough: &Playthrough, store: &mut Store) -> Option<Reward> {
        if self.state == SaveState::Finished {
            return None;
        }
        let reward = self.earnings.after_tick(&self.header, playthrough)?;
        self.autosave(playthrough, store);
        self.write_achievements(store);
        Some(reward)
    }

    /// Appends the new entries to the saved game. A game is not saved before its first tick.
    pub fn autosave(&mut self, playthrough: &Playthrough, store: &mut Store) {
        if self.unsaved.bytes().is_empty() || playthrough.ticks() == 0 {
            return;
        }
        let record = format::encode_entries(&self.unsaved);
        self.tape.append(&std::mem::take(&mut self.unsaved));
        self.size += record.len();
        match self.state {
            SaveState::Current => self.append(&record, store),
            SaveState::Stale | SaveState::Damaged(_) => self.rewrite(store),
            SaveState::Failed | SaveState::Finished => return,
        }
        if !std::mem::replace(&mut self.is_in_history, true) {
            history::mark_played(&store.files, &self.id);
        }
    }

    /// Makes [`Self::finish`] end the game where it stands.
    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// Keeps the replay, and either the scores or the saved game. Returns the first person's table.
    ///
    /// The saved game goes only once all that it has earned is written. Until then
    /// [`Store::recover`] can complete the job.
    pub fn finish(&mut self, playthrough: &Playthrough, store: &mut Store) -> Option<ScoreTable> {
        if self.state == SaveState::Finished {
            return None;
        }
        self.autosave(playthrough, store);
        self.tape.append(&std::mem::take(&mut self.unsaved));
        let outcome = self.truncated_at.clone().unwrap_or(playthrough.outcome());
        let is_finished = playthrough.game().is_finished();
        if playthrough.ticks() == 0 && !is_finished {
            store.record_unplayed_game(&self.header, &self.tape, &outcome);
            return None;
        }
        let replay = store.keep_replay_as(&self.id, &self.header, &self.tape, &outcome);
        store.progress.create(&store.files);
        let date = store.system.timestamp();
        let mut scores = self.earnings.scores(&self.id, &self.header, playthrough, &date);
        let has_scored = scores.iter().any(|score| score.score > 0);
        if !(is_finished || self.is_given_up && has_scored) {
            scores.clear();
        }
        let has_ended = is_finished || self.is_given_up;
        if has_ended && self.earnings.score_before_help(0).is_none() {
            store.offer_ghost(&self.header, playthrough, &replay);
        }
        let has_achievements = self.write_achievements(store);
        if let Some(first) = scores.first_mut().filter(|_| !has_achievements) {
            first.earned.clone_from(&self.earnings.achievements);
        }
        let has_scores = scores.is_empty() || store.add_scores(&self.id, &scores, &replay);
        if !(has_ended && has_achievements && has_scores) {
            self.keep_saved_game(store);
        } else if let Some(path) = SAVED_GAMES.path(&store.files, &self.id) {
            _ = store.files.storage.remove(&path);
        }
        if !has_ended && has_achievements && self.state == SaveState::Current {
            store.summaries.add(
                &store.files,
                vec![SavedGameSummary::new(&self.id, &self.header, playthrough)],
            );
            store.prune_saved_games();
        }
        self.state = SaveState::Finished;
        self.file = None;
        scores.iter().rfind(|score| score.seat == 0).map(|score| store.table_of(score))
    }

    fn write_achievements(&self, store: &mut Store) -> bool {
        let earned = &self.earnings.achievements;
        earned.is_empty() || store.add_achievements(earned)
    }

    fn keep_saved_game(&mut self, store: &mut Store) {
        if self.state == SaveState::Current && self.is_given_up {
            self.append(&format::encode_giving_up(), store);
        }
        // There may be room on the disk again.
        if self.state != SaveState::Current {
            self.rewrite(store);
        } else if let Some(file) = &mut self.file {
            _ = file.sync();
        }
    }

    fn append(&mut self, record: &[u8], store: &mut Store) {
        if let Some(Err(error)) = self.file.as_mut().map(|file| file.append(record)) {
            let path = SAVED_GAMES.path(&store.files, &self.id).unwrap_or_default();
            store.warn(write_failed(&path)(error));
            self.state = SaveState::Failed;
        }
    }

    fn rewrite(&mut self, store: &mut Store) {
        let Some(path) = SAVED_GAMES.path(&store.files, &self.id) else { return };
        let bytes = format::encode_saved_game(&self.header, &self.tape, self.is_given_up);
        // Not every file system can replace a file that is open.
        self.file = None;
        if let SaveState::Damaged(cause) = &self.state {
            match set_aside(&store.files, &path, cause, Some(&bytes)) {
                Ok(notice) => store.warn(notice),
                Err(warning) => return store.warn(warning),
            }
        }
        self.file = store.write(&path, &bytes);
        self.state = if self.file.is_some() { SaveState::Current } else { SaveState::Failed };
    }
}
