//! The part of the loop that needs no plugin: events in, effects carried out, a scene out.

mod connecting;
mod effects;
mod input;
mod messages;
mod title;

use super::outside::OutsideBots;
use super::stored_settings::StoredSettings;
use super::theme_choice::choose_theme;
use crate::error::Error;
use nibbler_content::file::Files;
use nibbler_content::options::Autopilot;
use nibbler_content::theme::SoundKey;
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_plugin_api::{Capacity, Scene};
use nibbler_session::{ClientError, GameSource, Session, TickClock};
use nibbler_storage::scores::TOP_RANKS;
use nibbler_storage::settings::Settings;
use nibbler_storage::{Store, window};
use nibbler_ui::input::Input;
use nibbler_ui::scene::SceneCache;
use nibbler_ui::screens::{self, Opening};
use nibbler_ui::{
    ActiveTheme, AppState, Catalogues, NextGame, Notices, Phase, PluginNames, PluginRequest,
    PointerState, Screen, ScreenStack, text,
};
use std::path::PathBuf;
use std::time::Duration;
pub use title::demo;

/// What a run brings to each of its games.
#[derive(Default)]
pub struct Environment {
    /// The settings in force, which include the flags.
    pub settings: Settings,
    pub stored_settings: StoredSettings,
    /// Where levels and themes come from.
    pub files: Files,
    pub store: Store,
    pub lockstep: bool,
    /// Whether every warning is to end the game.
    pub strict: bool,
    pub outside_bots: OutsideBots,
    /// What has gone wrong before the game has begun.
    pub warnings: Vec<String>,
}

pub struct Game {
    state: AppState,
    screens: ScreenStack,
    input: Input,
    store: Store,
    stored_settings: StoredSettings,
    outside_bots: OutsideBots,
    /// Rises at each action, effect and session event, as any of those may change the picture.
    revision: u64,
    /// Under `--lockstep`: whether a key since the last step was a screen's, so that no tick runs.
    skips_tick: bool,
    strict: bool,
    joining: Option<connecting::Joining>,
    /// The autopilot that the command line has asked for in a game that is yet to be joined.
    network_autopilot: Option<Autopilot>,
    /// The score of the game that was left for the title screen.
    last_score: Option<String>,
    /// The phase that the highlight belongs to.
    last_phase: Option<Phase>,
    /// These three wait for the loop to take them.
    requests: Vec<PluginRequest>,
    sounds: Vec<SoundKey>,
    warnings: Vec<String>,
}

/// Starting, and time.
impl Game {
    pub fn new(
        mut source: GameSource,
        environment: Environment,
        autopilot: bool,
    ) -> Result<Self, Error> {
        let Environment {
            settings,
            stored_settings,
            files,
            mut store,
            lockstep,
            strict,
            outside_bots,
            warnings,
        } = environment;
        let opening = Opening::from(&source);
        let theme = choose_theme(&mut source, &settings, &None, &files);
        let mut session = open_session(source, &settings, &outside_bots, &store)?;
        let active_theme = ActiveTheme::open(theme, session.options().mode, &files)?;
        session.start(TickClock::new(lockstep), autopilot, &mut store);

        let screens = screens::initial_stack(opening, &session);
        let (notices, plugins, returns_to_scores) = <(Notices, PluginNames, bool)>::default();
        let state = AppState {
            next_game: NextGame::new(session.options().clone()),
            session,
            settings,
            active_theme,
            notices,
            plugins,
            files,
            catalogues: Default::default(),
            today: store.system.today(),
            returns_to_scores,
            has_title: false,
            remembered: Default::default(),
            pointer: PointerState::default(),
            working_slots: Vec::new(),
            fits_pictures: true,
        };
        let (input, revision, skips_tick, requests, sounds) = Default::default();
        let mut game = Self {
            state,
            screens,
            input,
            store,
            stored_settings,
            outside_bots,
            revision,
            skips_tick,
            strict,
            joining: None,
            network_autopilot: None,
            last_score: None,
            last_phase: None,
            requests,
            sounds,
            warnings: Vec::new(),
        };
        for warning in warnings {
            game.report(warning);
        }
        if game.state.session.is_demo() {
            game.show_title();
        }
        game.sync();
        Ok(game)
    }

    pub fn set_time(&mut self, now: Duration) {
        self.state.session.set_time(now, &mut self.store);
        let has_expired = self.state.notices.expire(now);
        self.revision += u64::from(has_expired || nibbler_ui::moments::is_under_way(&self.state));
        let today = self.store.system.today();
        if std::mem::replace(&mut self.state.today, today) != today {
            self.revision += 1;
        }
        if let Some(number) =
            self.outside_bots.slow_starter().filter(|_| self.phase() == Phase::Playing)
        {
            self.inform(&format!("Waiting for Bot {number} to start"));
        }
        self.finish_joining();
        self.sync();
    }

    /// Runs a tick if one is due, and says whether one was.
    pub fn update(&mut self) -> Result<bool, ClientError> {
        let result = self.state.session.update(&mut self.store);
        self.sync();
        if matches!(result, Ok(true)) {
            self.perform_input(Input::follow_pointer);
        }
        result
    }

    /// One step under `--lockstep`.
    pub fn step(&mut self) -> Result<(), ClientError> {
        self.set_time(self.state.session.clock().now() + self.state.session.tick_length());
        if !std::mem::take(&mut self.skips_tick) {
            self.update()?;
        }
        self.autosave();
        Ok(())
    }

    /// Passes on what the session and the store have to report, and tells the session of a pause.
    fn sync(&mut self) {
        for event in self.state.session.take_events() {
            self.revision += 1;
            nibbler_ui::sound_for(&event, &self.state.session).inspect(|&it| self.queue_sound(it));
            nibbler_ui::show_event(&event, &mut self.state, &mut self.screens);
        }
        self.store.take_warnings().iter().for_each(|warning| self.report(warning.to_string()));
        self.outside_bots.take_messages().into_iter().for_each(|message| self.report(message));
        self.state.session.set_paused(self.screens.top().pauses_game());
        if self.last_phase.replace(self.phase()) != Some(self.phase()) {
            self.state.pointer.highlight = None;
        }
    }
}

/// Only a new game at this keyboard gets this run's outside bots.
fn open_session(
    mut source: GameSource,
    settings: &Settings,
    bots: &OutsideBots,
    store: &Store,
) -> Result<Session, Error> {
    let GameSource::New(options, _) = &mut source else {
        return Ok(Session::open(source, &settings.name, store)?);
    };
    options.outside_bots = options.outside_seats().len().min(bots.count());
    let mut session = Session::open(source, &settings.name, store)?;
    session.seat(bots.seat(session.options(), session.options().outside_seats()));
    Ok(session)
}

/// What the screens need to know of the plugins.
impl Game {
    pub fn set_working_slots(&mut self, slots: Vec<usize>) {
        self.state.working_slots = slots;
        self.revision += 1;
    }

    pub fn set_capacity(&mut self, capacity: Capacity) {
        self.state.fits_pictures = nibbler_ui::fits_pictures(capacity);
    }

    pub fn set_plugin_names(&mut self, names: PluginNames) {
        self.state.plugins = names;
        self.revision += 1;
    }
}

/// Stored files.
impl Game {
    /// Completes what an earlier run left half done. A run that is refused must not get this far.
    pub fn recover(&mut self) {
        self.store.recover();
        self.state.session.load_records(&mut self.store);
        if self.state.session.is_demo() {
            self.read_catalogues();
        }
        self.sync();
    }

    fn read_catalogues(&mut self) {
        self.state.catalogues = Catalogues {
            saved_games: self.store.saved_games(),
            score_tables: self.store.score_tables(TOP_RANKS),
            achievements: self.store.achievements().clone(),
        };
    }

    pub fn autosave(&mut self) {
        self.state.session.autosave(&mut self.store);
        self.sync();
    }

    pub fn stored_window(&self) -> Option<WindowState> {
        window::load(&self.store.files)
    }

    pub fn save_window(&mut self, state: WindowState) {
        if self.stored_window() != Some(state) {
            window::save(&mut self.store, state);
            self.sync();
        }
    }

    pub fn finish(&mut self) {
        self.state.session.finish(&mut self.store);
        self.store.write_pending();
        self.sync();
    }

    pub fn check_recording(&self) -> Result<(), Error> {
        match self.store.record.as_ref().and_then(|target| target.is_written) {
            Some(false) => Err(Error::NotRecorded),
            _ => Ok(()),
        }
    }

    pub fn bot_files(&self) -> Vec<PathBuf> {
        self.outside_bots.files()
    }
}

/// Output.
impl Game {
    pub fn state(&self) -> &AppState {
        &self.state
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screens.top()
    }

    pub fn phase(&self) -> Phase {
        self.screen().phase(&self.state)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn scene<'a>(&self, cache: &'a mut SceneCache, capacity: Capacity) -> &'a Scene {
        cache.scene(&self.state, self.screen(), self.revision, capacity)
    }

    pub fn take_sounds(&mut self) -> Vec<SoundKey> {
        std::mem::take(&mut self.sounds)
    }

    /// The line to print at the end, unless no game has been played.
    pub fn final_score(&self) -> Option<String> {
        let session = &self.state.session;
        if session.is_demo() {
            self.last_score.clone()
        } else {
            Some(text::final_score(session.game()))
        }
    }
}
