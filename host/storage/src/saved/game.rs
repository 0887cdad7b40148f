//! Reads a saved game, and plays it up to where it was left.

use super::summary::SavedGameSummary;
use crate::earnings::Earnings;
use crate::game_file::{SAVED_GAMES, id_from_path};
use crate::replay::format::{self, Contents};
use crate::replay::{Header, MAX_FILE_SIZE, ReplayError};
use crate::store::Store;
use nibbler_content::file::{ClaimedFile, FileKind, Files};
use nibbler_engine::{Entry, Playthrough, Tape};
use std::path::Path;

/// No other game can resume it until this is dropped.
pub struct SavedGame {
    pub id: String,
    pub header: Header,
    pub tape: Tape,
    pub playthrough: Playthrough,
    pub(crate) earnings: Earnings,
    pub(crate) is_given_up: bool,
    /// Why the rest of the file could not be read.
    pub(crate) damage: Option<String>,
    pub(crate) size: usize,
    pub(crate) file: Box<dyn ClaimedFile>,
}

pub enum OpenError {
    /// The file has gone, or another game is playing it.
    Unavailable,
    Unreadable(String),
    Invalid(ReplayError),
}

impl SavedGame {
    /// A game that has ended is still saved only while its score waits to be written.
    pub(crate) fn has_ended(&self) -> bool {
        self.is_given_up || self.playthrough.game().is_finished()
    }

    pub(crate) fn summary(&self) -> SavedGameSummary {
        SavedGameSummary::new(&self.id, &self.header, &self.playthrough)
    }
}

impl Store {
    /// Opens a game to go on with it. No file is changed.
    pub fn claim_saved_game(&self, id: &str) -> Option<SavedGame> {
        let game = open(&self.files, &SAVED_GAMES.path(&self.files, id)?).ok();
        game.filter(|game| !game.has_ended())
    }
}

/// A damaged game is read up to its damage. No file is changed.
pub fn open(files: &Files, path: &Path) -> Result<SavedGame, OpenError> {
    if files.kind(path) != Some(FileKind::File) {
        return Err(OpenError::Unavailable);
    }
    let file = files.storage.claim(path).map_err(|_| OpenError::Unavailable)?;
    let bytes = files.read(path, MAX_FILE_SIZE).map_err(|it| OpenError::Unreadable(it.cause))?;
    let Contents { header, tape, outcome, is_given_up, error } =
        format::salvage(&bytes).map_err(OpenError::Invalid)?;
    let damage = error.map(|it| it.to_string()).or(outcome.map(|_| "it is a replay".into()));
    let mut playthrough = header.start().map_err(OpenError::Invalid)?;
    let mut earnings = Earnings::default();
    for entry in tape.entries() {
        earnings.before(entry, &header, &playthrough);
        playthrough.apply(entry);
        if entry == Entry::Tick {
            earnings.after_tick(&header, &playthrough);
        }
    }
    let (id, size) = (id_from_path(path), bytes.len());
    Ok(SavedGame { id, header, tape, playthrough, earnings, is_given_up, damage, size, file })
}
