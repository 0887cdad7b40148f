//! Opens what has been shared, and races a replay.

use super::App;
use crate::error::Error;
use nibbler_content::file::{FileError, ParseError};
use nibbler_content::level::NamedLevel;
use nibbler_content::options::GameOptions;
use nibbler_content::share::{self, Kind};
use nibbler_session::GameSource;
use nibbler_storage::replay::{self, Replay};
use std::path::Path;
use std::time::Duration;

/// A paste comes as single characters, and has ended once none has come for this long.
const PASTE_LULL: Duration = Duration::from_millis(60);
const MAX_PASTE_BYTES: usize = 1 << 20;

pub struct Paste {
    text: String,
    pub(super) ends: Duration,
}

impl App {
    /// Plays the level in a share code, or shows its replay. An error is shown to the player.
    pub fn open_code(&mut self, code: &str) {
        let source = share::kind(code).map_err(FileError::from).and_then(|kind| match kind {
            Kind::Level => NamedLevel::from_code(code).map(|level| self.game_on(level)),
            Kind::Replay => Replay::from_code(code).map(|it| GameSource::Replay(it.into())),
        });
        self.open_or_warn(source);
    }

    /// Likewise for the file of a level or a replay that the shell has been handed.
    pub fn open_file(&mut self, name: &Path, bytes: &[u8]) {
        let is_named_replay = name.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));
        self.open_or_warn(if is_named_replay || bytes.starts_with(replay::MAGIC) {
            let replay =
                replay::decode(bytes).map_err(|error| ParseError::new(error).in_file(name));
            replay.map(|it| GameSource::Replay(it.into()))
        } else {
            NamedLevel::from_file(name, bytes).map(|level| self.game_on(level))
        });
    }

    pub(super) fn add_to_paste(&mut self, character: char) {
        let mut text = self.paste.take().map(|paste| paste.text).unwrap_or_default();
        if text.len() < MAX_PASTE_BYTES {
            text.push(character);
        }
        self.paste = Some(Paste { text, ends: self.state.session.clock().now() + PASTE_LULL });
    }

    pub(super) fn open_ended_paste(&mut self, now: Duration) {
        if let Some(paste) = self.paste.take_if(|paste| paste.ends <= now) {
            self.open_code(&paste.text);
        }
    }

    pub(super) fn race_replay(&mut self) -> Result<(), Error> {
        let rival = self.state.session.playback().map(|playback| playback.replay.clone());
        let (options, answers) = rival.as_ref().and_then(Replay::race).ok_or(Error::NoRace)?;
        self.store.rival = rival;
        self.open(GameSource::New(options.into(), Some(answers)))
    }

    fn game_on(&self, level: NamedLevel) -> GameSource {
        self.new_game(GameOptions::on_level(level), None)
    }

    fn open_or_warn(&mut self, source: Result<GameSource, FileError>) {
        if let Err(error) = source.map_err(Error::from).and_then(|source| self.open(source)) {
            self.warn(&error.explain(&self.state.language));
        }
        self.output.mark_changed();
        self.sync();
    }
}
