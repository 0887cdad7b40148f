//! Unfinished games.

use super::{Recorder, Store, file_of, id_of, is_ours};
use crate::files;
use crate::files::disk::{self, Trouble};
use crate::replay::format::{self, Contents};
use crate::replay::{Flaw, Header, LARGEST_FILE};
use nibbler_engine::{AnyGame, Playthrough, Tape};
use std::fs::File;
use std::path::{Path, PathBuf};

const GAMES_KEPT: usize = 5;
const SAVED: &str = "saved";

/// No other game can have it while this lives.
pub struct SavedGame {
    pub id: String,
    pub header: Header,
    pub tape: Tape,
    pub run: Playthrough,
    pub(super) file: File,
    pub(super) size: usize,
}

/// What the menu shows of one.
pub struct Summary {
    pub id: String,
    pub title: String,
    pub standing: String,
}

impl SavedGame {
    pub fn summary(&self) -> Summary {
        let (mode, game) = (self.header.settings.mode, self.run.game());
        let (what, counts) = game.wins().map_or(("score", game.scores()), |wins| ("rounds", wins));
        let counts: Vec<_> = counts.iter().map(u64::to_string).collect();
        let started: String = self.header.started.chars().skip(5).take(11).collect();
        Summary {
            id: self.id.clone(),
            title: match game {
                AnyGame::Snake(game) if !game.level().name.is_empty() => {
                    format!("{}: {}", mode.facts().title, game.level().name)
                }
                _ => format!("{} {}", mode.facts().title, game.size()),
            },
            standing: format!("{}, {what} {}", started.replace('T', " "), counts.join(":")),
        }
    }
}

impl Store {
    /// Those that nobody is playing, the last one played first.
    pub fn saved_games(&mut self) -> impl Iterator<Item = SavedGame> {
        self.saved_paths().into_iter().filter_map(|path| self.open_saved(&path)).take(GAMES_KEPT)
    }

    pub fn saved_game(&mut self, id: &str) -> Option<SavedGame> {
        self.open_saved(&self.saved_path(id)?)
    }

    pub(super) fn saved_path(&self, id: &str) -> Option<PathBuf> {
        Some(file_of(&self.folders.data(SAVED)?, id, SAVED))
    }

    pub(super) fn inspect_saved_games(&mut self) {
        self.saved_paths().iter().for_each(|path| _ = self.read_saved(path));
        self.drop_old_saved_games();
    }

    pub(super) fn drop_old_saved_games(&self) {
        for path in self.saved_paths().iter().filter(|path| is_ours(path)).skip(GAMES_KEPT) {
            if File::open(path).is_ok_and(|file| !disk::is_taken(&file)) {
                _ = std::fs::remove_file(path);
            }
        }
    }

    fn saved_paths(&self) -> Vec<PathBuf> {
        self.folders
            .data(SAVED)
            .map(|folder| disk::newest_first(&folder, SAVED))
            .unwrap_or_default()
    }

    fn open_saved(&mut self, path: &Path) -> Option<SavedGame> {
        let (file, Contents { header, tape, .. }) = self.read_saved(path)?;
        let run =
            header.play(&tape).map_err(|flaw| self.warn(disk::set_aside(path, flaw, None))).ok()?;
        let size = file.metadata().map_or(0, |file| file.len() as usize);
        let game = SavedGame { id: id_of(path), header, tape, run, file, size };
        if !game.run.game().is_finished() {
            return Some(game);
        }
        let run = game.run.clone();
        // It is not this run's game, so `--record` is not for it.
        let record = self.record.take();
        Recorder::resume(game).put_away(&run, self);
        self.record = record;
        None
    }

    /// A damaged one is set aside, and goes on from as far as it is sound.
    fn read_saved(&mut self, path: &Path) -> Option<(File, Contents)> {
        // On a read-only disk it can still be played.
        let open = || File::options().append(true).open(path).or_else(|_| File::open(path)).ok();
        let file = path.is_file().then(open)?.filter(|file| !disk::is_taken(file))?;
        let unread = |cause| Trouble::Unread { path: path.into(), cause };
        let bytes = self.attempt(files::read(path, LARGEST_FILE).map_err(|it| unread(it.cause)))?;
        match format::salvage(&bytes) {
            Ok(contents @ Contents { flaw: None, outcome: None, .. }) => {
                return Some((file, contents));
            }
            Ok(contents) => {
                let cause = contents.flaw.as_ref().map_or("it is a replay".into(), Flaw::to_string);
                let sound = format::saved_game(&contents.header, &contents.tape);
                self.warn(disk::set_aside(path, cause, Some(&sound)));
                drop(file);
                return open().filter(|file| !disk::is_taken(file)).map(|file| (file, contents));
            }
            Err(Flaw::Newer { .. }) => self.warn(Trouble::Newer(path.into())),
            Err(flaw) => self.warn(disk::set_aside(path, flaw, None)),
        }
        None
    }
}
