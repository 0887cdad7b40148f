//! Writes a game down while it is played.

use super::{SavedGame, Store, Table};
use crate::files::disk::{self, Trouble};
use crate::mode::{Mode, word_for};
use crate::replay::{Header, MOST_TICKS, format};
use clap::ValueEnum;
use nibbler_engine::{Entry, Outcome, Playthrough, Tape};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};

use std::time::SystemTime;

/// With the largest header and the framing, this stays within the limit of a file.
const LONGEST_JOURNAL: usize = 10 << 20;

pub struct Recorder {
    id: String,
    pub header: Header,
    tape: Tape,
    /// What has been entered since the last save.
    fresh: Tape,
    journal: Journal,
    /// The bytes that the entries take in the journal, roughly.
    size: usize,
    /// How the game stood when it grew too long to record.
    cut_off: Option<Outcome>,
}

enum Journal {
    /// A game that has not moved is not worth a place among the saved ones.
    Unopened,
    /// The lock on it tells other games that this one is being played.
    Open(File),
    Failed,
    GivenUp,
    PutAway,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        let time: String = header.started.chars().take(19).filter(|&it| it != ':').collect();
        let (mode, mark) =
            (word_for(&header.settings.mode), RandomState::new().hash_one(()) as u32);
        let id = format!("{}-{mode}-{mark:08x}", time.replace('T', "-"));
        let (tape, fresh) = Default::default();
        Self { id, header, tape, fresh, journal: Journal::Unopened, size: 0, cut_off: None }
    }

    pub fn resume(SavedGame { id, header, tape, file, size, .. }: SavedGame) -> Self {
        Self {
            id,
            header,
            tape,
            fresh: Tape::default(),
            journal: Journal::Open(file),
            size,
            cut_off: None,
        }
    }

    /// `run` has not had the entry yet.
    pub fn note(&mut self, entry: Entry, run: &Playthrough, store: &mut Store) {
        let is_full =
            run.ticks() >= MOST_TICKS || self.size + self.fresh.bytes().len() >= LONGEST_JOURNAL;
        match self.cut_off {
            Some(_) => {}
            None if is_full => {
                self.cut_off = Some(run.outcome());
                store.warn(Trouble::TooLong);
            }
            None => self.fresh.push(entry),
        }
    }

    /// Appends what is new to the saved game.
    pub fn save(&mut self, run: &Playthrough, store: &mut Store) {
        if self.fresh.bytes().is_empty() || run.ticks() == 0 {
            return;
        }
        let record = format::entries(&self.fresh);
        self.tape.append(&std::mem::take(&mut self.fresh));
        self.size += record.len();
        match (&mut self.journal, store.saved_path(&self.id)) {
            (Journal::Unopened, _) => self.rewrite(store),
            (Journal::Open(file), Some(path)) => {
                if let Err(error) = disk::append(file, &record) {
                    store.warn(disk::writing(&path)(error));
                    self.journal = Journal::Failed;
                }
            }
            _ => {}
        }
    }

    /// Keeps the replay, and either the score or the saved game. If it is killed half-way, the
    /// saved game is still there, and the next look at it finishes the job.
    pub fn put_away(&mut self, run: &Playthrough, store: &mut Store) -> Table {
        let is_finished = run.game().is_finished();
        if matches!(self.journal, Journal::PutAway) {
            return Vec::new();
        }
        self.save(run, store);
        self.tape.append(&std::mem::take(&mut self.fresh));
        let replay = format::encode(
            &self.header,
            &self.tape,
            &self.cut_off.clone().unwrap_or(run.outcome()),
        );
        if run.ticks() == 0 && !is_finished {
            // It must not take the place of a game that was played.
            if !store.has_recorded {
                store.record(&replay);
            }
            return Vec::new();
        }
        store.keep_replay(&self.id, &replay);
        let mut standing = Vec::new();
        if is_finished {
            // If the scores cannot be written now, the saved game stays for another try.
            if let Some(table) = store.add_scores(&self.id, &self.header, run, &replay) {
                standing = table;
                store.saved_path(&self.id).map(std::fs::remove_file);
            }
        } else {
            match &self.journal {
                Journal::Open(file) => {
                    _ = file.set_modified(SystemTime::now()).and(file.sync_data())
                }
                Journal::GivenUp => {}
                // There may be room on the disk again.
                _ => self.rewrite(store),
            }
            store.drop_old_saved_games();
        }
        self.journal = Journal::PutAway;
        standing
    }

    /// Before [`Self::put_away`]: the game is to leave its replay, and no saved game.
    pub fn give_up(&mut self, store: &Store) {
        if !matches!(self.journal, Journal::PutAway) {
            store.saved_path(&self.id).map(std::fs::remove_file);
            self.journal = Journal::GivenUp;
        }
    }

    /// For a game that is not to be resumed, and has no place among the scores.
    pub fn keep_replay_of(header: Header, tape: &Tape, outcome: &Outcome, store: &mut Store) {
        let recorder = Self::new(header);
        store.keep_replay(&recorder.id, &format::encode(&recorder.header, tape, outcome));
    }

    fn rewrite(&mut self, store: &mut Store) {
        let path = store.saved_path(&self.id);
        let written =
            path.map(|path| disk::store(&path, &format::saved_game(&self.header, &self.tape)));
        self.journal =
            written.and_then(|it| store.attempt(it)).map_or(Journal::Failed, Journal::Open);
    }
}

/// Whether `name` is like those that games are given.
pub(super) fn is_id(name: &str) -> bool {
    let parts: Vec<_> = name.split('-').collect();
    let [year, month, day, time, mode, mark] = parts[..] else { return false };
    [year, month, day, time].iter().all(|part| part.parse::<u32>().is_ok())
        && Mode::from_str(mode, false).is_ok()
        && mark.len() == 8
        && u32::from_str_radix(mark, 16).is_ok()
}
