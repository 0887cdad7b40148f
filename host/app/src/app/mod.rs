//! The app's state, its start and its time.

mod catalogues;
mod connecting;
mod editing;
mod effects;
mod input;
mod language;
mod messages;
mod named_rows;
mod notifications;
mod output;
mod replays;
mod sharing;
mod sound;
mod stored;
mod title;

pub use notifications::Notification;
pub use sound::{SoundCue, silent_cue};
pub use title::title_screen;

use crate::environment::{Backends, Environment};
use crate::error::{Error, explain_network_error};
use crate::network::POLL_INTERVAL;
use crate::stored_settings::StoredSettings;
use crate::theme_choice::choose_theme;
use nibbler_content::t;
use nibbler_content::theme::Skin;
use nibbler_net::ClientError;
use nibbler_session::{GameSource, Session, TickClock};
use nibbler_storage::Store;
use nibbler_storage::settings::Settings;
use nibbler_ui::input::Input;
use nibbler_ui::screens::{self, Opening};
use nibbler_ui::{ActiveTheme, AppState, Effect, Phase, ScreenStack, moments};
use std::time::Duration;

/// How often a scene that changes with time alone, such as a death, is made anew at the least.
const STAGING_INTERVAL: Duration = Duration::from_millis(50);

pub struct App {
    state: AppState,
    screens: ScreenStack,
    /// The game that has ended, while its replay is watched.
    ended_game: Option<Session>,
    /// The seed of each new game that has none of its own.
    seed: Option<u64>,
    quits_after_replay: bool,
    input: Input,
    language: language::LanguageChoice,
    named_row: named_rows::NamedRow,
    store: Store,
    stored_settings: StoredSettings,
    backends: Backends,
    connection: connecting::Connection,
    editing: editing::Editing,
    paste: Option<sharing::Paste>,
    output: output::Output,
    /// In lockstep: whether a key since the last step was a screen's, so that no tick runs.
    skips_tick: bool,
    /// The phase that the pointer's highlight belongs to.
    last_phase: Option<Phase>,
}

impl App {
    /// Changes no file. A shell that goes on with the run calls [`Self::recover`] next.
    pub fn new(
        mut source: GameSource,
        environment: Environment,
        autopilot: bool,
    ) -> Result<Self, Error> {
        let Environment {
            settings,
            stored_settings,
            mut store,
            backends,
            pace,
            locales,
            is_web_page,
            strict,
            warnings,
        } = environment;
        let opening = Opening::from(&source);
        let theme = choose_theme(&mut source, &settings, &None, &backends.files);
        let mut session = open_session(source, &settings, &backends, &store)?;
        let active_theme = ActiveTheme::open(theme, session.options().mode, &backends.files)?;
        session.start(TickClock::new(pace), autopilot, &mut store);

        let mut app = Self {
            screens: screens::initial_stack(opening, &session),
            state: AppState::new(session, settings, active_theme, store.system.today()),
            input: Input::default(),
            language: language::LanguageChoice::new(locales),
            named_row: named_rows::NamedRow::default(),
            store,
            stored_settings,
            backends,
            connection: connecting::Connection::default(),
            editing: editing::Editing::default(),
            paste: None,
            output: output::Output::new(strict),
            skips_tick: false,
            last_phase: None,
            ended_game: None,
            seed: None,
            quits_after_replay: false,
        };
        app.state.is_web_page = is_web_page;
        app.open_language();
        for warning in warnings {
            app.report(warning);
        }
        if app.state.session.is_demo() {
            app.show_title();
        }
        app.sync();
        Ok(app)
    }

    /// Gives this seed to each new game that has none of its own.
    pub fn fix_seed(&mut self, seed: Option<u64>) {
        self.seed = seed;
    }

    /// When time alone next changes the app. Each part keeps its own timers, so none can go stale.
    pub fn next_deadline(&self) -> Option<Duration> {
        let now = self.state.session.clock().now();
        let deadlines = [
            self.state.session.next_deadline(),
            self.input.next_deadline(),
            self.state.notices.next_expiry(),
            self.state.animations.next_expiry(),
            moments::is_under_way(&self.state).then_some(now + STAGING_INTERVAL),
            self.connection.is_pending().then_some(now + POLL_INTERVAL),
            self.editing.bot_trial.is_some().then_some(now + STAGING_INTERVAL),
            self.paste.as_ref().map(|paste| paste.ends),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// `now` counts from the start of the run.
    pub fn set_time(&mut self, now: Duration) {
        self.state.session.set_time(now, &mut self.store);
        let has_expired = self.state.notices.expire(now) | self.state.animations.expire(now);
        let today = self.store.system.today();
        if has_expired || moments::is_under_way(&self.state) || self.state.today != today {
            self.state.today = today;
            self.carry_out(Effect::Redraw);
        }
        let slow_starter = self.backends.outside_bots.as_ref().and_then(|bots| bots.slow_starter());
        if let Some(number) = slow_starter.filter(|_| self.phase() == Phase::Playing) {
            self.inform(&t!(self.state, "bot-starting", number = number));
        }
        self.poll_connection();
        self.poll_bot_trial();
        self.open_ended_paste(now);
        self.sync();
    }

    /// Handles a held key that is due, and runs a tick if one is due. Says whether one was. The error
    /// is that of a network game which has ended, if there is no title screen to go back to.
    pub fn update(&mut self) -> Result<bool, ClientError> {
        self.perform_input(Input::take_due);
        let result = self.state.session.update(&mut self.store);
        self.sync();
        match result {
            Ok(true) => self.perform_input(Input::follow_pointer),
            Err(error) if self.has_title() => {
                self.carry_out(Effect::ShowTitle);
                self.keep_warning(error.to_string());
                self.warn(&explain_network_error(&error, &self.state.language));
                return Ok(false);
            }
            _ => {}
        }
        result
    }

    /// In lockstep, this takes the place of [`Self::set_time`] and [`Self::update`].
    pub fn step(&mut self) -> Result<(), ClientError> {
        self.set_time(self.state.session.clock().now() + self.state.session.tick_length());
        if !std::mem::take(&mut self.skips_tick) {
            self.update()?;
        }
        self.autosave();
        Ok(())
    }

    /// Passes on what the session, the store and the bots have to report, and tells the session of a pause.
    fn sync(&mut self) {
        for event in self.state.session.take_events() {
            self.output.mark_changed();
            if let Some(sound) = nibbler_ui::sound_for(&event, &self.state.session) {
                self.output.queue_sound(sound);
            }
            nibbler_ui::show_event(&event, &mut self.state, &mut self.screens);
        }
        for warning in self.store.take_warnings() {
            self.report(warning.to_string());
        }
        let bots = self.backends.outside_bots.as_ref();
        for message in bots.map(|bots| bots.take_messages()).unwrap_or_default() {
            self.report(message);
        }
        // On a network the first seat may be somebody else's.
        let is_local = self.state.session.network().is_none();
        self.state.active_theme.wear(if is_local {
            self.state.settings.skin
        } else {
            Skin::default()
        });
        self.state.session.set_step_by_step(self.state.settings.step_by_step);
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
    backends: &Backends,
    store: &Store,
) -> Result<Session, Error> {
    let is_new = matches!(source, GameSource::New(..));
    if let GameSource::New(options, _) = &mut source {
        backends.limit_outside_seats(options);
    }
    let mut session = Session::open(source, &settings.name, store, backends.background.clone())?;
    if is_new {
        session.seat(backends.seat_outside_bots(session.options()));
    }
    Ok(session)
}
